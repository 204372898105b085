import type { Column, Table, TableName } from '../../model/table.js'
import { typedNull } from '../sql/computed.js'
import type { Catalog } from '../sql/engine.js'
import { dropped } from '../sql/faults.js'
import { refuseProduct } from '../sql/versions.js'
import { dialect, UNFILLED } from './dialect.js'
import { incarnations } from './incarnation.js'
import { schemaObjects } from './objects.js'
import { type CatalogType, valueType } from './types.js'

interface Described {
  server: NonNullable<Table['server']>
  oid: string
  lockRoom: number
  /** The table itself, and its partitions and child tables at any depth. */
  tree: { oid: string; pages: number | null; rowsInAPage: number; indexes: number; isPlain: boolean }[]
  storage: 'table' | 'materialized view' | typeof UNFILLED | null
  columns: { name: string; oid: string; type: string; nullable: boolean; writer: Column['writer'] | null }[] | null
  indexes: { columns: (string | null)[]; isPrimary: boolean; isUnique: boolean; isOrdered: boolean }[] | null
}

/** A few megabytes of text, as a rule. */
const QUICK_CELLS = 500_000

// pg_attribute, since information_schema hides the columns that the user may not read.
const COLUMNS = `
  select json_agg(json_build_object(
    'name', attname, 'oid', atttypid, 'type', format_type(atttypid, atttypmod), 'nullable', not attnotnull,
    'writer', case when attgenerated <> '' then 'generated' when attidentity = 'a' then 'identity' end) order by attnum)
  from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped`

// An integer column also takes oid's operator class, under which its index serves no range of integers.
const INDEXES = `
  select json_agg(json_build_object(
    'isPrimary', indisprimary, 'isUnique', indisunique,
    'isOrdered', (select opcmethod = 403 and opcdefault and opcname <> 'oid_ops' from pg_opclass where oid = indclass[0]),
    'columns', array(select (select attname from pg_attribute where attrelid = c.oid and attnum = indkey[n])
                     from generate_series(0, indnkeyatts - 1) n)) order by indexrelid::regclass::text)
  from pg_index where indrelid = c.oid and indisvalid and indpred is null`

// Not pg_partition_tree, which leaves out child tables and holds a lock on every partition.
// Page numbers mean nothing in a foreign or columnar table, and TimescaleDB's compressed chunks refuse them.
const TREE = `
  with recursive tree as (select c.oid union select inhrelid from pg_inherits join tree on inhparent = tree.oid)
  select json_agg(json_build_object(
    'oid', part.oid,
    'pages', case when part.relkind in ('r', 'p', 'm') then pg_relation_size(part.oid) / current_setting('block_size')::int end,
    'rowsInAPage', case when relpages > 0 and reltuples > 0 then reltuples / relpages else 60 end,
    'indexes', (select count(*) from pg_index where indrelid = part.oid),
    'isPlain', (part.relkind = 'p' or relam = 2) and relnamespace::regnamespace::text !~ '^_timescaledb'))
  from pg_class part where part.oid = any(array(select oid from tree))`

// The server sizes its lock table by this sum, and adds a tenth.
const LOCK_ROOM = `
  select 1.1 * current_setting('max_locks_per_transaction')::int * sum(setting::int) from pg_settings
  where name in ('max_connections', 'max_prepared_transactions', 'max_worker_processes', 'max_wal_senders',
                 'autovacuum_max_workers')`

const IN_EXTENSION = `c.oid in (select objid from pg_depend where classid = 'pg_class'::regclass and deptype = 'e')`

// Citus lists its distributed tables there. Without any, it is plain PostgreSQL.
const IS_CITUS = `pg_relation_size(to_regclass('pg_catalog.pg_dist_partition')) > 0`

const PARTS = `
  select t.typbasetype as oid, null::name as member, 0 as place where t.typtype = 'd'
  union all select t.typelem, null, 0 where t.typtype = 'b' and t.typcategory = 'A'
  union all select rngsubtype, null, 0 from pg_range where rngtypid = t.oid
  union all select rngtypid, null, 0 from pg_range where rngmultitypid = t.oid
  union all select atttypid, attname, attnum from pg_attribute
    where attrelid = t.typrelid and attnum > 0 and not attisdropped`

const USED_PARTS = `select part.oid from used join pg_type t on t.oid = used.oid, lateral (${PARTS}) part`

const USED_TYPES = `
  select json_object_agg(t.oid, json_build_object(
    'name', typname, 'isBuiltIn', typnamespace = 'pg_catalog'::regnamespace,
    'shape', case typtype when 'd' then 'domain' when 'e' then 'enum' when 'r' then 'range' when 'm' then 'multirange'
             when 'c' then 'composite' else case typcategory when 'A' then 'array' else 'plain' end end,
    'labels', (select string_agg(enumlabel, ', ' order by enumsortorder) from pg_enum where enumtypid = t.oid),
    'parts', (select json_agg(part order by place) from (${PARTS}) part)))
  from used join pg_type t on t.oid = used.oid`

function describeSql(names: TableName[]): string {
  const wanted = names.map(({ schema, name }, place) => `(${place}, ${dialect.text(schema)}, ${dialect.text(name)})`)
  return `
    with recursive wanted as (
      select w.place, c.oid, c.relkind, c.relispopulated from (values ${wanted}) w (place, schema, name)
      join pg_namespace n on n.nspname = w.schema join pg_class c on c.relnamespace = n.oid and c.relname = w.name
    ), used as (
      select atttypid as oid from pg_attribute join wanted on attrelid = wanted.oid where attnum > 0 and not attisdropped
      union ${USED_PARTS}
    )
    select (
      select json_object_agg(place, json_build_object(
        'server', json_build_object(
          'id', extract(epoch from pg_postmaster_start_time())::text, 'database', current_database(),
          'version', current_setting('server_version_num')::int / 10000, 'encoding', current_setting('server_encoding')),
        'oid', c.oid, 'lockRoom', (${LOCK_ROOM}),
        'storage', case when has_table_privilege(c.oid, 'select') then
          case when relkind = 'm' then case when relispopulated then 'materialized view' else '${UNFILLED}' end
               when relkind in ('r', 'p') then 'table' end end,
        'tree', (${TREE}), 'columns', (${COLUMNS}), 'indexes', (${INDEXES})))
      from wanted c
    ), (${USED_TYPES})`
}

function toTable(name: TableName, described: Described | undefined, types: Record<string, CatalogType>): Table {
  if (!described) return dropped(name, 'postgres')
  const { server, tree, storage } = described
  const indexes = described.indexes ?? []
  const unique = indexes.filter(({ isUnique, columns }) => isUnique && !columns.includes(null))
  const indexed = indexes.flatMap(({ isOrdered, columns: [first] }) => (isOrdered && first ? [first] : []))
  const primaryKey = (unique.find(({ isPrimary }) => isPrimary)?.columns ?? []) as string[]
  const identityOf = (oid: string): string => [server.id, server.database, oid].join('/')
  const sumOf = (pick: (part: Described['tree'][number]) => number): number =>
    tree.reduce((sum, part) => sum + pick(part), 0)
  // A page number is a system column, which grants on single columns do not cover.
  const pages = storage && tree.every(({ isPlain }) => isPlain) ? tree.map(({ pages }) => pages ?? 0) : undefined
  return {
    ...name,
    engine: 'postgres',
    storage: storage ?? undefined,
    server,
    // Text is hashed in the server's encoding.
    nativeHash: `postgres ${server.encoding}`,
    identity: identityOf(described.oid),
    contains: tree.filter(({ oid }) => oid !== described.oid).map(({ oid }) => identityOf(oid)),
    columns: (described.columns ?? []).map(({ name, oid, type: spelled, nullable, writer }) => {
      const type = valueType(types, oid, spelled)
      // A uuid sorts by its bytes. Text sorts by a collation, which two servers may not agree on.
      const sorting = type.kind === 'uuid' ? 'postgres uuid' : type.kind === 'integer' ? 'integer' : undefined
      return {
        name,
        type,
        nullable,
        writer: writer ?? undefined,
        sorting: indexed.includes(name) ? sorting : undefined,
      }
    }),
    primaryKey,
    uniqueKeys: unique.map(({ columns }) => columns as string[]),
    sortingKey: [],
    quick: { rows: QUICK_CELLS / (described.columns?.length ?? 1), beatsNative: false },
    indexed,
    pages,
    // With no pages to go by, the primary key is the best guess.
    storedBy: pages ? undefined : primaryKey[0],
    lockShare: sumOf((part) => 1 + part.indexes) / described.lockRoom,
    // Scaled to today's size, as the planner does, since a table that was just loaded has no statistics yet.
    rows: tree.some(({ pages }) => pages !== null)
      ? Math.round(sumOf(({ pages, rowsInAPage }) => (pages ?? 0) * rowsInAPage))
      : undefined,
  }
}

export const catalog: Catalog = {
  incarnations,
  objects: schemaObjects,
  schemas: 'select nspname from pg_namespace',

  async tables(query, { schema }, everySchema) {
    const inDefault = schema === undefined ? 'pg_table_is_visible(c.oid)' : `nspname = ${dialect.text(schema)}`
    const rows = await query<[string, string, string, string, string, string]>(`
      select nspname, relname, ${inDefault}, relkind in ('v', 'm'), relispartition or (relkind in ('v', 'm') and ${IN_EXTENSION})
        or nspname ~ '^_timescaledb', (select ${IS_CITUS})
      from pg_class c join pg_namespace n on n.oid = relnamespace
      where relkind in ('r', 'p', 'f', 'v', 'm') and nspname !~ '^pg_' and nspname <> 'information_schema'
        and (${everySchema} or ${inDefault})`)
    if (rows[0]?.[5] === 't') refuseProduct('Citus', 'its shards share no snapshot')
    return rows.map(([schema, name, isDefault, isView, isDerived]) => ({
      schema,
      name,
      inDefaultSchema: isDefault === 't',
      derived: isDerived === 't',
      isView: isView === 't',
    }))
  },

  async computed(query, table, sql) {
    const [[oid, name] = []] = await query(
      `select pg_typeof(x)::oid, pg_typeof(x) from ${typedNull(dialect, table, sql)}`,
    )
    const [[types] = []] = await query(
      `with recursive used as (select ${oid}::oid as oid union ${USED_PARTS}) ${USED_TYPES}`,
    )
    return { type: valueType(JSON.parse(types as string), oid as string, name as string), nullable: true, sql }
  },

  async describe(query, names) {
    const [row = []] = await query(describeSql(names))
    const [tables, types] = row.map((json) => JSON.parse(json ?? '{}'))
    return names.map((name, place) => toTable(name, tables[place], types))
  },
}
