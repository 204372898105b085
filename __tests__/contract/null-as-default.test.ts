import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, ENGINES } from '../support/databases.js'
import { repair } from '../support/repair.js'
import { tableOn } from './cross.js'

const ALLOW = { 'allow-null-as-default': true }
const zeroDates = (columns: string, rows: string) =>
  createDatabase('mysql', `set sql_mode = ''`, `create table t (${columns})`, `insert into t values ${rows}`)

describe.for(ENGINES)('NULL on %s', (engine) => {
  const nullable = (...types: string[]) =>
    types.map((type, at) => `c${at} ${engine === 'clickhouse' ? `Nullable(${type})` : type}`).join()

  test.for(['postgres', 'clickhouse'] as const)(
    'equals the zero value of a column on %s that holds none',
    async (to) => {
      const types = ['text', 'int', 'double precision', 'date']
      const source = await tableOn(
        engine,
        `id int, ${nullable(...types)}`,
        '1, null, null, null, null',
        `2, '', 0, 0, '1970-01-01'`,
        `3, 'x', null, null, null`,
        '4, null, null, null, null',
      )
      const target = await tableOn(
        to,
        `id int, ${types.map((type, at) => `c${at} ${type} not null`)}`,
        ...[1, 2, 3, 4].map((id) => `${id}, '', ${Number(id === 4)}, 0, '1970-01-01'`),
      )
      const table = await compareTable(source, target, ALLOW)
      expect([keysOf(table), table.qualifiers]).toEqual([
        { changed: ['3', '4'] },
        [expect.stringMatching(/^NULL as default in .*c0, c1, c2, c3$/)],
      ])
      expect(keysOf(await compareTable(target, source, ALLOW))).toEqual({ changed: ['3', '4'] })
      expect((await compareTable(source, target, { ...ALLOW, where: 'id < 3', check: 'checksums' })).result).toBe(
        'match',
      )
      for (const shows of [false, true]) {
        const { changedColumns = [] } = await compareTable(source, target, { 'show-values': shows })
        const pointed = changedColumns.filter((column) => column.isNullAgainstDefault).map(({ name }) => name)
        expect(pointed.sort()).toEqual(['c2', 'c3'])
      }
    },
  )

  test('in a key is counted with its default', async () => {
    const rest = Array.from({ length: 30 }, (_, at) => `${at - 15 || 99}`)
    const source = await tableOn(engine, nullable('int'), 'null', ...rest)
    if (engine !== 'clickhouse') await source.run('create index i on t (c0)')
    const target = await tableOn('postgres', 'c0 int primary key', '0', ...rest)
    const options = { ...ALLOW, key: 'c0', 'segment-size': 2 }
    for (const more of [{}, { slice: '1/2' }, { slice: '2/2' }])
      expect((await compareTable(source, target, { ...options, ...more })).result).toBe('match')
    await source.run('insert into t values (0)')
    const table = await compareTable(source, target, { ...options, recheck: '1ms' })
    expect(keysOf(table)).toEqual({ changed: ['0'] })
    expect(await source.query(table.queries?.source?.replace(/;$/, '') as string)).toHaveLength(2)
  })
})

test('NULL is no default where both sides can hold it', async () => {
  const [source, target] = [
    await tableOn('postgres', 'id int, v int', '1, null'),
    await tableOn('mysql', 'id int, v int', '1, 0'),
  ]
  expect((await compareTable(source, target, ALLOW)).result).toBe('drift')
})

test('NULL equals a zero date, and no other', async () => {
  const source = await zeroDates(
    'id int, d date, at datetime not null',
    `(1, 0, 0), (2, null, 0), (3, '0007-05-06', 0), (4, 0, 0)`,
  )
  const target = await tableOn(
    'postgres',
    'id int primary key, d date, at timestamp',
    ...[1, 2, 3].map((id) => `${id}, null, null`),
    `4, '1970-01-01', null`,
  )
  expect(keysOf(await compareTable(source, target, ALLOW))).toEqual({ changed: ['3', '4'] })
  await repair(source, target, ALLOW)
  expect(await target.query('select d, at from t where id = 4')).toEqual([[null, null]])
})

test('the default of an instant is the start of 1970 in UTC, in any time-zone', async () => {
  const source = await tableOn('postgres', 'id int, at timestamp', '1, null')
  const target = await tableOn('clickhouse', 'id int, at DateTime', '1, 0')
  for (const zone of ['UTC', 'Asia/Tokyo', '-03:30'])
    expect((await compareTable(source, target, { ...ALLOW, 'time-zone': zone })).result).toBe('match')
})

test('a repair writes the default only where NULL cannot be stored', async () => {
  const source = await tableOn(
    'postgres',
    'id int primary key, s text, a int[], n int not null, free int',
    '1, null, null, 0, null',
    '2, null, null, 0, null',
  )
  const target = await tableOn(
    'postgres',
    'id int primary key, s text not null, a int[] not null, n int, free int',
    `1, 'x', '{1}', null, 1`,
  )
  await repair(source, target, ALLOW)
  expect(await target.query('select * from t where id = 2')).toEqual([['2', '', '{}', '0', null]])
})

test("a file's empty cell equals the default, and a fingerprint cannot say", async () => {
  const [csv, saved] = ['t.csv', 't.json'].map((name) => join(temporaryFolder(), name))
  writeFileSync(csv, 'id,n\n1,\n2,\n')
  const target = await tableOn('clickhouse', 'id int, n int', '1, 0', '2, 1')
  expect(keysOf(await compareTable(csv, target, ALLOW))).toEqual({ changed: ['2'] })
  await compareTable(target, undefined, { 'save-fingerprint': saved })
  expect(errorOf(await compare(saved, target, ALLOW))).toMatch(/allow-null-as-default needs rows/)
})
