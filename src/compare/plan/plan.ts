import { randomBytes } from 'node:crypto'
import type { Field, Read } from '../../model/reader.js'
import type { KeyOrigin, SchemaDifference } from '../../model/result.js'
import { eachSide, SIDES, type Sides } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import type { Tolerance } from '../../model/tolerance.js'
import type { TablePair } from '../select/selection.js'
import { pairColumn } from './column-pair.js'
import { type ColumnMatch, columnsNamed, matchColumns } from './columns.js'
import { chooseKey } from './key.js'
import { qualifiersOf } from './qualifiers.js'
import { refuseUnsound } from './refusals.js'
import { definitionDifferences, oneSidedColumns } from './schema.js'

export interface ColumnPair extends Sides<Field> {
  name: string
  tolerance?: Tolerance
  /** JSON is hashed as the engine prints it, so the runner has to settle whether two spellings are one value. */
  isJson: boolean
}

/** All that is decided about a table before any row is read. */
export interface Plan extends TablePair {
  /** The first table of each side, which stands for its shards. */
  shapes: Sides<Table>
  /** Empty where the whole row is the key. */
  key: ColumnPair[]
  keyOrigin: KeyOrigin
  /** The key among them. Empty where no rows can be, or are to be, compared. */
  columns: ColumnPair[]
  groupBy?: ColumnPair
  reads: Sides<Read>
  schema: SchemaDifference[]
  qualifiers: string[]
}

export const isExact = (column: ColumnPair): boolean => !column.isJson && !column.tolerance
export const shapesOf = ({ tables }: TablePair): Sides<Table> => eachSide((side) => tables[side][0]?.table as Table)
export const isInteger = (column?: ColumnPair): boolean =>
  column !== undefined && SIDES.every((side) => column[side].column.type.kind === 'integer')

export function planTable(pair: TablePair): Plan {
  const { options } = pair
  const shapes = shapesOf(pair)
  refuseUnsound(pair, shapes)

  const all = matchColumns(shapes, options)
  const named = (patterns: string[]): ColumnMatch[] => patterns.flatMap((pattern) => columnsNamed(pattern, all))
  const excluded = new Set(named(options.exclude ?? []))
  const usable = all.filter((column) => column.source && column.target && !excluded.has(column))
  const key = chooseKey(shapes, all, usable, options.key)
  const included = new Set(options.include ? [...key.columns, ...named(options.include)] : all)
  const selected = all.filter((column) => included.has(column) && !excluded.has(column))

  const checksSchema = options.check === 'schema' || options.check === 'all'
  const schema = [
    ...oneSidedColumns(selected, options),
    ...(checksSchema ? definitionDifferences(shapes, selected, options) : []),
  ]
  const shared = options.check === 'schema' ? [] : comparable(shapes, all, selected)
  if ((options.check === 'schema' ? selected : shared).length === 0 && schema.every(({ allowed }) => allowed)) {
    throw new Error('no column is left to compare. Check include, exclude and allow-extra-columns.')
  }

  const tolerances = new Map(options.tolerance?.flatMap(([name, amount]) => named([name]).map((one) => [one, amount])))
  const pairs = new Map(shared.map((column) => [column, pairColumn(column, shapes, options, tolerances.get(column))]))
  const columns = [...pairs.values()]
  const keyPairs = key.columns.flatMap((column) => pairs.get(column) ?? [])
  const loose = (keyPairs.length > 0 ? keyPairs : columns).find(({ tolerance }) => tolerance)
  if (loose) {
    throw new Error(`"${loose.name}" is part of the key, so it cannot have a tolerance. Give a key without it.`)
  }
  const [grouping] = named(options['group-by'] ? [options['group-by']] : [])
  const groupBy = grouping && pairs.get(grouping)
  if (grouping && !groupBy && columns.length > 0) {
    throw new Error(`group-by needs "${grouping.name}" to be a compared column.`)
  }

  const leftOut = all.filter((column) => !selected.includes(column))
  return {
    ...pair,
    shapes,
    key: keyPairs,
    keyOrigin: key.origin,
    columns,
    groupBy,
    reads: readsOf(pair, keyPairs, columns),
    schema,
    qualifiers: qualifiersOf(pair, shapes, columns, leftOut),
  }
}

function readsOf({ tables, options }: TablePair, key: ColumnPair[], columns: ColumnPair[]): Sides<Read> {
  const hashes = new Set([...tables.source, ...tables.target].map(({ table }) => table.nativeHash))
  const salt = hashes.size === 1 && !hashes.has(undefined) ? randomBytes(8).toString('hex') : undefined
  const by = key.length === 1 && isInteger(key[0]) ? 'blocks' : 'hash'
  return eachSide((side) => ({
    key: (key.length > 0 ? key : columns).filter(isExact).map((column) => column[side]),
    fields: columns.map((column) => column[side]),
    salt,
    filters: [options.where, options[`${side}-where`]].filter((filter) => filter !== undefined),
    slice: options.slice && { ...options.slice, by },
  }))
}

/** The selected columns that both sides have. A fingerprint's digests cover all of its own, in its order, or none. */
function comparable(shapes: Sides<Table>, all: ColumnMatch[], selected: ColumnMatch[]): ColumnMatch[] {
  const stored = SIDES.find((side) => shapes[side].fingerprint)
  if (!stored) return selected.filter(({ source, target }) => source && target)
  const covered = shapes[stored].columns.map((column) => all.find((match) => match[stored] === column) as ColumnMatch)
  const dropped = covered.find((column) => !selected.includes(column))
  if (dropped)
    throw new Error(`the fingerprint covers "${dropped.name}", so it cannot be left out. Save a new one without it.`)
  return covered.every(({ source, target }) => source && target) ? covered : []
}
