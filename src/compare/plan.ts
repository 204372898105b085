import { randomBytes } from 'node:crypto'
import type { Options } from '../config/options.js'
import { messageOf } from '../model/errors.js'
import type { Field, Read } from '../model/reader.js'
import type { KeyOrigin, SchemaDifference } from '../model/result.js'
import { eachSide, SIDES, type SideName, type Sides } from '../model/sides.js'
import type { Column, Table } from '../model/table.js'
import { suits, type Tolerance } from '../model/tolerance.js'
import { holds, type ValueType } from '../model/values.js'
import { type ColumnMatch, columnsNamed, matchColumns } from './columns.js'
import { pairForms } from './forms.js'
import { chooseKey } from './key.js'
import { refuseUnsound } from './refusals.js'
import { definitionDifferences, oneSidedColumns } from './schema.js'
import type { TablePair } from './selection.js'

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

const TEXT: ValueType = { kind: 'text', name: 'text', base: 'text' }

export const isExact = (column: ColumnPair): boolean => !column.isJson && !column.tolerance
export const shapesOf = ({ tables }: TablePair): Sides<Table> => eachSide((side) => tables[side][0]?.table as Table)
export const filtersOf = (options: Options, side: SideName): string[] =>
  [options.where, options[`${side}-where`]].filter((filter) => filter !== undefined)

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
  const placing = keyPairs.length > 0 ? keyPairs : columns
  const loose = placing.find(({ tolerance }) => tolerance)
  if (loose)
    throw new Error(`"${loose.name}" is part of the key, so it cannot have a tolerance. Give a key without it.`)
  const [grouping] = named(options['group-by'] ? [options['group-by']] : [])
  if (grouping && columns.length > 0 && !pairs.has(grouping)) {
    throw new Error(`group-by needs "${grouping.name}" to be a compared column.`)
  }

  const isNative =
    shapes.source.nativeHash !== undefined &&
    SIDES.every((side) => pair.tables[side].every(({ table }) => table.nativeHash === shapes.source.nativeHash))
  const salt = isNative ? randomBytes(8).toString('hex') : undefined
  const by = keyPairs.length === 1 && isInteger(keyPairs[0]) ? 'blocks' : 'hash'
  const reads = eachSide(
    (side): Read => ({
      key: placing.filter(isExact).map((column) => column[side]),
      fields: columns.map((column) => column[side]),
      salt,
      filters: filtersOf(options, side),
      slice: options.slice && { ...options.slice, by },
    }),
  )
  const qualifiers = qualifiersOf(
    pair,
    shapes,
    columns,
    all.filter((column) => !selected.includes(column)),
  )
  return {
    ...pair,
    shapes,
    key: keyPairs,
    keyOrigin: key.origin,
    columns,
    groupBy: grouping && pairs.get(grouping),
    reads,
    schema,
    qualifiers,
  }
}

export const isInteger = (column?: ColumnPair): boolean =>
  column !== undefined && SIDES.every((side) => column[side].column.type.kind === 'integer')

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

function pairColumn(match: ColumnMatch, shapes: Sides<Table>, options: Options, tolerance?: Tolerance): ColumnPair {
  const given = match as Sides<Column>
  const typed = SIDES.map((side) => given[side]).find(({ type }) => type.kind !== 'untyped')
  const borrowed = { type: typed?.type ?? TEXT, nullable: typed?.nullable ?? true, zone: options['time-zone'] }
  const columns = eachSide((side) =>
    given[side].type.kind === 'untyped' ? { ...given[side], ...borrowed } : given[side],
  )
  const { source, target } = eachSide((side) => columns[side].type)
  const engines = SIDES.map((side) => shapes[side].fingerprint?.engine ?? shapes[side].engine)
  try {
    const fault = source.fault ?? target.fault
    if (fault) throw new Error(fault)
    const isOneEngine = engines[0] === engines[1] || source === target
    const forms = pairForms(source, target, { isOneEngine, zone: options['time-zone'], hasTolerance: !!tolerance })
    if (tolerance && !suits(tolerance, forms.source)) {
      throw new Error(
        `The tolerance ${tolerance.text} does not suit it: numbers take 0.01 or 0.1%, and times take 5ms.`,
      )
    }
    const raw = source.name === target.name && source.base === target.base && source.storage === target.storage
    const fields = eachSide((side) => ({ column: columns[side], form: forms[side], raw }))
    return { name: match.name, ...fields, tolerance, isJson: holds(forms.source, 'json') }
  } catch (error) {
    throw new Error(
      `column "${match.name}" cannot be compared, as ${source.name} in the source and ${target.name} in the target. ${messageOf(error)}`,
    )
  }
}

function qualifiersOf(
  { options, lacking }: TablePair,
  shapes: Sides<Table>,
  columns: ColumnPair[],
  leftOut: ColumnMatch[],
): string[] {
  const { slice, check, where } = options
  const tolerances = columns.flatMap(({ name, tolerance }) => (tolerance ? [`${name}=${tolerance.text}`] : []))
  const isZoned = columns.some(
    ({ source, target }) =>
      holds(source.form, 'instant') !== holds(target.form, 'instant') ||
      ((source.column.zone ?? target.column.zone) &&
        (holds(source.form, 'instant') || holds(source.form, 'timestamp'))),
  )
  return [
    where && `where ${where}`,
    ...SIDES.map((side) => options[`${side}-where`] && `${side} where ${options[`${side}-where`]}`),
    ...SIDES.flatMap(
      (side) => shapes[side].fingerprint?.qualifiers.map((phrase) => `fingerprint saved ${phrase}`) ?? [],
    ),
    // A missing grant or another letter case looks the same, and would leave a shard's rows unread.
    ...SIDES.map((side) => lacking?.[side].length && `not found on the ${side}'s ${lacking[side].join(', ')}`),
    leftOut.length > 0 &&
      `without ${leftOut.length === 1 ? 'column' : 'columns'} ${leftOut.map(({ name }) => name).join(', ')}`,
    tolerances.length > 0 && `within tolerance ${tolerances.join(', ')}`,
    isZoned && `wall clocks in ${options['time-zone']}`,
    slice && `slice ${slice.index + 1}/${slice.count}`,
    check === 'schema' && 'schema only',
  ].filter((phrase) => typeof phrase === 'string')
}
