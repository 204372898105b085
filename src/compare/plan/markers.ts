// Copiers that never delete a row mark it instead. Such a row is gone, to whoever uses the copy.
import type { Read } from '../../model/reader.js'
import type { Column } from '../../model/table.js'
import { ownField } from './columns.js'

type Deleted = Omit<NonNullable<Read['markers']>[number], 'field'>

const among = (...starts: string[]): Deleted => ({ starts, length: 8 })
const SET = among('1', 't', 'T', 'true', 'True', 'TRUE', 'y', 'Y', 'yes', 'Yes', 'YES')
/** A column that cannot hold NULL holds the start of 1970, or a zero date, in its place. */
const THIS_CENTURY: Deleted = { starts: ['20'], length: 2 }

/** Each marker, with what it holds in a deleted row, and a column that must stand beside it. Any other row is compared. */
const MARKERS = new Map<string, [deleted: Deleted, companion?: string]>([
  ['_peerdb_is_deleted', [SET]],
  // Altinity's sink. Its newer marker has too common a name to be known alone.
  ['_sign', [among('-1')]],
  ['is_deleted', [SET, '_version']],
  ['_is_deleted', [SET, '_version']],
  // Debezium
  ['__deleted', [SET]],
  // Airbyte
  ['_ab_cdc_deleted_at', [THIS_CENTURY]],
  ['_fivetran_deleted', [SET]],
  // Singer
  ['_sdc_deleted_at', [THIS_CENTURY]],
])

/** The markers among a side's columns that have no counterpart on the other side. */
export function markersAmong(unpaired: Column[]): Read['markers'] {
  const names = unpaired.map(({ name }) => name.toLowerCase())
  return unpaired.flatMap((column) => {
    const [deleted, companion] = MARKERS.get(column.name.toLowerCase()) ?? []
    if (!deleted || (companion && !names.includes(companion))) return []
    return [{ field: ownField(column), ...deleted }]
  })
}
