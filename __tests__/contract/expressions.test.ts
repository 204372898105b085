import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { repeatCommand } from '../../src/run/command.js'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { asClickHouseUser, createDatabase, ENGINES } from '../support/databases.js'
import { refusal, repair } from '../support/repair.js'
import { tableOn } from './cross.js'

const ids = Array.from({ length: 40 }, (_, index) => index + 1)

describe.for(ENGINES)('expressions on %s', (engine) => {
  const columns = engine === 'clickhouse' ? 'id Int32, v Int32' : 'id int primary key, v int'

  test.for(['postgres', engine] as const)('serve as values and as keys, against %s', async (other) => {
    const source = await tableOn(engine, columns, ...ids.map((id) => `${id}, ${id}`))
    const target = await tableOn(
      other,
      other === engine ? columns : 'id int primary key, v int',
      ...ids.map((id) => `${100 - id}, ${id === 7 ? 0 : id * 2}`),
    )
    for (const size of [2, 10_000]) {
      const options = { 'source-expr': 'id=100 - id\nv=coalesce(v, 0) * 2 -- doubled', 'segment-size': size }
      const table = await compareTable(source, target, { ...options, 'show-values': true })
      expect(keysOf(table)).toEqual({ changed: ['93'] })
      expect(table.changedColumns).toMatchObject([{ name: 'v', sourceSum: '14' }])
      expect(table.qualifiers).toContain('source reads id as 100 - id')
      expect(await source.query(table.queries?.source?.replace(/;$/, '') as string)).toEqual([['93', '14']])
      expect((await compareTable(source, target, { ...options, tolerance: 'v=14' })).result).toBe('match')
    }
  })

  test('may supply a column, and keys that they merge are counted', async () => {
    const source = await tableOn(engine, columns, '1, 5', '2, 5')
    const target = await tableOn('postgres', 'id int, v int, w int', '1, 5, 6', '2, 5, 7')
    expect(keysOf(await compareTable(source, target, { 'source-expr': 't.w=v + 1' }))).toEqual({ changed: ['2'] })
    const one = await tableOn('postgres', 'id int, v int', '1, 5')
    expect(keysOf(await compareTable(source, one, { 'source-expr': 'id=1' }))).toEqual({ changed: ['1'] })
    expect(errorOf(await compare(source, one, { 'source-expr': 'x=1' }))).toMatch(
      /No column matches "x" in source-expr/,
    )
  })

  test('give one value for each row, and stay within their brackets', async () => {
    const [source, target] = [await tableOn(engine, columns, '1, 1'), await tableOn(engine, columns, '1, 2')]
    const own = { postgres: ['generate_series(1, 2)'], mysql: [], clickhouse: ['arrayJoin([2])', 'v + 1 as id'] }[
      engine
    ]
    for (const sql of ['max(v)', 'v; select 1', 'v) from t --', 'v /*', "v || '", '(v', 'nothing', ...own]) {
      expect(errorOf(await compare(source, target, { 'source-expr': `v=${sql}` })) ?? sql).toMatch(
        /source-expr for "v" is refused/,
      )
    }
    expect(errorOf(await compare(source, source, { 'source-expr': 'v=v + 0' }))).toMatch(/very same table/)
  })
})

test('MySQL tells the type of every kind of expression', async () => {
  const pairs = [
    ['numeric', '1.50', 'id * 1.5'],
    ['float8', '0.1', 'id * 1e-1'],
    ['text', `'é'`, `convert('é' using latin1)`],
    ['bytea', `'\\x00ff'`, `unhex('00ff')`],
    ['date', `'2024-01-10'`, `date('2024-01-10 10:00:00')`],
    ['timestamp', `'2024-01-10 10:00:10'`, `timestamp('2024-01-10 10:00:10')`],
    ['time', `'00:00:10.5'`, 'sec_to_time(10.5)'],
    ['jsonb', `'{"a": 1.0}'`, `json_object('a', id)`],
    ['boolean', 'true', 'id in (1, 2)'],
  ]
  const source = await tableOn('mysql', 'id int', '1')
  const target = await tableOn(
    'postgres',
    `id int, ${pairs.map(([type], at) => `c${at} ${type}`)}`,
    `1, ${pairs.map(([, value]) => value)}`,
  )
  const table = await compareTable(source, target, {
    'source-expr': pairs.map(([, , sql], at) => `c${at}=${sql}`).join('\n'),
  })
  expect([table.result, table.changedColumns ?? []]).toEqual(['match', []])
})

test.for(['postgres', 'mysql'] as const)('on %s they look values up, and cannot write', async (engine) => {
  const create = (rows: string, people: string) =>
    createDatabase(
      engine,
      'create table t (id int primary key, buyer int)',
      'create table person (sk int, name text)',
      `insert into t values ${rows}`,
      `insert into person values ${people}`,
    )
  const [source, target] = [
    await create('(1,10),(2,11)', `(10,'a'),(11,'b')`),
    await create('(1,21),(2,21)', `(21,'a')`),
  ]
  const name = 'buyer=(select name from person where sk = buyer)'
  expect(keysOf(await compareTable(source, target, { 'source-expr': name, 'target-expr': name }))).toEqual({
    changed: ['2'],
  })
  await source.run(
    engine === 'postgres'
      ? `create function wipe() returns int language sql as 'delete from person; select 1'`
      : 'create function wipe() returns int deterministic begin delete from person; return 1; end',
  )
  expect(errorOf(await compare(source, target, { 'source-expr': 'buyer=wipe()' }))).toMatch(/read.only/i)
  const ambiguous = { 'source-expr': 'buyer=(select sk from person where sk >= buyer)' }
  expect(errorOf(await compare(source, target, ambiguous))).toMatch(/more than (one|1) row/)
  expect(await source.query('select count(*) from person')).toEqual([['2']])
})

test("a repair writes the source's expression, and cannot undo the target's", async () => {
  const source = await tableOn('postgres', 'id int primary key, v int', '1, 1', '2, 2')
  const target = await tableOn('postgres', 'id int primary key, v int', '1, 1')
  expect(await refusal(source, target, { 'target-expr': 'v=v * 2' })).toMatch(/target-expr for "v" cannot be undone/)
  await repair(source, target, { 'source-expr': 'v=v * 2' })
  expect(await target.query('select v from t order by id')).toEqual([['2'], ['4']])
})

test('a fingerprint holds the values of an expression, and a file runs none', async () => {
  const [source, target] = [
    await tableOn('mysql', 'id int, v int', '1, 1'),
    await tableOn('postgres', 'id int, v int', '1, 2'),
  ]
  const [saved, csv] = ['t.json', 't.csv'].map((name) => join(temporaryFolder(), name))
  await compareTable(source, undefined, { 'source-expr': 'v=v * 2', 'save-fingerprint': saved })
  const table = await compareTable(saved, target)
  expect([table.result, table.qualifiers[0]]).toEqual(['match', 'fingerprint saved reads v as v * 2'])
  writeFileSync(csv, 'id,v\n1,4\n')
  expect((await compareTable(csv, target, { 'target-expr': 'v=v * 2' })).result).toBe('match')
  for (const file of [saved, csv])
    expect(errorOf(await compare(file, target, { 'source-expr': 'v=v' }))).toMatch(/a file cannot run SQL/)
})

test('the command that repeats a run keeps commas and lines', () => {
  expect(repeatCommand({ 'source-expr': 'a=f(a, 1)\n b=b\n' })).toBe(
    `rowgate --source-expr 'a=f(a, 1)' --source-expr b=b`,
  )
})

test.for([
  ['postgres', 'v::uuid'],
  ['clickhouse', 'toUUID(v)'],
] as const)('%s quotes the value that an expression fails on only under show-values', async ([engine, sql]) => {
  const source = await tableOn(engine, 'id int, v text', "1, 'alice@example.com'")
  const target = await tableOn('postgres', 'id int, v uuid', '1, null')
  const options = { 'source-expr': `v=${sql}` }
  const report = await compare(source, target, options)
  expect([errorOf(report), JSON.stringify(report).includes('alice')]).toEqual([
    expect.stringContaining('source-expr for "v"'),
    false,
  ])
  expect(errorOf(await compare(source, target, { ...options, 'show-values': true }))).toContain('alice')
})

test('a ClickHouse lookup never sees replaced rows', async () => {
  const source = await tableOn('clickhouse', 'id int', '1')
  await source.run(
    'create table names (id int, name String) engine ReplacingMergeTree order by id',
    'system stop merges names',
    "insert into names values (1, 'old')",
    "insert into names values (1, 'new')",
  )
  const target = await tableOn('postgres', 'id int, v int', '1, 1')
  const options = { 'source-expr': "v=(id, 'old') in (select id, name from names)" }
  expect((await compareTable(source, target, options)).result).toBe('drift')
  expect(errorOf(await compare(asClickHouseUser(source.url, 'readonly'), target, options))).toContain('replaced rows')
})

test('a repair with no key deletes no row that the filter merely sees in two ways', async () => {
  const [source, target] = [
    await tableOn('postgres', 'v text', "'paid'"),
    await tableOn('postgres', 'v text', "'PAID'"),
  ]
  expect(await refusal(source, target, { 'source-expr': 'v=upper(v)', where: "v = 'PAID'" })).toContain(
    'outside the filter',
  )
})
