// What is said of a column that cannot be compared: the cause, and a line of options that settles it.
import { messageOf } from '../../model/errors.js'
import { eachSide, SIDES, type Sides } from '../../model/sides.js'
import type { Column } from '../../model/table.js'
import type { TablePair } from '../select/selection.js'
import type { ColumnMatch } from './columns.js'
import { Unpaired } from './forms.js'
import { shapesOf } from './plan.js'

const quoted = (name: string): string => (/^[\w$]+$/.test(name) ? name : `"${name.replaceAll('"', '""')}"`)
/** Quoted where YAML would take it for something other than text. */
const yamlLine = (option: string, value: string): string =>
  `${option}: ${/^\W|: | #|\n/.test(value) ? JSON.stringify(value) : value}`

function typesOf(pair: TablePair, columns: Sides<Column>): string {
  const shapes = shapesOf(pair)
  const { source, target } = eachSide((side) => ({
    ...columns[side].type,
    engine: shapes[side].fingerprint?.engine ?? shapes[side].engine,
  }))
  if (source.kind === 'untyped' || target.kind === 'untyped') return (source.kind === 'untyped' ? target : source).name
  if (source.name !== target.name) return `${source.name} in the source and ${target.name} in the target`
  if (source.engine === target.engine) return `${source.name} on both sides`
  return `${source.engine}'s ${source.name} in the source and ${target.engine}'s ${target.name} in the target`
}

function linesFor(pair: TablePair, match: ColumnMatch, error: unknown, isKey: boolean): string[] {
  const columns = match as Sides<Column>
  const name = `${pair.name.split('.').map(quoted).join('.')}.${quoted(match.name)}`
  const needs = error instanceof Unpaired ? error.needs : undefined
  const isStored = SIDES.some((side) => shapesOf(pair)[side].fingerprint)
  if (needs === 'time-zone') return ['time-zone: UTC']
  if (needs === 'tolerance' && !isKey && !isStored) return [yamlLine('tolerance', `${name}=0`)]
  if (needs === 'nothing') return []

  // Text pairs with text, so that much can always be compared where both sides run SQL.
  const casts = SIDES.filter((side) => !['text', 'string', 'untyped'].includes(columns[side].type.kind)).map((side) => {
    const sql = pair.tables[side][0]?.store.asText?.(columns[side], columns[side === 'source' ? 'target' : 'source'])
    return sql && yamlLine(`${side}-expr`, `${name}=${sql}`)
  })
  if (needs && casts.length > 0 && casts.every(Boolean)) return casts as string[]
  return isStored ? [] : [yamlLine('exclude', name)]
}

export function unpairedMessage(pair: TablePair, match: ColumnMatch, error: unknown, isKey: boolean): string {
  const lines = linesFor(pair, match, error, isKey).map((line) => `\n  Add ${line}`)
  return `column "${match.name}" cannot be compared, as ${typesOf(pair, match as Sides<Column>)}. ${messageOf(error)}${lines.join('')}`
}
