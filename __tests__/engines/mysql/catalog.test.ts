import { expect, test } from 'vitest'
import { compare, compareTable, keysOf } from '../../support/compare.js'
import { createDatabase, isMariaDb } from '../../support/databases.js'

const mysql = (...statements: string[]) => createDatabase('mysql', ...statements)

test('invisible and generated columns are compared', async () => {
  const create = (hidden: number, factor: number) =>
    mysql(
      `create table t (id int primary key, hidden int invisible, derived int as ((id - 1) * ${factor}) virtual)`,
      `insert into t (id, hidden) values (1, ${hidden}), (2, 0)`,
    )

  const { changedRows } = await compareTable(await create(1, 1), await create(2, 2))

  expect(changedRows).toEqual([
    { key: ['1'], columns: [{ name: 'hidden' }] },
    { key: ['2'], columns: [{ name: 'derived' }] },
  ])
})

test('the primary key that the server adds by itself is neither key nor data', async () => {
  // MariaDB has no such setting, but takes in dumps that were made under it.
  const table = isMariaDb
    ? ['create table t (my_row_id bigint unsigned auto_increment invisible primary key, v int)']
    : ['set sql_generate_invisible_primary_key = on', 'create table t (v int)']
  const create = (rows: string) => mysql(...table, `insert into t values ${rows}`)

  expect(await compareTable(await create('(1), (2)'), await create('(2), (1)'))).toMatchObject({
    result: 'match',
    key: [],
  })
})

test('tables of any storage engine, and partitioned ones, are read whole', async () => {
  const tables = { hashed: 'partition by hash (id) partitions 3', memory: 'engine = Memory', myisam: 'engine = MyISAM' }
  const create = (v: number) =>
    mysql(
      ...Object.entries(tables).flatMap(([name, options]) => [
        `create table ${name} (id int primary key, v int) ${options}`,
        `insert into ${name} values ${Array.from({ length: 20 }, (_, id) => `(${id}, ${id === 13 ? v : 0})`)}`,
      ]),
    )

  const report = await compare(await create(1), await create(2), { table: '*', 'segment-size': 2 })

  expect(report.tables.map(keysOf)).toEqual(Object.keys(tables).map(() => ({ changed: ['13'] })))
})

test('tables whose names differ in letter case alone keep their own columns', async () => {
  const create = (v: number) =>
    mysql('create table t (id int, a int)', 'create table T (id int, b int)', `insert into T values (1, ${v})`)

  const { tables, error } = await compare(await create(1), await create(2), { table: '*' })

  expect(error).toBeUndefined()
  expect(Object.fromEntries(tables.map(({ name, result }) => [name, result]))).toEqual({ t: 'match', T: 'drift' })
})

test('a blob that is checked for JSON is still compared as bytes', async () => {
  const create = (byte: string) =>
    mysql(
      `create table t (id int, v blob ${isMariaDb ? 'check (json_valid(v))' : ''})`,
      `insert into t values (1, x'22${byte}22')`,
    )

  expect(keysOf(await compareTable(await create('fe'), await create('ff')))).toEqual({ changed: ['1'] })
})
