import type { Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { causeOf } from '../sql/faults.js'
import { dialect, qualified } from './dialect.js'

/** A part is named partition_firstBlock_lastBlock_level, and then _mutation once it has been mutated. */
const FIELDS = "splitByChar('_', part)"

/**
 * Inserts and merges keep a partition's first block, while rows that come after a TRUNCATE get later ones.
 * `parts` selects `place` and `part`.
 */
const partitionMarks = (parts: string): string => `
  select toString(place), hex(SHA256(toString(arraySort(groupArray((id, block, mutation)))))) from (
    select place, ${FIELDS}[1] as id, min(toInt64(${FIELDS}[2])) as block, max(toInt64OrZero(${FIELDS}[5])) as mutation
    from (${parts}) group by place, id
  ) group by place`

/** For each table, a text that changes when it is made again, truncated or rewritten; none where that cannot be told. */
export async function incarnations(query: Query, tables: Table[]): Promise<(string | undefined)[]> {
  // Other engines show no sign of a TRUNCATE.
  const stored = tables.filter(({ storage }) => storage?.endsWith('MergeTree'))
  if (stored.length === 0) return tables.map(() => undefined)
  const names = `[${stored.map(({ schema, name }) => `(${dialect.text(schema)}, ${dialect.text(name)})`)}]`

  // A table that is empty at a restart numbers its blocks from 1 again. A system table gets a new uuid at each start.
  const definitions = await query<[string, string]>(`
    select toString(indexOf(${names}, (database, name)) as place), toString((serverUUID(), uuid, metadata_modification_time,
      (select any(uuid) from system.tables where database = 'system' and name = 'one')))
    from system.tables where place > 0 and notEmpty(uuid)`)

  const marksOf = (parts: string): Promise<[string, string][] | undefined> =>
    query<[string, string]>(partitionMarks(parts)).catch((error) => void causeOf(error))
  const listed = new Map(
    await marksOf(`select indexOf(${names}, (database, table)) as place, name as part from system.parts
      where place > 0 and active and rows > 0`),
  )
  // Where system.parts is closed or filtered, the rows name their parts, which is slower.
  const unlisted = stored.flatMap((table, index) =>
    listed.has(String(index + 1))
      ? []
      : [`select distinct ${index + 1} as place, _part as part from ${qualified(table)}`],
  )
  const read = unlisted.length > 0 ? await marksOf(unlisted.join(' union all ')) : []

  const [definitionAt, readAt] = [new Map(definitions), new Map(read)]
  return tables.map((table) => {
    const place = String(stored.indexOf(table) + 1)
    const isKnown = definitionAt.has(place) && (listed.has(place) || read !== undefined)
    return isKnown ? `${definitionAt.get(place)} ${listed.get(place) ?? readAt.get(place) ?? 'empty'}` : undefined
  })
}
