// The id of a table's change. Users commit it, so the same change must get the same id in every release.
import { textToCell } from '../../model/canonical.js'
import type { TableResult } from '../../model/result.js'
import { shortHash } from '../rows/detail.js'
import type { TablePair } from '../select/selection.js'

/** An entry of `accept`, with the table's name in quotes where a list would split it. */
export const acceptEntry = (name: string, id: string): string =>
  `${/[,"\n]|^\s/.test(name) ? `"${name.replaceAll('"', '""')}"` : name}@${id}`

/** A target with no rows is no subset of a source that has some. */
export const isEmptySubset = ({ missing, sourceRows, targetRows, slice }: TableResult): boolean =>
  missing.allowed === true && targetRows === 0 && sourceRows !== 0 && !slice?.hasTargetRowsElsewhere

/** A table on one side only enters by its columns. Its rows are not read. */
export function loneTerms({ tables }: TablePair): bigint {
  const columns = [...tables.source, ...tables.target].flatMap(({ table }) => table.columns)
  return BigInt(`0x${shortHash(JSON.stringify(columns.map(({ name, type }) => [name, type.name]).sort()))}`)
}

/** `terms` is the sum of the differences' terms, which adds up over ranges and slices. */
export function changeEntry(table: TableResult, terms = 0n): string {
  const schema = table.schema
    .filter(({ allowed }) => !allowed)
    .map(({ aspect, column, source, target, hash }) =>
      JSON.stringify([aspect, column, ...(hash ? [hash] : [source, target])]),
    )
  const change = [BigInt.asUintN(64, terms).toString(16), schema.sort(), table.onlyIn, isEmptySubset(table)]
  // The terms hold a key's cells by their places.
  if (table.key.length > 1) change.push(table.key)
  return acceptEntry(table.name, shortHash(textToCell(JSON.stringify(change))))
}
