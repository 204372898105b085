// What the benchmark's tables hold. Each value is a function of the row number `n` and of `h`, its SHA-256 in hex,
// so every engine generates the same rows by itself.
import type { Engine } from '../scripts/servers/connection.js'

export interface Dataset {
  key: keyof typeof KEYS
  columns: keyof typeof COLUMN_SETS
  drift: keyof typeof DRIFTS
  /** In each table. */
  rows: number
  tables: number
  /** PostgreSQL stores the rows in no key order, as it does after many updates. */
  isShuffled?: boolean
}

const TYPES = {
  bigint: { postgres: 'bigint', mysql: 'bigint', clickhouse: 'Int64' },
  integer: { postgres: 'integer', mysql: 'int', clickhouse: 'Int32' },
  text: { postgres: 'text', mysql: 'varchar(100)', clickhouse: 'String' },
  longText: { postgres: 'text', mysql: 'text', clickhouse: 'String' },
  decimal: { postgres: 'numeric(12, 2)', mysql: 'decimal(12, 2)', clickhouse: 'Decimal(12, 2)' },
  double: { postgres: 'float8', mysql: 'double', clickhouse: 'Float64' },
  boolean: { postgres: 'boolean', mysql: 'boolean', clickhouse: 'Bool' },
  timestamp: { postgres: 'timestamp', mysql: 'datetime(6)', clickhouse: "DateTime64(6, 'UTC')" },
  uuid: { postgres: 'uuid', mysql: 'char(36)', clickhouse: 'UUID' },
  uuidAsText: { postgres: 'text', mysql: 'char(36)', clickhouse: 'String' },
  list: { postgres: 'text[]', mysql: 'json', clickhouse: 'Array(String)' },
  json: { postgres: 'jsonb', mysql: 'json', clickhouse: 'String' },
}

interface Column {
  name: string
  type: keyof typeof TYPES
  /** SQL that all engines understand, or one for each. */
  value: string | Record<Engine, string>
  nullable?: true
}

const UUID = `concat(substr(h, 1, 8), '-', substr(h, 9, 4), '-4', substr(h, 13, 3), '-8', substr(h, 16, 3), '-', substr(h, 19, 12))`

const KEYS = {
  dense: [{ name: 'id', type: 'bigint', value: 'n' }],
  sparse: [{ name: 'id', type: 'bigint', value: 'n * n * 1009' }],
  uuid: [{ name: 'id', type: 'uuid', value: UUID }],
  text: [{ name: 'id', type: 'text', value: "concat('order-', substr(h, 41, 20))" }],
  composite: [
    { name: 'tenant', type: 'integer', value: 'n % 20' },
    { name: 'serial', type: 'bigint', value: 'n' },
  ],
  unindexed: [{ name: 'id', type: 'bigint', value: 'n' }],
  none: [{ name: 'serial', type: 'bigint', value: 'n' }],
} satisfies Record<string, Column[]>

/** Every table has this column, and drift adds 1 to it. Eighths are exact in binary and in decimal arithmetic. */
const SCORE: Column = { name: 'score', type: 'double', value: '(n * 37 % 1000003) / 8.0 + drifted' }

const MIXED: Column[] = [
  { name: 'customer_id', type: 'integer', value: 'n * 7919 % 100000' },
  { name: 'name', type: 'text', value: "concat('Customer ', substr(h, 1, 12))" },
  {
    name: 'email',
    type: 'text',
    value: "case when n % 10 > 0 then concat(substr(h, 13, 10), '@example.com') end",
    nullable: true,
  },
  {
    name: 'note',
    type: 'text',
    value: "case when n % 4 > 0 then concat('Order ', n, ': ', substr(h, 23, 24)) end",
    nullable: true,
  },
  { name: 'amount', type: 'decimal', value: "concat(n * 31 % 100000, '.', n % 90 + 10)" },
  { name: 'active', type: 'boolean', value: 'n % 3 = 0' },
  {
    name: 'created_at',
    type: 'timestamp',
    value: {
      postgres: "timestamp '2020-01-01' + n * 7000003 * interval '1 microsecond'",
      mysql: "timestamp '2020-01-01 00:00:00' + interval n * 7000003 microsecond",
      clickhouse: "fromUnixTimestamp64Micro(toInt64(1577836800000000 + n * 7000003), 'UTC')",
    },
  },
  { name: 'token', type: 'uuid', value: `case when n % 50 > 0 then ${UUID} end`, nullable: true },
]

const DOCUMENT = `concat('{"order": ', n, ', "buyer": {"name": "', substr(h, 1, 16), '", "tags": ["a", "', substr(h, 17, 8), '"]}, "lines": [', repeat(concat('{"sku": "', substr(h, 25, 12), '", "quantity": ', n % 9, ', "price": 12.5}, '), 8), 'null]}')`

const TAGS = "substr(h, 3, 4), concat('tag-', n % 7)"

const COLUMN_SETS = {
  everyday: [
    SCORE,
    ...MIXED.filter(({ type }) => type !== 'uuid'),
    {
      name: 'settings',
      type: 'json',
      value: `concat('{"plan": "', substr(h, 7, 6), '", "seats": ', n % 40, ', "trial": false}')`,
    },
    {
      name: 'tags',
      type: 'list',
      value: { postgres: `array[${TAGS}]`, mysql: `json_array(${TAGS})`, clickhouse: `[${TAGS}]` },
    },
  ],
  mixed: [SCORE, ...MIXED],
  // reladiff will not pair PostgreSQL's uuid with a text column that holds NULLs.
  mixedWithoutUuid: [
    SCORE,
    ...MIXED.map((column): Column => (column.type === 'uuid' ? { ...column, type: 'uuidAsText' } : column)),
  ],
  narrow: [SCORE],
  wide: [
    SCORE,
    ...Array.from({ length: 13 }, (_, copy) => MIXED.map((column) => ({ ...column, name: `${column.name}_${copy}` })))
      .flat()
      .slice(0, 98),
  ],
  json: [SCORE, { name: 'document', type: 'json', value: DOCUMENT }],
  largeText: [SCORE, { name: 'body', type: 'longText', value: 'repeat(h, 160)' }],
} satisfies Record<string, Column[]>

interface Drift {
  count: number
  /** SQL that picks `count` rows. */
  where: string
}

function clustered(rows: number, count: number): Drift {
  const first = Math.floor(rows / 2)
  return { count, where: `n between ${first} and ${first + count - 1}` }
}

/** One row in each of `count` equal stretches, at an irregular place, so as not to fall in step with any grid. */
function scattered(rows: number, count: number): Drift {
  const step = Math.floor(rows / count)
  const place = `(n - 1) % ${step}`
  return { count, where: `n <= ${step * count} and ${place} = (n - 1 - ${place}) * 7919 % 1000003 % ${step}` }
}

const thousandAtMost = (rows: number) => Math.min(1000, Math.ceil(rows / 10))

const DRIFTS = {
  none: () => ({ count: 0, where: '1 = 0' }),
  one: (rows) => clustered(rows, 1),
  clustered: (rows) => clustered(rows, thousandAtMost(rows)),
  scattered: (rows) => scattered(rows, thousandAtMost(rows)),
  percent: (rows) => scattered(rows, Math.ceil(rows / 100)),
  all: (rows) => ({ count: rows, where: '1 = 1' }),
} satisfies Record<string, (rows: number) => Drift>

export function driftedRows({ drift, rows, tables }: Dataset): number {
  return DRIFTS[drift](rows).count * tables
}

export function tableNames({ tables }: Dataset): string[] {
  return tables === 1 ? ['orders'] : Array.from({ length: tables }, (_, index) => `orders_${index + 1}`)
}

export function columnNames(dataset: Dataset): string[] {
  return columnsOf(dataset).map(({ name }) => name)
}

function columnsOf({ key, columns }: Dataset): Column[] {
  return [...KEYS[key], ...COLUMN_SETS[columns]]
}

/** MySQL has no series of numbers, but can number the elements of a JSON array. */
const mysqlSeries = (length: number) =>
  `json_table(concat('[', repeat('0,', ${length - 1}), '0]'), '$[*]' columns (i for ordinality))`

/** MySQL copies and sorts an insert's rows on disk, so a large table is filled in several steps. */
const MYSQL_STEP = 2_000_000

/** Selects `n` and `h`. */
const NUMBERED_ROWS: Record<Engine, (rows: number, skipped: number) => string> = {
  postgres: (rows) => `select n, encode(sha256(n::text::bytea), 'hex') h from generate_series(1::bigint, ${rows}) n`,
  mysql: (rows, skipped) => `
    select n, sha2(n, 256) h from (
      select cast((high.i - 1) * 1000 + low.i${skipped ? ` + ${skipped}` : ''} as signed) n
      from ${mysqlSeries(Math.ceil(rows / 1000))} high, ${mysqlSeries(1000)} low
    ) series where n <= ${skipped + rows}`,
  clickhouse: (rows) => `select toInt64(number) n, lower(hex(SHA256(toString(n)))) h from numbers(1, ${rows})`,
}

export function creationSql(engine: Engine, dataset: Dataset, table: string): string[] {
  const { key, drift, rows, isShuffled } = dataset
  const columns = columnsOf(dataset).map(({ name, type, value, nullable }) => {
    const base = TYPES[type][engine]
    const declared = engine === 'clickhouse' && nullable ? `Nullable(${base})` : base
    const sql = typeof value === 'string' ? value : value[engine]
    return {
      definition: `${name} ${declared}${nullable ? '' : ' not null'}`,
      // MySQL converts on insert, and cannot cast to most of its types.
      value: engine === 'mysql' ? sql : `cast(${sql} as ${declared})`,
    }
  })
  const definitions = columns.map(({ definition }) => definition).join(', ')
  const keyList = key === 'none' || key === 'unindexed' ? '' : KEYS[key].map(({ name }) => name).join(', ')

  // The limit keeps the subquery from being merged, which would compute `h` anew at each use.
  const insert = (count: number, skipped = 0) => `
    insert into ${table} select ${columns.map(({ value }) => value).join(', ')}
    from (
      select n, h, case when ${DRIFTS[drift](rows).where} then 1 else 0 end drifted
      from (${NUMBERED_ROWS[engine](count, skipped)}) numbered limit ${count}
    ) seeds`

  return {
    postgres: [
      `create table ${table} (${definitions})`,
      insert(rows) + (isShuffled ? ' order by h' : ''),
      ...(keyList ? [`alter table ${table} add primary key (${keyList})`] : []),
      `vacuum (freeze, analyze) ${table}`,
    ],
    mysql: [
      `create table ${table} (${definitions}${keyList && `, primary key (${keyList})`})`,
      // InnoDB fills its pages only when rows come in key order.
      ...Array.from({ length: Math.ceil(rows / MYSQL_STEP) }, (_, step) => step * MYSQL_STEP).map(
        (skipped) => `${insert(Math.min(MYSQL_STEP, rows - skipped), skipped)} order by 1, 2`,
      ),
      `analyze table ${table}`,
    ],
    clickhouse: [
      `create table ${table} (${definitions}) engine MergeTree order by (${keyList})`,
      insert(rows),
      // Otherwise merges would run during the measurements.
      `optimize table ${table} final`,
    ],
  }[engine]
}
