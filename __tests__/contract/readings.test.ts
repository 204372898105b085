import { join } from 'node:path'
import { expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { type Engine, isMariaDb } from '../support/databases.js'
import { refusal } from '../support/repair.js'
import { tableOn } from './cross.js'

type Column = [engine: Engine, type: string, ...values: string[]]
const DAYS = [`'2024-03-10'`, `'1999-12-31'`, `'2024-03-01'`]
const MIDNIGHTS = [`'2024-03-10 00:00:00'`, `'1999-12-31 00:00:00'`, `'2024-03-01 00:00:01'`]

/** The last values differ, and all others are equal. */
const PAIRS: [Column, Column][] = [
  [
    ['mysql', 'bit(4)', '5', '0', 'null', '1'],
    ['postgres', 'varbit', `'0101'`, `'0000'`, 'null', `'1'`],
  ],
  [
    ['mysql', 'bit(64)', '18446744073709551615', '1'],
    ['postgres', 'bit(64)', '(-1)::int8::bit(64)', '2::bit(64)'],
  ],
  [
    ['mysql', `set('a','é b','c')`, `'a,é b,c'`, `''`, `'c'`, 'null', `'a,c'`],
    ['postgres', 'text[]', `'{a,é b,c}'`, `'{}'`, `'{c}'`, 'null', `'{"a,c"}'`],
  ],
  [
    ['mysql', `set('a','b')`, `'a,b'`, `''`],
    ['clickhouse', 'Array(String)', `['a','b']`, `['']`],
  ],
  [
    ['mysql', 'time(3)', `'-838:00:00'`, `'00:00:10.5'`, 'null', `'06:15:00'`],
    ['postgres', 'interval', `'-838:00:00'`, `'10.5 seconds'`, 'null', `'1 day 06:15:00'`],
  ],
  [
    ['postgres', 'date', ...DAYS],
    ['mysql', 'datetime(3)', ...MIDNIGHTS],
  ],
  [
    ['mysql', 'date', ...DAYS],
    ['clickhouse', `DateTime('UTC')`, ...MIDNIGHTS],
  ],
  [
    ['clickhouse', 'Date32', ...DAYS],
    ['postgres', 'timestamp', ...MIDNIGHTS],
  ],
  [
    ['postgres', 'date', ...DAYS],
    ['postgres', 'timestamp', ...MIDNIGHTS],
  ],
  [
    ['postgres', 'inet', `'192.0.2.1'`, `'2001:db8::1'`, 'null', `'192.0.2.2/24'`],
    ['clickhouse', 'Nullable(IPv6)', `'192.0.2.1'`, `'2001:db8::1'`, 'null', `'192.0.2.2'`],
  ],
  [
    ['postgres', 'cidr', `'192.0.2.1'`, `'10.0.0.0/8'`],
    ['clickhouse', 'IPv4', `'192.0.2.1'`, `'10.0.0.0'`],
  ],
  [
    [isMariaDb ? 'mysql' : 'clickhouse', isMariaDb ? 'inet4' : 'IPv4', `'192.0.2.1'`, `'192.0.2.2'`],
    ['clickhouse', 'IPv6', `'192.0.2.1'`, `'::192.0.2.2'`],
  ],
  [
    ['postgres', 'interval', `'1 day'`, `'2 days'`],
    ['clickhouse', 'String', `'1 day'`, `'48:00:00'`],
  ],
  [
    ['postgres', 'int4range', `'[1,2]'`, 'null', `'empty'`],
    ['mysql', 'text', `'[1,3)'`, 'null', `''`],
  ],
  [
    ['clickhouse', 'Array(Int8)', '[1,2]', '[]'],
    ['mysql', 'text', `'[1,2]'`, `''`],
  ],
  [
    ['mysql', 'point', 'point(0, 0)', 'point(0, 1)'],
    ['postgres', 'bytea', `'\\x0000000001010000${'0'.repeat(34)}'`, `'\\x00'`],
  ],
]

const create = ([engine, type, ...values]: Column) =>
  tableOn(
    engine,
    `id int primary key, v ${type}`.replace(engine === 'clickhouse' ? ' primary key' : '', ''),
    ...values.map((value, at) => `${at}, ${value}`),
  )

test.for(PAIRS.map((pair) => [pair.map(([engine, type]) => `${engine} ${type}`).join(' with '), pair] as const))(
  '%s',
  async ([, [one, other]]) => {
    const [source, target] = [await create(one), await create(other)]
    const options = { 'time-zone': 'UTC', 'show-values': true }
    const table = await compareTable(source, target, options)
    expect(keysOf(table)).toEqual({ changed: [String(one.length - 3)] })
    expect(table.changedColumns?.[0]?.examples).toHaveLength(1)
    expect(await compareTable(target, source, { ...options, key: 'v', recheck: '1ms' })).toMatchObject({
      changed: { count: 0 },
      missing: { count: 1 },
      extra: { count: 1 },
    })
  },
)

test('a fingerprint meets a side that is converted, and is never converted itself', async () => {
  const [days, midnights] = [
    await create(['mysql', 'date', DAYS[0]]),
    await create(['postgres', 'timestamp', MIDNIGHTS[0]]),
  ]
  const path = join(temporaryFolder(), 't.json')
  await compareTable(midnights, undefined, { 'save-fingerprint': path })
  expect((await compareTable(path, days)).result).toBe('match')
  await compareTable(days, undefined, { 'save-fingerprint': path })
  expect(errorOf(await compare(path, midnights))).toMatch(/would have to be converted/)
})

test('a repair does not cut a time to its day', async () => {
  const [source, target] = [
    await create(['postgres', 'timestamp', ...MIDNIGHTS]),
    await create(['postgres', 'date', ...DAYS]),
  ]
  expect(await refusal(source, target)).toMatch(/no statement converts it back/)
})

test('one run names every column that cannot be compared, with lines that settle them', async () => {
  const source = await tableOn(
    'mysql',
    'id int, `a b` int, f double, at datetime, g point, raw blob',
    `1, 7, 0.5, '2024-01-01', point(1, 2), 'x'`,
  )
  const target = await tableOn(
    'postgres',
    'id int, "a b" text, f numeric, at timestamptz, g point, raw int',
    `1, '7', 0.5, '2024-01-01 00:00+00', '(1,2)', 78`,
  )
  const error = errorOf(await compare(source, target)) as string
  expect(error.match(/cannot be compared/g)).toHaveLength(5)
  const options: Record<string, string> = {}
  for (const [, name, value] of error.matchAll(/^ {2}Add ([\w-]+): (.*)/gm))
    options[name] = `${options[name] ?? ''}${value}\n`
  expect((await compareTable(source, target, options)).result).toBe('match')
})
