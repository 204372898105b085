// Copiers that never delete a row mark it instead. Such a row is gone, to whoever uses the copy.
import type { Read } from '../../model/reader.js'
import type { Column } from '../../model/table.js'
import { ownField } from './columns.js'

const NOT_SET = ['', '0', 'false', 'False', 'FALSE', 'f']
/** A column that cannot hold NULL holds the start of 1970 in its place. */
const NO_TIME = ['', '1970-01-01 00:00:00']

/** Each marker, with what it holds in a row that is not deleted, and a column that must stand beside it. */
const MARKERS = new Map<string, [live: string[], companion?: string]>([
  ['_peerdb_is_deleted', [NOT_SET]],
  // Altinity's sink. Its newer marker has too common a name to be known alone.
  ['_sign', [['', '0', '1']]],
  ['is_deleted', [NOT_SET, '_version']],
  ['_is_deleted', [NOT_SET, '_version']],
  // Debezium
  ['__deleted', [NOT_SET]],
  // Airbyte
  ['_ab_cdc_deleted_at', [NO_TIME]],
  ['_fivetran_deleted', [NOT_SET]],
  // Singer
  ['_sdc_deleted_at', [NO_TIME]],
])

/** The markers among a side's columns that have no counterpart on the other side. */
export function markersAmong(unpaired: Column[]): Read['markers'] {
  const names = unpaired.map(({ name }) => name.toLowerCase())
  return unpaired.flatMap((column) => {
    const [live, companion] = MARKERS.get(column.name.toLowerCase()) ?? []
    if (!live || (companion && !names.includes(companion))) return []
    return [{ field: ownField(column), live }]
  })
}
