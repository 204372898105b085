// Adds up the results of a table's slices to the result of a run without slices.
import { DEFINITIONS, type OptionName } from '../../config/options.js'
import { compareCells, textToCell } from '../../model/canonical.js'
import { ascending } from '../../model/grid.js'
import { groupBy } from '../../model/groups.js'
import {
  type ChangedColumn,
  type DifferenceKind,
  type Groups,
  type Key,
  type KeyList,
  type SliceResult,
  type TableResult,
  uncounted,
} from '../../model/result.js'
import { SIDES } from '../../model/sides.js'
import type { Form } from '../../model/values.js'
import type { Plan } from '../plan/plan.js'
import { shortHash } from '../rows/detail.js'
import type { TablePair } from '../select/selection.js'
import { EXAMPLES, mostChangedFirst } from './columns.js'
import { DecimalSum } from './decimal-sum.js'
import { eachKind, largestGroups } from './findings.js'
import { joinRuns, type Run } from './lowest.js'
import { NO_ROWS, recheckQualifiers, withVerdict } from './verdict.js'

export type Sliced = TableResult & { slice: SliceResult }

const DAY_MS = 86_400_000
/** They change neither what a slice covers nor what it finds. */
const FREE: OptionName[] = ['slice', 'accept', 'segment-size']
const SHARED = [
  ...DEFINITIONS.flatMap(([name, { scope }]) => (scope === 'table' && !FREE.includes(name) ? [name] : [])),
  ...(['source-schema', 'target-schema'] as const),
]

/** For a table on one side only, there is no plan. */
export function sliceOf({
  options,
  tables,
  key = [],
  columns = [],
}: TablePair & Partial<Plan>): SliceResult | undefined {
  if (!options.slice) return undefined
  const settings: Record<string, unknown> = {
    ...Object.fromEntries(SHARED.map((name) => [name, options[name]])),
    tables: SIDES.map((side) => tables[side].map(({ store, table }) => [store.label, table.schema, table.name])),
    key: key.map(({ name }) => name),
    columns: columns.map((pair) => [pair.name, ...SIDES.map((side) => pair[side].column.type.name)]),
  }
  const spelled = (value: unknown): string =>
    shortHash(textToCell(JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? String(item) : item))))
  const given = Object.entries(settings).filter(([, value]) => value !== undefined && value !== false)
  return {
    ...options.slice,
    settings: Object.fromEntries(given.map(([name, value]) => [name, spelled(value)])),
    maxListed: options['max-listed'],
    readAt: new Date().toISOString(),
  }
}

const nameOf = ({ index, count }: Pick<SliceResult, 'index' | 'count'>): string => `slice ${index + 1}/${count}`

function faultOf(slices: SliceResult[]): string | undefined {
  const first = slices[0] as SliceResult
  for (const slice of slices) {
    const names = Object.keys({ ...first.settings, ...slice.settings })
    const differing = names.filter((name) => first.settings[name] !== slice.settings[name])
    if (slice.count !== first.count) differing.unshift('the number of slices')
    if (differing.length > 0)
      return `${nameOf(first)} and ${nameOf(slice)} are not of one run: they differ in ${differing.join(', ')}.`
  }
  const times = slices.flatMap(({ readAt }) => (readAt ? [Date.parse(readAt)] : []))
  if (Math.max(...times) - Math.min(...times) > DAY_MS)
    return 'its slices were read more than a day apart. Run them all again.'
  const byIndex = groupBy(slices, ({ index }) => index)
  const [repeated] = [...byIndex.values()].find((same) => same.length > 1) ?? []
  if (repeated) return `${nameOf(repeated)} is among the reports more than once.`
  const index = [...Array(slices.length + 1).keys()].find((one) => !byIndex.has(one)) as number
  const others = first.count - slices.length - 1
  if (others < 0) return undefined
  return `no report holds ${nameOf({ ...first, index })}${others > 0 ? `, nor ${others} more` : ''}. Check that each job has run, and has uploaded its report.`
}

const sum = <T>(all: T[], pick: (one: T) => number | null | undefined): number =>
  all.reduce((total, one) => total + (pick(one) ?? 0), 0)
const distinct = <T>(all: T[]): T[] => [...new Map(all.map((one) => [JSON.stringify(one), one])).values()]

/** Orders values as reports show them, in the way that their cells are ordered. */
function compareShown(kind: Form['kind'] = 'text', a: string | null = null, b: string | null = null): number {
  if (kind === 'float' && a !== null && b !== null) return Number(a) - Number(b) || 0
  return compareCells({ kind }, a && textToCell(a), b && textToCell(b))
}

export function addSlices(all: Sliced[]): TableResult {
  const tables = all.toSorted((a, b) => a.slice.index - b.slice.index)
  const slices = tables.map(({ slice }) => slice)
  const { slice, accept: _, queries: __, ...first } = tables[0] as Sliced
  const error = faultOf(slices)
  if (error) return uncounted(first.name, 'error', { error })

  const most = slice.maxListed
  const compareKeys = (a: Key, b: Key): number =>
    a.reduce((order, value, at) => order || compareShown(slice.keyKinds?.[at], value, b[at]), 0)
  const lowest = <T extends { key: Key }>(rows: T[], count: number): T[] =>
    rows.sort((a, b) => compareKeys(a.key, b.key)).slice(0, count)
  const total = (pick: (table: TableResult) => number | null): number | null =>
    pick(first) === null ? null : sum(tables, pick)
  const having = <Name extends keyof TableResult>(name: Name): NonNullable<TableResult[Name]>[] =>
    tables.flatMap((table) => (table[name] === undefined ? [] : [table[name]])) as never
  const lists = eachKind((kind): KeyList => {
    const runs = joinedRuns(tables, kind).slice(0, most)
    const keys = tables
      .flatMap((table) => table[kind].keys)
      .sort(compareKeys)
      .slice(0, most)
    return {
      count: total((table) => table[kind].count),
      keys,
      ...(runs.length > 0 && { runs }),
      ...(first[kind].allowed && { allowed: true }),
    }
  })
  const columns = [...groupBy(having('changedColumns').flat(), ({ name }) => name).values()].map((same) =>
    addColumns(same, (examples) => lowest(examples, Math.min(EXAMPLES, most))),
  )
  const [segments, [groups], [keyCandidates]] = [having('segments'), having('groups'), having('keyCandidates')]
  // Each slice has seen the whole of a table that is on one side only.
  const added = first.onlyIn ? [slice] : slices
  const hasTerms = slices.every(({ terms }) => terms !== undefined)

  return withVerdict(
    {
      ...first,
      ...lists,
      sourceRows: total(({ sourceRows }) => sourceRows),
      targetRows: total(({ targetRows }) => targetRows),
      qualifiers: sharedQualifiers(tables),
      // Each slice has compared the whole schema.
      schema: distinct(tables.flatMap(({ schema }) => schema)),
      spread: addSpreads(having('spread')),
      keyCandidates,
      ...(having('changedRows').length > 0 && { changedRows: lowest(having('changedRows').flat(), most) }),
      ...(having('changedColumns').length > 0 && { changedColumns: columns.sort(mostChangedFirst) }),
      ...(groups && {
        groups: largestGroups(
          groups.column,
          addGroups(tables),
          eachKind((kind) => lists[kind].count ?? 0),
          most,
        ),
      }),
      ...(segments.length > 0 && {
        segments: {
          total: sum(segments, (one) => one.total),
          differing: sum(segments, (one) => one.differing),
          listed: segments.flatMap(({ listed }) => listed).slice(0, most),
        },
      }),
    },
    hasTerms ? added.reduce((terms, one) => terms + BigInt(`0x${one.terms}`), 0n) : undefined,
  )
}

/** Without what was true of one slice alone. */
function sharedQualifiers(tables: Sliced[]): string[] {
  const shared = tables.flatMap(({ qualifiers, slice, accept }) => {
    const own = [nameOf(slice), NO_ROWS, `accepted as ${accept}`, ...recheckQualifiers(slice.rechecked)]
    return qualifiers.filter((phrase) => !own.includes(phrase))
  })
  const rechecked = {
    agreed: sum(tables, ({ slice }) => slice.rechecked?.agreed),
    skipped: sum(tables, ({ slice }) => slice.rechecked?.skipped),
  }
  return [...new Set(shared), ...recheckQualifiers(rechecked)]
}

function joinedRuns(tables: Sliced[], kind: DifferenceKind): [string, string][] {
  const pieces = tables.flatMap((table) => table.slice.runs?.[kind] ?? []).map((run) => run.map(BigInt) as Run)
  return [...joinRuns(pieces.sort(([a], [b]) => ascending(a, b)))].map((run) => run.map(String) as [string, string])
}

type Examples = NonNullable<ChangedColumn['examples']>

function addColumns(columns: ChangedColumn[], lowest: (examples: Examples) => Examples): ChangedColumn {
  const summed = columns.filter(({ sourceSum }) => sourceSum !== undefined)
  const sumOf = (name: 'sourceSum' | 'targetSum'): string =>
    String(summed.reduce((total, column) => total.add(column[name] as string), new DecimalSum()))
  const examples = lowest(columns.flatMap((column) => column.examples ?? []))
  return {
    name: (columns[0] as ChangedColumn).name,
    changed: sum(columns, ({ changed }) => changed),
    becameNull: sum(columns, ({ becameNull }) => becameNull),
    wasNull: sum(columns, ({ wasNull }) => wasNull),
    ...(columns.every(({ isNullAgainstDefault }) => isNullAgainstDefault) && { isNullAgainstDefault: true }),
    ...(summed.length > 0 && { sourceSum: sumOf('sourceSum'), targetSum: sumOf('targetSum') }),
    ...(examples.length > 0 && { examples }),
  }
}

function addGroups(tables: Sliced[]): Groups['values'] {
  const all = tables.flatMap(({ slice, groups }) => slice.groups ?? groups?.values ?? [])
  return [...groupBy(all, ({ value }) => value)]
    .map(([value, same]) => ({ value, ...eachKind((kind) => sum(same, (tally) => tally[kind])) }))
    .sort((a, b) => compareShown(tables[0]?.slice.groupKind, a.value, b.value))
}

/** Where the table has grown between two slices, their strips do not line up. */
function addSpreads([first, ...rest]: NonNullable<TableResult['spread']>[]): TableResult['spread'] {
  if (!first || rest.some(({ from, to }) => from !== first.from || to !== first.to)) return undefined
  return { ...first, counts: first.counts.map((count, bar) => count + sum(rest, ({ counts }) => counts[bar])) }
}
