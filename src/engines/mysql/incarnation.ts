import type { Table } from '../../model/table.js'
import type { Query, Row } from '../sql/engine.js'
import { causeOf } from '../sql/faults.js'
import { dialect } from './dialect.js'

/** The rows of any other engine, or of a view, may be kept elsewhere. */
const LOCAL_ENGINES = new Set(['InnoDB', 'MyISAM', 'Aria', 'MEMORY'])
/** The statements that can replace a table's rows wholesale. MariaDB counts CREATE OR REPLACE as a creation. */
const STATEMENTS = ['create_table', 'drop_table', 'drop_db', 'truncate', 'rename_table', 'alter_table', 'optimize']
/** InnoDB spells other names in an encoding of its own. */
const PLAIN_NAME = /^\w+$/

type InnoDbRow = [id: string, path: string, ...rest: Row]

/**
 * Changes with any such statement on any table, and with a restart. A table's own times would not do: they count whole
 * seconds, and TRUNCATE can leave them as they were.
 */
async function serverActivity(query: Query): Promise<string> {
  const names = STATEMENTS.map((statement) => `'Com_${statement}'`)
  const counts = await query(`show global status where variable_name in (${names})`)
  // UUID_SHORT holds the time at which the server started, above a counter of 24 bits.
  return JSON.stringify([await query('select @@hostname, concat(uuid_short() >> 24)'), counts])
}

/** InnoDB gives a new id to each table or partition that it makes or empties. Seeing them takes the PROCESS privilege. */
function innoDbTables(query: Query, schemas: string[], isMariaDb: boolean): Promise<InnoDbRow[]> {
  return query<InnoDbRow>(`
    select * from information_schema.${isMariaDb ? 'innodb_sys_tables' : 'innodb_tables'}
    where lower(substring_index(name, '/', 1)) in (${schemas.map((schema) => dialect.text(schema.toLowerCase()))})
    order by table_id`).catch((error) => {
    causeOf(error)
    return []
  })
}

/** For each table, a text that changes when it is made again, truncated or rewritten; none where that cannot be told. */
export async function incarnations(query: Query, tables: Table[]): Promise<(string | undefined)[]> {
  if (tables.length === 0) return []
  const schemas = [...new Set(tables.map(({ schema }) => schema))]
  const isMariaDb = (await query('select version()')).join().includes('MariaDB')
  // Servers that one script has built give out the same ids. MariaDB has no id of its own, so the time tells them apart.
  const listed = await query<[string, string, string | null, ...Row]>(`
    select table_schema, table_name, engine, unix_timestamp(create_time), ${isMariaDb ? '@@hostname' : '@@server_uuid'}
    from information_schema.tables where table_schema in (${schemas.map(dialect.text)})`)
  const byName = new Map(listed.map((row) => [JSON.stringify(row.slice(0, 2)), row]))
  const stored = new Map<string, InnoDbRow[]>()
  for (const row of await innoDbTables(query, schemas, isMariaDb)) {
    // A partition is named db/table#p#partition.
    const path = row[1].toLowerCase().replace(/#p#.*/, '')
    stored.set(path, [...(stored.get(path) ?? []), row])
  }
  const activity = await serverActivity(query)
  return tables.map(({ schema, name }) => {
    const row = byName.get(JSON.stringify([schema, name]))
    if (!LOCAL_ENGINES.has(row?.[2] ?? '')) return undefined
    const hasIds = row?.[2] === 'InnoDB' && PLAIN_NAME.test(schema + name)
    const ids = hasIds ? stored.get(`${schema}/${name}`.toLowerCase()) : undefined
    return JSON.stringify([row, ids ?? activity])
  })
}
