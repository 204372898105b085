// The third stage: what changed in the listed rows. It never alters a verdict.
import { display } from '../../model/canonical.js'
import { sha256 } from '../../model/portable.js'
import type { Output, Read } from '../../model/reader.js'
import type { ChangedRow, DifferenceKind, TableResult } from '../../model/result.js'
import { eachSide, onBothSides, SIDES, type SideName, type Sides } from '../../model/sides.js'
import { type Cell, isContainer } from '../../model/values.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'
import type { Side } from '../scan/side.js'
import { addHashes } from './key-digests.js'
import { inLookups, normalized, rowKeys } from './row-keys.js'
import type { Difference } from './rows.js'
import { isNear } from './tolerance.js'

const MOST_KEYS = 1000
const MOST_VALUE_CHARACTERS = 2000
const ALL_VALUES_CHARACTERS = 4_000_000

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
    const { items, read } = lookUp(plan, side, [...listed[side === 'source' ? 'missing' : 'extra'], ...listed.changed])
    const query = items.length > 0 && sides[side].query({ ...read, ...(plan.key.length === 0 && { key: [] }) })
    return query ? [[side, query]] : []
  })
  return queries.length > 0 ? Object.fromEntries(queries) : undefined
}

export async function explainChanges(plan: Plan, sides: Sides<Side>, changed: Difference[]): Promise<ChangedRow[]> {
  const keys = rowKeys(plan)
  const listed = lookUp(plan, 'source', changed).items
  const isSingle = ({ copies }: Difference): boolean => copies.source === 1 && copies.target === 1
  const columns = plan.key.length > 0 ? plan.columns.filter((column) => !plan.key.includes(column)) : []

  /** For each side and key, the outputs of its rows, merged where there are several. */
  const fetch = (
    differences: Difference[],
    outputs: (side: SideName) => Output[],
    merge: (earlier: Cell[] | undefined, cells: Cell[]) => Cell[],
  ): Promise<Sides<Map<string, Cell[]>>> =>
    onBothSides(async (side) => {
      const wanted = new Set(differences.map(({ key }) => JSON.stringify(key)))
      const found = new Map<string, Cell[]>()
      if (wanted.size === 0 || outputs(side).length === 0) return found
      await sides[side].rows(lookUp(plan, side, differences).read, [...keys.outputs(side), ...outputs(side)], () => {
        found.clear()
        return (cells) => {
          const id = JSON.stringify(keys.keyOf(keys.idOf(cells)))
          if (wanted.has(id)) found.set(id, merge(found.get(id), cells.slice(plan.key.length)))
        }
      })
      return found
    })

  // Where the numbers of copies differ, every column does.
  const comparable = listed.filter(({ copies }) => copies.source === copies.target)
  const marks = await fetch(
    comparable,
    (side) =>
      columns.map((column) =>
        isExact(column) ? { of: 'hash', fields: [column[side]] } : { of: 'cell', field: column[side] },
      ),
    (earlier, cells) =>
      normalized(columns, cells, 0).map((cell, index) => {
        const { isJson, tolerance } = columns[index] as ColumnPair
        if (tolerance) return earlier ? null : cell
        const hash = isJson ? sha256(cell ?? '').slice(0, 16) : (cell as string)
        return addHashes(earlier?.[index] ?? '0', hash)
      }),
  )
  const changedIn = ({ key }: Difference): ColumnPair[] => {
    const { source, target } = eachSide((side) => marks[side].get(JSON.stringify(key)))
    if (!source || !target) return []
    return columns.filter((column, index) =>
      column.tolerance
        ? !isNear(column, source[index] ?? null, target[index] ?? null)
        : source[index] !== target[index],
    )
  }
  const changes = new Map(listed.map((difference) => [difference, changedIn(difference)]))

  const shown = plan.options['show-values'] ? [...new Set([...changes.values()].flat())] : []
  const limit = Math.max(
    32,
    Math.min(MOST_VALUE_CHARACTERS, Math.floor(ALL_VALUES_CHARACTERS / (shown.length * listed.length || 1))),
  )
  const values = await fetch(
    listed.filter(isSingle),
    (side) => shown.map((column) => ({ of: 'spelling', field: column[side], limit })),
    (_, cells) => cells,
  )
  const describe = (column: ColumnPair, { key }: Difference): ChangedRow['columns'][number] => {
    const rows = eachSide((side) => values[side].get(JSON.stringify(key)))
    if (!rows.source || !rows.target) return { name: column.name }
    const cells = eachSide((side) => rows[side]?.[shown.indexOf(column)] ?? null)
    const texts = eachSide((side) => spell(column, side, cells[side], limit))
    const isCut = SIDES.some((side) => (cells[side]?.length ?? 0) >= limit)
    return { name: column.name, values: texts, ...(isCut && { cut: true }) }
  }

  // A row that has changed again since the second stage has nothing to show.
  return [...changes]
    .filter(([difference, changed]) => changed.length > 0 || !isSingle(difference))
    .map(([difference, changed]) => ({
      key: keys.display(difference.key),
      columns: changed.map((column) => describe(column, difference)),
      ...(!isSingle(difference) && { copies: difference.copies }),
    }))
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
