// What a report shows of the listed rows, beyond their keys. It never alters a verdict.
import { display } from '../../model/canonical.js'
import type { Output, Read } from '../../model/reader.js'
import type { DifferenceKind, ShownValues, TableResult } from '../../model/result.js'
import { eachSide, onBothSides, SIDES, type SideName, type Sides } from '../../model/sides.js'
import { type Cell, isContainer } from '../../model/values.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'
import type { Difference } from '../rows/difference.js'
import { inLookups, rowKeys } from '../rows/row-keys.js'
import type { Side } from '../scan/side.js'

const MOST_KEYS = 1000
const MOST_VALUE_CHARACTERS = 2000
const ALL_VALUES_CHARACTERS = 4_000_000
/** Rows that rule out most columns as a key before the whole table is asked. */
const FIRST_ROWS = 10_000
const MOST_CANDIDATES = 2

/** As many of the differences as one query can look up, and the read that does so. */
function lookUp(plan: Plan, side: SideName, all: Difference[]): { items: Difference[]; read: Read } {
  const [{ items, keys } = { items: [], keys: [] }] = inLookups(plan, all.slice(0, MOST_KEYS), ({ key }) => key)
  return { items, read: { ...plan.reads[side], slice: undefined, keys } }
}

export function readyQueries(
  plan: Plan,
  sides: Sides<Side>,
  listed: Record<DifferenceKind, Difference[]>,
): TableResult['queries'] {
  const placing = plan.key.length > 0 ? plan.key : plan.columns
  if (!placing.every(isExact)) return undefined
  const queries = SIDES.flatMap((side) => {
    const own = [...listed[side === 'source' ? 'missing' : 'extra'], ...listed.changed]
    const { items, read } = lookUp(
      plan,
      side,
      own.filter(({ isAllowed }) => !isAllowed),
    )
    const query = items.length > 0 && sides[side].query({ ...read, ...(plan.key.length === 0 && { key: [] }) })
    return query ? [[side, query]] : []
  })
  return queries.length > 0 ? Object.fromEntries(queries) : undefined
}

/** The values of a changed cell, where they were fetched. `column` is its place in `Plan.columns`. */
export type ValuesOf = (difference: Difference, column: number) => ShownValues | undefined

export async function fetchValues(plan: Plan, sides: Sides<Side>, differences: Difference[]): Promise<ValuesOf> {
  const keys = rowKeys(plan)
  const single = differences.filter(({ copies }) => copies.source === 1 && copies.target === 1)
  const { items } = lookUp(plan, 'source', single)
  const places = [...new Set(items.flatMap(({ cells }) => cells.map(({ column }) => column)))]
  const columns = places.map((place) => plan.columns[place] as ColumnPair)
  const limit = Math.max(
    32,
    Math.min(MOST_VALUE_CHARACTERS, Math.floor(ALL_VALUES_CHARACTERS / (places.length * items.length))),
  )

  const found = await onBothSides(async (side) => {
    const rows = new Map<string, Cell[]>()
    const outputs = [
      ...keys.outputs(side),
      ...columns.map((column): Output => ({ of: 'spelling', field: column[side], limit })),
    ]
    const wanted = new Set(items.map(({ key }) => keys.idOfKey(key)))
    const keep = (cells: Cell[]): void => {
      if (wanted.has(keys.idOf(cells))) rows.set(keys.idOf(cells), cells.slice(plan.key.length))
    }
    if (items.length > 0) await sides[side].rows(lookUp(plan, side, items).read, outputs, () => keep)
    return rows
  })

  return ({ key }, column) => {
    const at = places.indexOf(column)
    const cells = eachSide((side) => found[side].get(keys.idOfKey(key))?.[at])
    if (cells.source === undefined || cells.target === undefined) return undefined
    const values = eachSide((side) => spell(columns[at] as ColumnPair, side, cells[side] ?? null, limit))
    return { values, ...(SIDES.some((side) => (cells[side]?.length ?? 0) >= limit) && { cut: true }) }
  }
}

function spell(column: ColumnPair, side: SideName, cell: Cell, limit: number): string | null {
  if (cell === null) return null
  const { form } = column[side]
  // The cut may have split a character, which would make all of the text look like bytes.
  if (cell.length >= limit && form.kind !== 'bytes')
    return Buffer.from(cell, 'latin1')
      .toString()
      .replace(/\uFFFD$/, '')
  return display(isContainer(form) ? { kind: 'text' } : form, cell)
}

/** For a table with no key: single columns that could be one, or else its first few, as GROUP BY leaves them. */
export async function keyCandidates(plan: Plan, sides: Sides<Side>): Promise<string[][] | undefined> {
  // Counts of distinct values do not add up over shards, and a file gives none.
  if (SIDES.some((side) => plan.tables[side].length > 1 || plan.shapes[side].engine === 'file')) return undefined
  const isMeasure = ({ source: { column } }: ColumnPair): boolean => ['float', 'decimal'].includes(column.type.kind)
  const columns = plan.columns.filter(
    (column) => isExact(column) && !isMeasure(column) && !isContainer(column.source.form),
  )
  const leading = [2, 3, 4].filter((count) => count <= columns.length).map((count) => columns.slice(0, count))

  async function unique(sets: ColumnPair[][], most?: number): Promise<ColumnPair[][]> {
    if (sets.length === 0) return []
    const answers = await onBothSides((side) => {
      const [read, fields] = [{ ...plan.reads[side], slice: undefined }, sets.map((set) => set.map((one) => one[side]))]
      return sides[side].survey(async ([survey]) => survey?.areUnique(read, fields, most))
    })
    return sets.filter((_, index) => answers.source?.[index] && answers.target?.[index])
  }
  const likely = await unique([...columns.map((column) => [column]), ...leading], FIRST_ROWS)
  // Each set costs the server a sort of the whole table, so few are tried.
  const single = await unique(likely.filter((set) => set.length === 1).slice(0, MOST_CANDIDATES))
  const found = single.length > 0 ? single : (await unique(likely.filter((set) => set.length > 1))).slice(0, 1)
  return found.map((set) => set.map(({ name }) => name))
}
