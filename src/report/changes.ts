import type { ChangedRow, TableResult } from '../model/result.js'
import { eachSide } from '../model/sides.js'
import { type Block, code, faint, firstOf, gridOf, joined, type Line, line, textColumn } from './document.js'
import { counted } from './figures.js'
import { keySpan } from './keys.js'
import { valuePair } from './values.js'
import { name } from './verdict.js'

const MOST_COLUMNS = 8
const UNFOLDED_ROWS = 10

function grouped<T>(pairs: (readonly [label: string, item: T])[]): [label: string, items: T[]][] {
  const groups = new Map<string, T[]>()
  for (const [label, item] of pairs) {
    const group = groups.get(label) ?? []
    group.push(item)
    groups.set(label, group)
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length)
}

/** Only listed rows are explained, so the tally says how many it rests on. Empty where there is none. */
export function columnTally({ changed, changedRows = [] }: TableResult, most = MOST_COLUMNS): Line {
  const explained = changedRows.length
  const noun = explained === changed.count ? 'changed row' : 'listed row'
  const tally = grouped(changedRows.flatMap((row) => row.columns.map((column) => [column.name, row] as const)))
  const entries = tally.map(([column, { length }], index) => {
    if (explained === 1) return line`${name(column)}${index === 0 ? ` in the one ${noun}` : ''}`
    if (index > 0) return line`${name(column)} in ${length}`
    return line`${name(column)} in ${length === explained ? 'all' : line`${length} of`} ${counted(explained, noun)}`
  })
  return firstOf(entries, most)
}

function whatChanged({ columns, copies }: ChangedRow): Line {
  const names = columns.map((column) => name(column.name))
  const copyCounts = copies ? `${counted(copies.source, 'row')} in the source, ${copies.target} in the target` : ''
  const changes = joined([firstOf(names, MOST_COLUMNS), copyCounts], '; ')
  return changes.length > 0 ? changes : [faint('no column found')]
}

/** Rows that changed in the same way share a line. With only one way, the tally has said it all. */
function keysByChange(rows: ChangedRow[], keyTitle: Line, most: number): Block[] {
  const kinds = grouped(rows.slice(0, most).map((row) => [JSON.stringify([row.columns, row.copies]), row] as const))
  if (kinds.length === 1 && !rows[0]?.copies) return []
  const cells = kinds.map(([, alike]) => [
    whatChanged(alike[0] as ChangedRow),
    joined(alike.map((row) => keySpan(row.key))),
  ])
  return partlyFolded([line`What changed`, keyTitle], cells, most)
}

function cellValues(rows: ChangedRow[], keyTitle: Line, most: number): Block[] {
  const cells = rows.slice(0, most).flatMap(({ key, columns, copies }) => {
    const changes = columns.map((column) => {
      const pair = column.values ? valuePair(column.values, column.cut === true) : eachSide(() => [])
      return [[name(column.name)], pair.source, pair.target]
    })
    if (copies) changes.push([[faint('rows with this key')], line`${copies.source}`, line`${copies.target}`])
    return changes.map((change) => [[keySpan(key)], ...change])
  })
  return partlyFolded([keyTitle, line`Column`, line`Source`, line`Target`], cells, most)
}

function partlyFolded(titles: Line[], rows: Line[][], most: number): Block[] {
  const grid = (part: Line[][], room: number): Block[] => gridOf(titles.map(textColumn), part, room, (cells) => cells)
  if (Math.min(rows.length, most) <= UNFOLDED_ROWS * 1.5) return grid(rows, most)
  const rest = rows.slice(UNFOLDED_ROWS)
  const fold: Block = {
    type: 'fold',
    title: counted(rest.length, 'more change'),
    blocks: grid(rest, most - UNFOLDED_ROWS),
  }
  return [...grid(rows.slice(0, UNFOLDED_ROWS), UNFOLDED_ROWS), fold]
}

export function keyTitle({ key }: TableResult): Line {
  return key.length > 0 ? [code(key.join(', '))] : line`Row hash`
}

/** What changed in each listed row. */
export function changeBlocks(table: TableResult, most: number): Block[] {
  const rows = table.changedRows ?? []
  const hasValues = rows.some((row) => row.columns.some((column) => column.values))
  return (hasValues ? cellValues : keysByChange)(rows, keyTitle(table), most)
}
