import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { startClickHouse } from '../../../scripts/servers/clickhouse.js'
import { runOnce } from '../../../scripts/servers/connection.js'
import type { Server } from '../../../scripts/servers/server.js'
import { compare, compareTable, errorOf, keysOf } from '../../support/compare.js'
import { createDatabase, type Database } from '../../support/databases.js'
import { newPath } from '../file/files.js'

const clickhouse = (...statements: string[]) => createDatabase('clickhouse', ...statements)

/** Each insert stays a part of its own. */
const unmerged = (name: string, definition: string, ...inserts: string[]): string[] => [
  `create table ${name} ${definition}`,
  `system stop merges ${name}`,
  ...inserts.map((rows) => `insert into ${name} values ${rows}`),
]

test('the same stored bytes under another type are another value', async () => {
  const create = (columns: string, row: string) =>
    clickhouse(`create table t (id Int8, ${columns}) engine = Memory`, `insert into t values (1, ${row})`)
  const source = await create(
    "d Decimal(9, 1), i Int32, e Enum8('a' = 1), at DateTime64(3), wall DateTime('UTC')",
    "7.5, -1, 'a', '1970-01-02 00:00:00', '2024-03-01 09:00:00'",
  )
  const target = await create(
    "d Decimal(9, 2), i UInt32, e Enum8('b' = 1), at DateTime64(6), wall DateTime('Asia/Tokyo')",
    "0.75, 4294967295, 'b', '1970-01-01 00:01:26.4', '2024-03-01 09:00:00'",
  )

  const { changedRows } = await compareTable(source, target)

  expect(changedRows?.[0]?.columns.map(({ name }) => name)).toEqual(['d', 'i', 'e', 'at', 'wall'])
})

test('materialized, alias and nested columns are compared, and ephemeral ones are not', async () => {
  const create = (v: number) =>
    clickhouse(
      `create table t (id Int8, e Int8 ephemeral, m Int8 materialized e, a Int8 alias m + 1, n Nested(x Int8)) order by id`,
      `insert into t (id, e, n.x) values (1, ${v}, [${v}])`,
    )

  const { changedRows } = await compareTable(await create(1), await create(2))

  expect(changedRows?.[0]?.columns.map(({ name }) => name)).toEqual(['m', 'a', 'n.x'])
})

test('each merging engine is read as FINAL shows it', async () => {
  const engines = {
    replacing: [
      'ReplacingMergeTree(version, gone)',
      '(1, 5, 1, 1, 0), (2, 5, 1, 1, 0)',
      '(1, 7, 1, 2, 0), (2, 5, 1, 2, 1)',
    ],
    collapsing: [
      'CollapsingMergeTree(sign)',
      '(1, 5, 1, 1, 0), (2, 5, 1, 1, 0)',
      '(1, 5, -1, 1, 0), (2, 5, -1, 1, 0)',
      '(1, 7, 1, 1, 0)',
    ],
    versioned: ['VersionedCollapsingMergeTree(sign, version)', '(1, 5, 1, 1, 0)', '(1, 7, 1, 2, 0), (1, 5, -1, 1, 0)'],
    summing: ['SummingMergeTree(v)', '(1, 5, 1, 1, 0), (2, 5, 1, 1, 0)', '(1, 2, 1, 1, 0), (2, -5, 1, 1, 0)'],
    aggregating: ['AggregatingMergeTree', '(1, 5, 1, 1, 0)', '(1, 2, 1, 1, 0)'],
    coalescing: ['CoalescingMergeTree(v)', '(1, 5, 1, 1, 0)', '(1, 7, 1, 1, 0)'],
  }
  const others = 'sign Int8, version UInt8, gone UInt8'
  const source = await clickhouse(
    ...Object.entries(engines).flatMap(([name, [engine, ...inserts]]) => {
      const type = name === 'aggregating' ? 'SimpleAggregateFunction(sum, Int64)' : 'Int64'
      const lenient = name === 'aggregating' ? 'settings allow_dimensions_outside_sorting_key = 1' : ''
      return unmerged(name, `(id Int8, v ${type}, ${others}) engine = ${engine} order by id ${lenient}`, ...inserts)
    }),
  )
  const target = await clickhouse(
    ...Object.keys(engines).map((name) => `create table ${name} engine = Memory as select 1 as id, 7 as v`),
  )

  const { tables } = await compare(source, target, { table: '*', include: 'v' })

  expect(Object.fromEntries(tables.map(({ name, result, error }) => [name, error ?? result]))).toEqual(
    Object.fromEntries(Object.keys(engines).map((name) => [name, 'match'])),
  )
})

test.each(['sums', 'sums_view'])(
  'a row of %s stays while any of its sums is not zero, compared or not',
  async (table) => {
    const database = await clickhouse(
      ...unmerged(
        'sums',
        '(id Int8, a Int64, b Int64) engine = SummingMergeTree order by id',
        '(1, 5, 1), (2, 5, 0)',
        '(1, -5, 1), (2, -5, 0)',
      ),
      'create view sums_view as select * from sums',
      'create table merged engine = Memory as select 1 as id, 0 as a',
    )

    expect(await compareTable(database, database, { table, 'target-table': 'merged', include: 'a' })).toMatchObject({
      result: 'match',
      sourceRows: 1,
    })
  },
)

describe('replaced rows', () => {
  let database: Database
  const against = (table: string, options: Parameters<typeof compareTable>[2]) =>
    compareTable(database, database, { table, 'target-table': 'newest', ...options })

  beforeAll(async () => {
    // Each row's newer version lies in another partition, and has another value under the skip index.
    const columns = 'id Int8, day Int8, state String, index by_state state type set(0) granularity 1'
    const definition = `(${columns}) engine = ReplacingMergeTree partition by day order by id`
    database = await clickhouse(
      ...unmerged('versions', definition, "(1, 1, 'open'), (2, 1, 'open')", "(1, 2, 'done')"),
      'create view through_view as select * from versions',
      "create table through_merge (id Int8, day Int8, state String) engine = Merge(currentDatabase(), '^versions$')",
      ...unmerged('newest', '(id Int8, day Int8, state String) order by id', "(1, 2, 'done'), (2, 1, 'open')"),
    )
  })

  test.each(['versions', 'through_view', 'through_merge'])(
    'stay replaced in %s, whatever the filter',
    async (table) => {
      for (const [where, sourceRows] of Object.entries({ true: 2, 'day = 1': 1, "state = 'open'": 1 })) {
        expect(await against(table, { where }), where).toMatchObject({ result: 'match', sourceRows })
      }
    },
  )

  test.each(['versions', 'through_view'])("stay replaced in the report's query of %s", async (table) => {
    const { queries } = await against(table, { key: 'day', 'target-where': 'day = 2' })

    expect(await database.query(queries?.source as string)).toEqual([['2', '1', 'open']])
  })
})

test('rows that a lightweight delete has masked are gone', async () => {
  const create = (...more: string[]) =>
    clickhouse('create table t (id Int8) order by id', 'insert into t values (1), (2)', ...more)

  expect(keysOf(await compareTable(await create(), await create('delete from t where id = 2')))).toEqual({
    missing: ['2'],
  })
})

test('a view may hold constants, and columns of no type', async () => {
  const create = (v: number) =>
    clickhouse(
      `create view t as select number as id, null as nothing, [] as empty, () as unit, toIntervalDay(${v}) as v from numbers(2)`,
    )

  const { changedRows } = await compareTable(await create(1), await create(2))

  expect(changedRows).toEqual(['0', '1'].map((id) => ({ key: [id], columns: [{ name: 'v' }] })))
})

test('JSON that holds local times meets only its own type', async () => {
  const create = (zone: string, hours: string[]) =>
    clickhouse(
      `create table t (id Int8, v JSON(at DateTime('${zone}'))) engine = Memory`,
      `insert into t values ${hours.map((hour, id) => `(${id}, '{"at":"2024-03-01 ${hour}:00:00"}')`)}`,
    )
  const source = await create('Asia/Tokyo', ['09', '09'])

  expect(keysOf(await compareTable(source, await create('Asia/Tokyo', ['09', '18'])))).toEqual({ changed: ['1'] })
  expect(errorOf(await compare(source, await create('UTC', ['09', '09'])))).toMatch(/column "v" cannot be compared/)
})

describe('JSON in a session that is not in UTC', () => {
  const statements = [
    'create table t (id Int8, flat JSON, deep JSON, listed Array(JSON), timeless JSON) engine = Memory',
    `insert into t select 1, '{"at":"2024-03-01 09:00:00"}' as at, concat('{"in":[', at, ']}'), [at], '{"a":1}'`,
  ]
  let server: Server
  let inTokyo: string
  let inUtc: Database
  beforeAll(async () => {
    server = await startClickHouse({ users: { tokyo: { password: '', profile: { session_timezone: 'Asia/Tokyo' } } } })
    inTokyo = Object.assign(new URL(server.url), { username: 'tokyo' }).href
    await runOnce('clickhouse', inTokyo, ...statements)
    inUtc = await clickhouse(...statements)
  })
  afterAll(() => server.stop())

  test.each(['flat', 'deep', 'listed'])('is refused where it holds a time, which prints alike: %s', async (include) => {
    const report = await compare(inTokyo, inUtc, { include })
    expect(errorOf(report) ?? report.result).toMatch(
      new RegExp(`^source: column "${include}" .*session_timezone.*\\.$`),
    )
  })

  test.each(['flat', 'listed'])('is neither saved in a fingerprint nor held against one: %s', async (include) => {
    const path = newPath('json')
    const saving = { include, 'save-fingerprint': path }
    expect(errorOf(await compare(inTokyo, undefined, saving))).toContain('session_timezone')
    await compareTable(inUtc, undefined, saving)
    expect(errorOf(await compare(inTokyo, path, { include }))).toContain('session_timezone')
    expect((await compareTable(inUtc, path, { include })).result).toBe('match')
  })

  test('is compared where it holds none', async () => {
    expect((await compareTable(inTokyo, inUtc, { include: 'timeless' })).result).toBe('match')
  })

  test('shows its other instant to an account in UTC', async () => {
    expect(keysOf(await compareTable(server, inUtc, { include: 'flat' }))).toEqual({ changed: ['1'] })
  })

  test('meets the text that it was made from', async () => {
    const text = await createDatabase('postgres', `create table t as select 1 id, '{"at":"2024-03-01 09:00:00"}' flat`)
    expect((await compareTable(inTokyo, text, { include: 'flat' })).result).toBe('match')
  })
})

test('the order of a Map counts only where a key has several values', async () => {
  const pairs = [
    ["map('a', 1, 'b', 2)", "map('b', 2, 'a', 1)"],
    ["map('a', 1, 'a', 2)", "map('a', 2, 'a', 1)"],
    ["map('a', 2, 'a', 1)", "map('a', 2, 'a', 1)"],
    ["map('b', 2, 'a', 1, 'a', 1)", "map('a', 1, 'a', 1, 'b', 2)"],
  ]
  const create = (side: number) =>
    clickhouse(
      'create table t (id Int8, v Map(String, Int8)) engine = Memory',
      `insert into t values ${pairs.map((pair, id) => `(${id}, ${pair[side]})`)}`,
    )

  expect(keysOf(await compareTable(await create(0), await create(1)))).toEqual({ changed: ['1'] })
})

test('days past 2299 meet those of another engine', async () => {
  const source = await clickhouse(
    `create table t engine = Memory as select number id, toDate32(0) + 200000 d, toDateTime64(2e10, 0, 'UTC') at from numbers(3)`,
  )
  const target = await createDatabase(
    'postgres',
    'create table t (id int, d date, at timestamptz)',
    `insert into t values (0, '2517-08-01', to_timestamp(2e10)), (1, '2299-12-31', to_timestamp(2e10)),
      (2, '2517-08-01', '2299-12-31 23:59:59Z')`,
  )

  expect(keysOf(await compareTable(source, target))).toEqual({ changed: ['1', '2'] })
})

test.each(['Europe/Paris', '+01:00'])(
  'an instant that %s moves past the year 9999 is not its last second',
  async (zone) => {
    const source = await clickhouse(
      "create table t (id Int8, at DateTime64(0, 'UTC')) engine = Memory",
      "insert into t values (1, '9999-12-31 22:59:59'), (2, '9999-12-31 23:59:59')",
    )
    const target = await createDatabase(
      'postgres',
      "create table t as select generate_series(1, 2) id, timestamp '9999-12-31 23:59:59' as at",
    )

    expect(keysOf(await compareTable(source, target, { 'time-zone': zone }))).toEqual({ changed: ['2'] })
  },
)
