import { compareCells } from '../../model/canonical.js'
import type { Sides } from '../../model/sides.js'
import { isWithin, type Tolerance } from '../../model/tolerance.js'
import type { Cell } from '../../model/values.js'
import type { ColumnPair } from '../plan/plan.js'

/** A row's hash without its tolerance columns, and then their cells. */
export type LooseRow = Cell[]

export function isNear({ tolerance, source, target }: ColumnPair, a: Cell, b: Cell): boolean {
  return isWithin(tolerance as Tolerance, [source.form, a], [target.form, b])
}

/** Whether the equally many rows of one key can be paired off, each within tolerance of its partner. */
export function canPairOff(columns: ColumnPair[], { source, target }: Sides<LooseRow[]>): boolean {
  const fits = (a: LooseRow, b: LooseRow): boolean =>
    a[0] === b[0] && columns.every((column, index) => isNear(column, a[index + 1] ?? null, b[index + 1] ?? null))
  if (source.length === 1) return fits(source[0] as LooseRow, target[0] as LooseRow)

  // In this order, a row's partner is most often the one in the same place.
  const [first] = columns as [ColumnPair]
  for (const [rows, { form }] of [
    [source, first.source],
    [target, first.target],
  ] as const) {
    rows.sort(
      ([x = null, a = null], [y = null, b = null]) => compareCells({ kind: 'text' }, x, y) || compareCells(form, a, b),
    )
  }
  // Augmenting paths: a row may take a partner from another, if that one finds a new partner.
  const partners: number[] = []
  const place = (row: number, tried: Set<number>): boolean =>
    target.some((_, offset) => {
      const candidate = (row + offset) % target.length
      if (tried.has(candidate) || !fits(source[row] as LooseRow, target[candidate] as LooseRow)) return false
      tried.add(candidate)
      const holder = partners[candidate]
      if (holder !== undefined && !place(holder, tried)) return false
      partners[candidate] = row
      return true
    })
  return source.every((_, row) => place(row, new Set()))
}
