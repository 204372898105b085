import { describe, expect, test } from 'vitest'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { ENGINES } from '../support/databases.js'
import { PAIRS, tableOn } from './cross.js'

describe.for(PAIRS)('%s against %s', ([from, to]) => {
  const EVERYDAY = {
    postgres: 'id bigint primary key, ok boolean, n numeric, f float8, s text, d date, u uuid',
    mysql:
      'id int primary key, ok tinyint(1), n decimal(12,4), f double, s varchar(9) charset utf8mb4, d date, u char(36)',
    clickhouse: 'id UInt32, ok Bool, n Decimal(10,2), f Float64, s Nullable(String), d Date32, u UUID',
  }
  const rows = (...more: string[]) =>
    [`1, true, 7.5, 1e300, 'é😀'`, '2, false, -0.25, 0.1, null', ...more].map(
      (row) => `${row}, '2025-02-28', '00000000-0000-0000-0000-00000000000A'`,
    )

  test('everyday values match, and the smallest changes do not', async () => {
    const source = await tableOn(from, EVERYDAY[from], ...rows('3, true, 100, 0.5, null', `4, true, 0, 0.5, 'a'`))
    const target = await tableOn(to, EVERYDAY[to], ...rows(`3, true, 100, 0.5, ''`, `4, true, 0, 0.5000001, 'a'`))
    expect((await compareTable(source, target, { where: 'id < 3' })).result).toBe('match')
    expect(keysOf(await compareTable(target, source))).toEqual({ changed: ['3', '4'] })
    for (const key of ['id', 'u, ok, d, n', 'f, s']) {
      const { changed, missing } = await compareTable(source, target, { key, 'segment-size': 2 })
      expect(Number(changed.count) + Number(missing.count)).toBe(2)
    }
  })

  test('JSON is compared as a value', async () => {
    const columns = {
      postgres: 'k char(6), j jsonb',
      mysql: 'k char(6), j json',
      clickhouse: 'k FixedString(6), j String',
    }
    const source = await tableOn(from, columns[from], `'ab', '{"zz":1.0,"b":[1,"é"]}'`, `'cd', '[9007199254740993]'`)
    const target = await tableOn(to, columns[to], `'ab', '{"b":[1, "é"],"zz":1}'`, `'cd', '[9007199254740992]'`)
    expect(keysOf(await compareTable(source, target, { key: 'k' }))).toEqual({ changed: ['cd'] })
    expect(await compareTable(source, target)).toMatchObject({ missing: { count: 1 }, extra: { count: 1 } })
  })
})

test('precision is not cut to the weaker side', async () => {
  const source = await tableOn(
    'postgres',
    'id int, at timestamptz, f float8',
    `1, '2024-03-01 09:00:00.12+00', 0.5`,
    `2, '2024-03-01 09:00:00.120001+00', 0.5`,
    `3, '2024-03-01 09:00:00.12+00', 0.1`,
  )
  const target = await tableOn(
    'clickhouse',
    `id Int32, at DateTime64(3, 'Asia/Tokyo'), f Float32`,
    ...['0.5', '0.5', '0.1'].map((f, index) => `${index + 1}, '2024-03-01 18:00:00.120', ${f}`),
  )
  expect(keysOf(await compareTable(source, target))).toEqual({ changed: ['2', '3'] })
})

test('a boolean equals 1, but not 2', async () => {
  const source = await tableOn('postgres', 'id int, ok boolean', '1, true', '2, true')
  const target = await tableOn('mysql', 'id int, ok tinyint(1)', '1, 1', '2, 2')
  expect(keysOf(await compareTable(source, target))).toEqual({ changed: ['2'] })
})

test('a UUID meets its 16 bytes', async () => {
  const source = await tableOn('postgres', 'id uuid', `'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'`)
  const target = await tableOn('mysql', 'id binary(16)', `x'a0eebc999c0b4ef8bb6d6bb9bd380a11'`)
  expect((await compareTable(source, target)).result).toBe('match')
})

test.for([
  ['int', 'text', /source-expr: t.v="v"::text$/],
  ['bytea', 'text', /source-expr: /],
  ['int[]', 'json', /source-expr: .*\n.*target-expr: /],
  ['point', 'point', /postgres's point in the source and mysql's point in the target/],
  ['numeric', 'double', /give the column a tolerance/],
  ['timestamptz', 'datetime', /Set time-zone/],
] as const)('%s against %s is an error before any scan', async ([ours, theirs, wayOut]) => {
  const [source, target] = [
    await tableOn('postgres', `id int, v ${ours}`),
    await tableOn('mysql', `id int, v ${theirs}`),
  ]
  // Any scan would fail on this filter, with another message.
  const error = errorOf(await compare(source, target, { where: 'no_such_column' }))
  expect(error).toMatch(/column "v" cannot be compared/)
  expect(error).toMatch(wayOut)
})

describe.for(ENGINES)('the instants of %s against wall clocks', (engine) => {
  const [WINTER, SUMMER] = [1704110400, 1719835200]
  const [type, instant] = {
    postgres: ['timestamptz', 'to_timestamp'],
    mysql: ['timestamp(3) null', 'from_unixtime'],
    clickhouse: [`DateTime('Asia/Tokyo')`, 'toDateTime'],
  }[engine]

  test('meet in the zone that time-zone names', async () => {
    const source = await tableOn(
      engine,
      `id int, at ${type}`,
      `1, ${instant}(${WINTER})`,
      `2, ${instant}(${SUMMER})`,
      `3, ${instant}(${SUMMER})`,
      `4, ${instant}(${SUMMER})`,
    )
    const target = await tableOn(
      'postgres',
      'id int, at timestamp',
      `1, '2024-01-01 13:00'`,
      `2, '2024-07-01 14:00'`,
      `3, '2024-07-01 08:30'`,
      `4, '2024-07-01 12:00'`,
    )
    const outcome = async (zone: string) => {
      const report = await compare(source, target, { 'time-zone': zone })
      return errorOf(report) ?? report.tables[0]?.changed.keys.join()
    }
    expect(await outcome('UTC')).toBe('1,2,3')
    expect(await outcome('+01:00')).toBe('2,3,4')
    expect(await outcome('-03:30')).toBe('1,2,4')
    // A MySQL server knows named zones only once its tables of them are loaded.
    expect(await outcome('Europe/Paris')).toMatch(engine === 'mysql' ? /^3,4$|Load its time zone tables/ : /^3,4$/)
    expect(await outcome('Mars/Olympus')).toMatch(/zone/i)
  })
})
