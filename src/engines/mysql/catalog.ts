import type { Column, Table, TableName } from '../../model/table.js'
import type { Catalog, Query } from '../sql/engine.js'
import { causeOf, dropped, findFaults } from '../sql/faults.js'
import { computed } from './computed.js'
import { dialect, qualified } from './dialect.js'
import { incarnations } from './incarnation.js'
import { readRows } from './information-schema.js'
import { schemaObjects } from './objects.js'
import { indexAgreesWithOperators, valueType } from './types.js'

type TableRow = [engine: string | null, rows: string | null, server: string, version: string, rowBytes: string | null]
type ColumnRow = [
  name: string,
  base: string,
  spelled: string,
  charset: string | null,
  characters: string | null,
  isNullable: string,
  extra: string | null,
  collation: string | null,
]
type IndexRow = [index: string, column: string | null, isFullAndUnique: string, prefixLength: string | null]
type Keys = Pick<Table, 'primaryKey' | 'uniqueKeys' | 'indexed'>

/** Stored bytes that, as text, stay well within the session's `group_concat_max_len`. */
const QUICK_BYTES = 6_000_000
const SYSTEM_SCHEMAS = "('mysql', 'sys', 'information_schema', 'performance_schema')"
/** The end of a UUID is drawn when the server starts, whereas clones of a server share its `server_uuid`. */
const SERVER = 'concat(right(uuid(), 17), @@port)'

/** information_schema leaves out the columns that the user may not read. Selecting `*` fails on them. */
function unreadable(query: Query, names: TableName[]): Promise<string | undefined> {
  const selects = names.map((name) => `select 1 from (select * from ${qualified(name)} limit 0) t`)
  return query(selects.join(' union all ')).then(
    () => undefined,
    (error) => `${causeOf(error)}. Every column must be readable.`,
  )
}

function toColumn(
  [name, base, spelled, charset, characters, isNullable, extra, collation]: ColumnRow,
  checks: string[],
): Column {
  // MariaDB's JSON is text with this check. Bytes may pass it too, but would not survive being read as text.
  const isJson = charset !== null && checks.includes(`json_valid(${dialect.name(name)})`)
  const isGenerated = /(VIRTUAL|STORED) GENERATED/i.test(extra ?? '')
  return {
    name,
    type: valueType({ base, spelled, charset, characters, collation }, isJson),
    nullable: isNullable === 'YES',
    writer: isGenerated ? 'generated' : /on update/i.test(extra ?? '') ? 'on update' : undefined,
    isAdded: (name === 'my_row_id' && /auto_increment,? INVISIBLE/i.test(extra ?? '')) || undefined,
  }
}

function keysOf(rows: IndexRow[], columns: Column[]): Keys {
  const indexes = [...new Set(rows.map(([index]) => index))].map((name) => rows.filter(([index]) => index === name))
  const usable = indexes.filter((parts) => parts.every(([, name]) => columns.some((column) => column.name === name)))
  const namesOf = (parts: IndexRow[]): string[] => parts.map(([, name]) => name as string)
  return {
    primaryKey: namesOf(usable.find(([first]) => first?.[0] === 'PRIMARY') ?? []),
    uniqueKeys: usable.filter((parts) => parts.every(([, , isUnique]) => isUnique === '1')).map(namesOf),
    indexed: usable.flatMap((parts) => namesOf(parts).slice(0, 1)),
  }
}

/**
 * The server cuts a bound to the length of the column, or of an index on its prefix. Where a collation ignores or
 * expands characters, the cut bound sorts elsewhere, and rows are lost. So a bound from either side must fit whole.
 */
function sortingOf(
  { name, type }: Column,
  row: ColumnRow,
  indexes: IndexRow[],
  isMariaDb: boolean,
): string | undefined {
  if (type.kind === 'integer') return 'integer'
  if (type.kind === 'date' || type.kind === 'timestamp') return `mysql ${type.name}`
  const [, base, spelled, , , , , collation] = row
  const isWhole = indexes.every(([, column, , prefixLength]) => column !== name || prefixLength === null)
  const isSafe = isWhole && type.kind !== 'json' && indexAgreesWithOperators(base, collation, isMariaDb)
  return isSafe ? `mysql ${spelled} ${collation ?? ''}` : undefined
}

export const catalog: Catalog = {
  computed,
  incarnations,
  objects: schemaObjects,
  schemas: 'select schema_name from information_schema.schemata',

  async tables(query, endpoint, everySchema) {
    const home = endpoint.schema ?? endpoint.database ?? ''
    if (!home && !everySchema) throw new Error('the URL names no database. Add it after the port, as in :3306/shop.')
    const inHome = `table_schema = ${dialect.text(home)}`
    const rows = await query<[string, string, string, string]>(`
      select table_schema, table_name, table_type, ${inHome} and (@@lower_case_table_names > 0 or cast(table_schema as binary) = ${dialect.text(home)})
      from information_schema.tables
      where table_type <> 'SEQUENCE' and (${inHome} ${everySchema ? `or table_schema not in ${SYSTEM_SCHEMAS}` : ''})`)
    return rows.map(([schema, name, type, isHome]) => ({
      schema,
      name,
      inDefaultSchema: isHome === '1',
      derived: false,
      isView: type.endsWith('VIEW'),
    }))
  },

  async describe(query, names) {
    const tableOf = await readRows<TableRow>(query, names, {
      columns: `engine, table_rows, ${SERVER}, version(), avg_row_length`,
      view: 'tables',
    })
    const columnsOf = await readRows<ColumnRow>(query, names, {
      columns:
        'column_name, data_type, column_type, character_set_name, character_maximum_length, is_nullable, extra, collation_name',
      view: 'columns',
      rest: 'order by ordinal_position',
    })
    const indexesOf = await readRows<IndexRow>(query, names, {
      columns: 'index_name, column_name, non_unique = 0 and sub_part is null, sub_part',
      view: 'statistics',
      rest: 'order by index_name, seq_in_index',
    })
    const isMariaDb = names.some((name) => tableOf(name)[0]?.[3].includes('MariaDB'))
    const checks = { columns: 'check_clause', view: 'check_constraints', schema: 'constraint_schema' }
    const checksOf = isMariaDb ? await readRows<[string]>(query, names, checks) : () => []
    const faults = new Map(await findFaults(names, (some) => unreadable(query, some)))

    return names.map((name) => {
      const [engine, rows, server, , rowBytes] = tableOf(name)[0] ?? []
      if (!server) return dropped(name, 'mysql')
      const columns = columnsOf(name).map((row) => toColumn(row, checksOf(name).flat()))
      const keys = keysOf(indexesOf(name), columns)
      for (const [index, column] of columns.entries()) {
        if (!keys.indexed.includes(column.name)) continue
        column.sorting = sortingOf(column, columnsOf(name)[index] as ColumnRow, indexesOf(name), isMariaDb)
        if (column.sorting && column.sorting !== 'integer') column.mayLoseRows = true
      }
      return {
        ...name,
        engine: 'mysql',
        fork: isMariaDb ? 'MariaDB' : undefined,
        storage: engine ?? undefined,
        nativeHash: 'mysql',
        identity: JSON.stringify([server, name.schema, name.name]),
        columns,
        ...keys,
        storedBy: keys.primaryKey[0],
        sortingKey: [],
        rows: engine && rows ? Number(rows) : undefined,
        quick:
          engine === 'InnoDB' ? { rows: QUICK_BYTES / Math.max(Number(rowBytes), 100), beatsNative: true } : undefined,
        fault: faults.get(name),
      }
    })
  },
}
