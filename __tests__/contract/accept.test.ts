import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, ENGINES, type Engine } from '../support/databases.js'
import { numbers } from '../support/live.js'

const ROWS = 5000
const CHANGE = {
  net: 'n + 1',
  amount: 'case when n > 4990 then n * 100 when n = 7 then null else n end',
  where: 'n <> 9',
}

function orders(engine: Engine, { net = 'n', amount = 'n', note = "'x'", where = 'true', rows = ROWS } = {}) {
  return createDatabase(
    engine,
    engine === 'clickhouse'
      ? 'create table t (id Int64, net Decimal(9, 2), amount Nullable(Int32), note String) order by id'
      : 'create table t (id bigint primary key, net decimal(9, 2), amount int, note text)',
    `insert into t select n, ${net}, ${amount}, ${note} from ${numbers(engine, rows)} where ${where}`,
  )
}

const idOf = async (...parameters: Parameters<typeof compareTable>) => (await compareTable(...parameters)).accept

describe.each(ENGINES)('on %s', (engine) => {
  test('every column that differs is counted, with examples and sums only on request', async () => {
    const [source, target] = [await orders(engine), await orders(engine, CHANGE)]
    expect((await compareTable(source, target)).changedColumns).toEqual([
      { name: 'net', changed: ROWS - 1, becameNull: 0, wasNull: 0 },
      { name: 'amount', changed: 11, becameNull: 1, wasNull: 0 },
    ])
    const [, amount] = (await compareTable(source, target, { 'show-values': true })).changedColumns ?? []
    expect(amount).toMatchObject({ sourceSum: '49962', targetSum: '4995500' })
    expect(amount.examples?.slice(0, 2)).toEqual([
      { key: ['7'], values: { source: '7', target: null } },
      { key: ['4991'], values: { source: '4991', target: '499100' } },
    ])
  })

  // Users have committed such ids, so this one must never change.
  test('a change has one id, whatever the engines and the options', async () => {
    const [source, target] = [await orders('postgres'), await orders(engine, CHANGE)]
    for (const options of [
      {},
      { 'segment-size': 20, concurrency: 2 },
      { 'show-values': true, 'group-by': 'note', 'max-listed': 0 },
    ]) {
      expect(await idOf(source, target, options)).toBe('t@e02d7760974a0381')
    }
  })
})

test('the id covers every differing cell and row, and nothing that agrees', async () => {
  const source = await orders('postgres')
  const id = await idOf(source, await orders('postgres', CHANGE))
  for (const more of [
    { note: "case when n = 3 then 'y' else 'x' end" },
    { net: 'case when n = 3 then 5 else n + 1 end' },
    { where: 'n <> 10' },
    { rows: ROWS + 1 },
  ]) {
    expect(await idOf(source, await orders('postgres', { ...CHANGE, ...more }))).not.toBe(id)
  }
  const note = "case when n = 9 then 'x' else 'other' end"
  const [ours, theirs] = [await orders('postgres', { note }), await orders('postgres', { ...CHANGE, note })]
  for (const side of [ours, theirs]) await side.run("insert into t values (0, 0, 0, 'new')")
  expect(await idOf(ours, theirs)).toBe(id)
  await ours.run("update t set note = 'another' where id = 9")
  expect(await idOf(ours, theirs)).not.toBe(id)
})

test('exactly the accepted change passes', async () => {
  const [source, target] = [await orders('postgres'), await orders('postgres', CHANGE)]
  await target.run('create table "a,b" (id int)', 'alter table t add column more int')
  const accept = (await compare(source, target, { table: '*' })).tables.map((table) => table.accept).join()
  const passed = await compare(source, target, { table: '*', accept })
  expect([passed.result, passed.tables[1].changed.count]).toEqual(['accepted', ROWS - 1])

  await target.run('alter table t alter more type bigint')
  expect((await compare(source, target, { table: '*', accept })).result).toBe('drift')
  expect((await compare(source, target, { accept, where: 'nothing' })).result).toBe('error')
  expect(await compare(source, await orders('postgres'), { accept })).toMatchObject({
    result: 'match',
    notes: [expect.stringContaining('can go')],
  })
  expect(errorOf(await compare(source, target, { accept: 't' }))).toContain('as the report prints them')
})

test('drift whose rows were not read has no id', async () => {
  const [source, target] = [await orders('postgres'), await orders('postgres', CHANGE)]
  expect(await idOf(source, target, { check: 'checksums' })).toBeUndefined()
  const path = join(temporaryFolder(), 't.json')
  await compare(source, undefined, { 'save-fingerprint': path })
  await target.run('alter table t drop column note')
  expect(await compareTable(path, target)).toEqual(expect.not.objectContaining({ accept: expect.any(String) }))
})

test.each(ENGINES)('%s: drift in a table with no key names the columns that could be one', async (engine) => {
  const create = (v: number) =>
    createDatabase(
      engine,
      `create table t ${engine === 'clickhouse' ? 'order by ()' : ''} as select n % 7 as day, n % 5 as shop, n % 2 * ${v} as v, n as code from ${numbers(engine, 35)}`,
    )
  const [source, target] = [await create(1), await create(2)]
  expect((await compareTable(source, target)).keyCandidates).toEqual([['code']])
  expect((await compareTable(source, target, { exclude: 'code' })).keyCandidates).toEqual([['day', 'shop']])
})

describe('a subset', () => {
  const SUBSET = { 'allow-missing-rows': true }

  test('has its missing rows counted, and all else is still drift', async () => {
    const [source, target] = [await orders('postgres'), await orders('mysql', { where: 'n < 100' })]
    expect(await compareTable(source, target, SUBSET)).toMatchObject({
      result: 'match',
      missing: { count: ROWS - 99, allowed: true },
      targetRows: 99,
    })
    expect((await compareTable(source, target, { ...SUBSET, slice: '2/2' })).result).toBe('match')

    await target.run("update t set note = '' where id = 5", "insert into t values (0, 0, 0, '')")
    const [keys, repair] = ['keys.jsonl', 'repair.sql'].map((name) => join(temporaryFolder(), name))
    const table = await compareTable(source, target, { ...SUBSET, 'keys-file': keys, 'repair-sql': repair })
    expect([table.result, keysOf(table).changed, readFileSync(keys, 'utf8').match(/\n/g)?.length]).toEqual([
      'drift',
      ['5'],
      2,
    ])
    await source.run('delete from t where id > 4000')
    expect(await idOf(source, target, SUBSET)).toBe(table.accept)
    await target.run(readFileSync(repair, 'utf8'))
    expect(await compareTable(source, target, SUBSET)).toMatchObject({ result: 'match', targetRows: 99 })
  })

  test('is not empty, and with no key holds no row more often than the source', async () => {
    const create = (...values: number[]) =>
      createDatabase('postgres', `create table t as select unnest('{${values}}'::int[]) v`)
    const source = await create(1, 1, 2)
    const resultOf = async (options: object, ...values: number[]) =>
      (await compareTable(source, await create(...values), { ...SUBSET, ...options })).result
    expect([await resultOf({}, 1), await resultOf({}, 2, 2), await resultOf({})]).toEqual(['match', 'drift', 'drift'])
    expect(await resultOf({ recheck: '1ms' })).toBe('drift')
  })
})

test('noise within a tolerance leaves the id alone, and a change beyond it does not', async () => {
  const create = (price: string, score: string) =>
    createDatabase(
      'postgres',
      `create table t as select n id, (${price})::float8 price, (${score})::float8 score from ${numbers('postgres', 500)}`,
    )
  const options = { tolerance: 'price=0.01,score=0.0001%' }
  const source = await create('n', 'n')
  const id = await idOf(source, await create('n * 1.005', '-2 * n'), options)
  expect(await idOf(source, await create('n * 1.005 - 1e-11', '-2 * n * (1 - 1e-14)'), options)).toBe(id)
  expect(await idOf(source, await create('n * 1.005 + (n = 7)::int * 0.011', '-2 * n'), options)).not.toBe(id)
  expect(await idOf(source, await create('n * 1.005', '-2 * n * (1 + (n = 7)::int * 1.1e-6)'), options)).not.toBe(id)
})

test('the id says which partition differs, and which columns a new table has', async () => {
  const create = (...more: string[]) =>
    createDatabase(
      'postgres',
      'create table t (id int) partition by list (id)',
      ...[1, 2].map((id) => `create table t${id} partition of t for values in (${id})`),
      ...more,
    )
  const source = await create()
  const idsOf = async (id: number, type: string) => {
    const target = await create(`alter table t${id} add constraint c check (id > 0)`, `create table u (v ${type})`)
    return (await compare(source, target, { table: '*', check: 'all' })).tables.map(({ accept }) => accept)
  }
  expect(new Set([...(await idsOf(1, 'int')), ...(await idsOf(2, 'text'))]).size).toBe(4)
})

test('a NULL under a repeated key is counted', async () => {
  const create = (value: string) =>
    createDatabase('postgres', 'create table t (id int, v int)', `insert into t values (1, 1), (1, ${value})`)
  expect((await compareTable(await create('2'), await create('null'))).changedColumns).toMatchObject([
    { becameNull: 1 },
  ])
})
