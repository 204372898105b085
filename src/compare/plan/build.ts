import { randomBytes } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { Read } from '../../model/reader.js'
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import type { TablePair } from '../select/selection.js'
import { pairColumn } from './column-pair.js'
import { type ColumnMatch, columnsNamed, madeUpKeys, matchColumns } from './columns.js'
import { unindexed } from './expressions.js'
import { chooseKey } from './key.js'
import { connectionsFor } from './locks.js'
import { markersAmong } from './markers.js'
import { type ColumnPair, fillsNulls, isExact, isInteger, type Plan, shapesOf } from './plan.js'
import { qualifiersOf } from './qualifiers.js'
import { refuseUnsound } from './refusals.js'
import { checksSchema, definitionDifferences, objectDifferences, oneSidedColumns } from './schema.js'
import { tolerancesOf } from './tolerances.js'
import { unpairedMessage } from './unpaired.js'

export function planTable(pair: TablePair, { isSaved = false } = {}): Plan {
  const { options } = pair
  const shapes = shapesOf(pair)
  refuseUnsound(pair, shapes)

  const matched = matchColumns(shapes, options)
  const madeUp = madeUpKeys(matched, options.key)
  const all = matched.filter((column) => !madeUp.includes(column))
  const named = (patterns: string[]): ColumnMatch[] => patterns.flatMap((pattern) => columnsNamed(pattern, all))
  const excluded = new Set(named(options.exclude ?? []))
  const usable = all.filter((column) => column.source && column.target && !excluded.has(column))
  const key = chooseKey(shapes, all, usable, options.key)
  const included = new Set(options.include ? [...key.columns, ...named(options.include)] : all)
  const selected = all.filter((column) => included.has(column) && !excluded.has(column))

  const objects = objectDifferences(pair, matched, selected)
  const schema = [
    ...oneSidedColumns(selected, options),
    ...(checksSchema(options) ? definitionDifferences(shapes, selected, options) : []),
    ...objects.differences,
  ]
  const shared = options.check === 'schema' ? [] : comparable(shapes, all, selected)
  if ((options.check === 'schema' ? selected : shared).length === 0 && schema.every(({ allowed }) => allowed)) {
    throw new Error('no column is left to compare. Check include, exclude and allow-extra-columns.')
  }

  const tolerances = tolerancesOf(options, all, key.columns)
  const pairs = new Map<ColumnMatch, ColumnPair>()
  const faults = shared.flatMap((column) => {
    try {
      pairs.set(column, pairColumn(column, shapes, options, tolerances.get(column)))
      return []
    } catch (error) {
      return unpairedMessage(pair, column, error, key.columns.length === 0 || key.columns.includes(column))
    }
  })
  if (faults.length > 0) throw new Error(faults.join('\n'))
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

  const leftOut = matched.filter((column) => !selected.includes(column))
  // What a fingerprint leaves out will have no counterpart in it.
  const unpaired = isSaved ? leftOut : all.filter(({ source, target }) => !source || !target)
  // Where a server hides the marked rows anyway, both sides leave them out, and the verdict says so.
  const hiding = named(SIDES.flatMap((side) => pair.tables[side].flatMap(({ table }) => table.hiddenBy ?? [])))
  const reads = readsOf(pair, keyPairs, columns, [...new Set([...unpaired, ...hiding])])
  const stored = columns.length > 0 ? storedSegments(shapes, keyPairs) : undefined
  return {
    ...pair,
    tables: withoutFilledIndexes(pair, keyPairs.length > 0 ? keyPairs : columns),
    shapes,
    key: keyPairs,
    keyOrigin: key.origin,
    columns,
    groupBy,
    reads,
    depth: stored || options.check === 'checksums' ? 'digests' : 'rows',
    stored,
    connections: connectionsFor(pair),
    schema,
    schemaObjects: objects.count,
    qualifiers: qualifiersOf(pair, shapes, columns, leftOut, reads),
  }
}

/** The plan for a fingerprint of the source. Paired with itself, each column takes its own type's form. */
export function planFingerprint({ name, tables: { source }, options, lacking }: TablePair): Plan {
  if (source[0]?.table.fingerprint) throw new Error('the source is a fingerprint already. Copy the file instead.')
  const alone = {
    'column-map': undefined,
    tolerance: undefined,
    'target-where': undefined,
    'allow-null-as-default': false,
    check: 'rows' as const,
  }
  const pair = {
    name,
    targetName: name,
    options: { ...options, ...alone },
    lacking: lacking && { ...lacking, target: [] },
  }
  const plan = planTable({ ...pair, tables: { source, target: source } }, { isSaved: true })
  const read = { ...plan.reads.source, salt: undefined }
  // A later comparison has sides of its own.
  const qualifiers = plan.qualifiers.filter((phrase) => !phrase.startsWith('target '))
  return {
    ...plan,
    tables: { source, target: [] },
    reads: { source: read, target: read },
    depth: 'digests',
    qualifiers,
  }
}

/** An index keeps NULL apart from the default that it is read as, so its ranges would split one key. */
function withoutFilledIndexes({ tables }: TablePair, key: ColumnPair[]): TablePair['tables'] {
  if (!key.some(fillsNulls)) return tables
  return eachSide((side) => {
    const names = key.flatMap(({ [side]: { column, form } }) => (form.ifNull === undefined ? [] : column.name))
    return tables[side].map((one) => ({ ...one, table: unindexed(one.table, names) }))
  })
}

function readsOf(
  { tables, options }: TablePair,
  key: ColumnPair[],
  columns: ColumnPair[],
  unpaired: ColumnMatch[],
): Sides<Read> {
  const hashes = new Set([...tables.source, ...tables.target].map(({ table }) => table.nativeHash))
  const salt = hashes.size === 1 && !hashes.has(undefined) ? randomBytes(8).toString('hex') : undefined
  const by = key.length === 1 && isInteger(key[0]) ? 'blocks' : 'hash'
  const hasRows = (side: SideName): boolean => columns.length > 0 && !tables[side][0]?.table.fingerprint
  return eachSide((side) => ({
    key: (key.length > 0 ? key : columns).filter(isExact).map((column) => column[side]),
    fields: columns.map((column) => column[side]),
    salt,
    filters: [options.where, options[`${side}-where`]].filter((filter) => filter !== undefined),
    markers: hasRows(side) ? markersAmong(unpaired.flatMap((column) => column[side] ?? [])) : [],
    slice: options.slice && { ...options.slice, by },
  }))
}

/** Two fingerprints that were cut differently can still compare their totals. */
function storedSegments(shapes: Sides<Table>, [leading]: ColumnPair[]): Plan['stored'] {
  const [first, ...rest] = SIDES.flatMap((side) => shapes[side].fingerprint ?? [])
  if (!first) return undefined
  if (!rest.every(({ key, grid }) => isDeepStrictEqual([key, grid], [first.key, first.grid]))) return {}
  if (first.grid && 'width' in first.grid && !isInteger(leading)) {
    throw new Error(
      `the fingerprint's segments are ranges of "${leading?.name}", which must be an integer on both sides.`,
    )
  }
  return { grid: first.grid }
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
