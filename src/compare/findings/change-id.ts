// The id of a table's change. Users commit it, so the same change must get the same id in every release.
import { textToCell } from '../../model/canonical.js'
import type { TableResult } from '../../model/result.js'
import { shortHash } from '../rows/detail.js'

/** An entry of `accept`, with the table's name in quotes where a list would split it. */
export const acceptEntry = (name: string, id: string): string =>
  `${/[,"\n]|^\s/.test(name) ? `"${name.replaceAll('"', '""')}"` : name}@${id}`

/** A target with no rows is no subset of a source that has some. */
export const isEmptySubset = ({ missing, sourceRows, targetRows, slice }: TableResult): boolean =>
  missing.allowed === true && targetRows === 0 && sourceRows !== 0 && !slice?.hasTargetRowsElsewhere

/** `terms` is the sum of the differences' terms, which adds up over ranges and slices. */
export function changeEntry(table: TableResult, terms = 0n): string {
  const schema = table.schema
    .filter(({ allowed }) => !allowed)
    .map(({ aspect, column, source, target }) => JSON.stringify([aspect, column, source, target]))
  const change = [BigInt.asUintN(64, terms).toString(16), schema.sort(), table.onlyIn, isEmptySubset(table)]
  return acceptEntry(table.name, shortHash(textToCell(JSON.stringify(change))))
}
