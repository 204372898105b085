// What has differed in a table so far is likely to differ in its next rows. A wrong guess costs time, and nothing else.
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'
import { Detail } from './detail.js'
import type { Difference } from './difference.js'

/** Hashing so many columns of every row costs no more than looking up the keys that differ. */
const FEW_COLUMNS = 2

export class Precedent {
  /** Places in `Plan.columns`. */
  readonly columns = new Set<number>()
  hasOneSided = false

  add({ cells, kind, isAllowed }: Difference): void {
    for (const { column } of cells) this.columns.add(column)
    this.hasOneSided ||= kind !== 'changed' && !isAllowed
  }
}

/** The least detail that is likely to decide on most keys. `isWidespread` where too many differ to be looked up. */
export function likelyDetail(plan: Plan, { columns, hasOneSided }: Precedent, isWidespread: boolean): Detail {
  const hasChanged = (column: ColumnPair): boolean => columns.has(plan.columns.indexOf(column))
  if (!isWidespread)
    return new Detail(plan, (column) => columns.size <= FEW_COLUMNS && isExact(column) && hasChanged(column), false)

  // JSON is downloaded only if the types differ, rows are missing or extra, or no changed column is known yet.
  const needsCells = (column: ColumnPair): boolean =>
    column.tolerance !== undefined || (column.isJson && (hasOneSided || columns.size === 0 || !column.source.raw))
  return new Detail(plan, (column) => hasChanged(column) || needsCells(column), hasOneSided)
}
