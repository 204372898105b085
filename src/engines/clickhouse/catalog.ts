import { groupBy } from '../../model/groups.js'
import type { Column, Table, TableName } from '../../model/table.js'
import type { ValueType } from '../../model/values.js'
import type { Catalog, Row } from '../sql/engine.js'
import { dropped } from '../sql/faults.js'
import { computed } from './computed.js'
import { dialect, INDIRECT_ENGINES } from './dialect.js'
import { incarnations } from './incarnation.js'
import { schemaObjects } from './objects.js'
import { QUOTING } from './settings.js'
import { holdsJson, isNullable, splitArguments, unquote, valueType } from './types.js'

type TableRow = [
  schema: string,
  name: string,
  engine: string,
  sortingKey: string,
  rows: string | null,
  server: string,
  settingsOn: string,
  skipsShards: string,
]
type ColumnRow = [
  schema: string,
  table: string,
  name: string,
  type: string,
  isInSortingKey: string,
  defaultKind: string,
]

const NOT_FINAL =
  'it may stand for a table that merges rows, which a readonly=1 account cannot read as FINAL through it. ' +
  "Set final=1 in the account's profile, or use readonly=2."
const SKIPS_SHARDS =
  'it has skip_unavailable_shards set, so rows could be left out without notice. Use a Distributed table without it.'
const MAY_BE_STALE = "a replica may lack its latest rows. Set select_sequential_consistency=1 in the account's profile."
const NAN_AS_NULL =
  "its NaN and infinities would be read as null. Set output_format_json_quote_denormals=1 in the account's profile."
/** Besides integers, the types whose values have a literal that sorts exactly as they do. */
const SORTED_TYPES = /^(UUID|String|Date(32)?|DateTime(64)?)$/
const WATCHED_SETTINGS = ['final', 'select_sequential_consistency', 'output_format_json_quote_denormals', ...QUOTING]

/** An account that may change no setting prints JSON as its profile says. */
function jsonFault({ name }: ValueType, settingsOn: string[]): string | undefined {
  const quoting = QUOTING.find((setting) => settingsOn.includes(setting))
  if (quoting) return `its numbers would be read as strings. Set ${quoting}=0 in the account's profile.`
  // JSON text has no NaN, so only a path that is declared a float can hold one.
  return /JSON\(.*Float/s.test(name) && !settingsOn.includes('output_format_json_quote_denormals')
    ? NAN_AS_NULL
    : undefined
}

function toColumn([, , name, spelled, , defaultKind]: ColumnRow, settingsOn: string[], storedBy?: string): Column {
  const type = valueType(spelled)
  const sorting =
    type.kind === 'integer' ? 'integer' : SORTED_TYPES.test(type.base) ? `clickhouse ${type.name}` : undefined
  const fault = holdsJson(type) && jsonFault(type, settingsOn)
  return {
    name,
    type: fault ? { ...type, fault } : type,
    nullable: isNullable(spelled),
    sorting: name === storedBy ? sorting : undefined,
    writer: ['ALIAS', 'MATERIALIZED'].includes(defaultKind) ? 'generated' : undefined,
  }
}

function toTable(name: TableName, table: TableRow | undefined, columns: ColumnRow[]): Table {
  if (!table) return dropped(name, 'clickhouse')
  const [, , engine, sortingKey, rows, server, listed, skipsShards] = table
  const settingsOn = listed.split(',')
  const lacksFinal = INDIRECT_ENGINES.test(engine) && !settingsOn.includes('final')
  const mayBeStale = engine.startsWith('Shared') && !settingsOn.includes('select_sequential_consistency')
  // A key of one column keeps the parentheses that it was declared with.
  const order = splitArguments(sortingKey).map((part) => unquote(part.replace(/^\((.*)\)$/s, '$1')))
  const place = (column: string): number => (order.includes(column) ? order.indexOf(column) : order.length)
  const sorted = columns.filter(([, , , , isInKey]) => isInKey === '1').map(([, , column]) => column)
  return {
    ...name,
    engine: 'clickhouse',
    storage: engine,
    nativeHash: 'clickhouse',
    identity: JSON.stringify([server, name.schema, name.name]),
    columns: columns.map((column) => toColumn(column, settingsOn, order[0])),
    primaryKey: [],
    uniqueKeys: [],
    sortingKey: sorted.sort((a, b) => place(a) - place(b)),
    indexed: order.slice(0, 1),
    storedBy: order[0],
    rows: rows === null ? undefined : Number(rows),
    fault: skipsShards === '1' ? SKIPS_SHARDS : lacksFinal ? NOT_FINAL : mayBeStale ? MAY_BE_STALE : undefined,
  }
}

export const catalog: Catalog = {
  computed,
  incarnations,
  objects: schemaObjects,
  schemas: 'select name from system.databases',

  async tables(query, { schema }, everySchema) {
    const inHome = `database = ${schema === undefined ? 'currentDatabase()' : dialect.text(schema)}`
    const rows = await query<[string, string, string, string, string]>(`
      select database, name, toUInt8(${inHome}), toUInt8(engine like '%View'), toUInt8(engine = 'Dictionary' or name like '.inner%')
      from system.tables
      where not is_temporary and (${inHome} ${everySchema ? "or lower(database) not in ('system', 'information_schema')" : ''})`)
    return rows.map(([schema, name, isHome, isView, isDerived]) => ({
      schema,
      name,
      inDefaultSchema: isHome === '1',
      derived: isDerived === '1',
      isView: isView === '1',
    }))
  },

  async describe(query, names) {
    const list = (values: string[]): string => [...new Set(values)].map(dialect.text).join()
    const within = (column: string): string =>
      `database in (${list(names.map(({ schema }) => schema))}) and ${column} in (${list(names.map(({ name }) => name))})`
    const tables = await query<TableRow>(`
      select database, name, engine, sorting_key, toString(total_rows),
        concat(toString(serverUUID()), hostName(), toString(uuid)),
        (select arrayStringConcat(groupArray(name), ',') from system.settings
         where value = '1' and name in (${list(WATCHED_SETTINGS)})),
        toUInt8(match(engine_full, '(?i)skip_unavailable_shards = .?(1|true)'))
      from system.tables where ${within('name')}`)
    const columns = await query<ColumnRow>(`
      select database, table, name, type, is_in_sorting_key, default_kind from system.columns
      where ${within('table')} and default_kind != 'EPHEMERAL' order by position`)
    const idOf = ([schema, table]: Row): string => JSON.stringify([schema, table])
    const [tableOf, columnsOf] = [groupBy(tables, idOf), groupBy(columns, idOf)]
    return names.map((name) => {
      const id = idOf([name.schema, name.name])
      return toTable(name, tableOf.get(id)?.[0], columnsOf.get(id) ?? [])
    })
  },
}
