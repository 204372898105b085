import { DIFFERENCE_KINDS, type Rechecked, type TableResult } from '../../model/result.js'
import { changeEntry, isEmptySubset } from './change-id.js'

export const NO_ROWS = 'no rows on either side'

export function recheckQualifiers({ agreed, skipped }: Rechecked = { agreed: 0, skipped: 0 }): string[] {
  return [
    ...(agreed > 0 ? [`${agreed} ${agreed === 1 ? 'key' : 'keys'} agreed on recheck`] : []),
    ...(skipped > 0 ? [`${skipped} keys were too many to recheck`] : []),
  ]
}

/** Gives a table that was compared its verdict, and the id of its drift. `terms` is absent where rows were not read. */
export function withVerdict(table: TableResult, terms?: bigint): TableResult {
  const hasDrift =
    DIFFERENCE_KINDS.some((kind) => table[kind].count && !table[kind].allowed) ||
    table.schema.some(({ allowed }) => !allowed) ||
    Boolean(table.segments?.differing || table.onlyIn) ||
    isEmptySubset(table)
  const isEmpty = table.sourceRows === 0 && table.targetRows === 0
  return {
    ...table,
    result: hasDrift ? 'drift' : 'match',
    qualifiers: [...table.qualifiers, ...(isEmpty ? [NO_ROWS] : [])],
    ...(hasDrift && terms !== undefined && { accept: changeEntry(table, terms) }),
    ...(table.slice &&
      terms !== undefined && { slice: { ...table.slice, terms: BigInt.asUintN(64, terms).toString(16) } }),
  }
}
