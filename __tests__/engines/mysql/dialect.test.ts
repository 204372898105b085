import { expect, test } from 'vitest'
import { compareTable, keysOf } from '../../support/compare.js'
import { createDatabase } from '../../support/databases.js'

const mysql = (...statements: string[]) => createDatabase('mysql', ...statements)

test('values that together outgrow max_allowed_packet are compared', async () => {
  const database = await mysql()
  const [[limit]] = (await database.query('select @@max_allowed_packet')) as [[string]]
  const large = (last: string) => `cast(concat(repeat('x', ${Number(limit) / 2}), '${last}') as binary)`
  await database.run(
    `create view t as select 1 as id, ${large('a')} as v, ${large('a')} as w`,
    `create view changed as select 1 as id, ${large('a')} as v, ${large('b')} as w`,
  )

  expect(await compareTable(database, database, { 'target-table': 'changed', check: 'checksums' })).toMatchObject({
    result: 'drift',
  })
})

test('the query for an instant key finds its row from a session in another zone', async () => {
  const table = 'create table t (at timestamp primary key)'
  const source = await mysql(table, "set time_zone = '+00:00'", "insert into t values ('2024-03-01 09:00:00')")

  const result = await compareTable(source, await mysql(table))

  expect(keysOf(result)).toEqual({ missing: ['2024-03-01 09:00:00+00'] })
  const [, rows] = await source.query(`set time_zone = '+09:00'; ${result.queries?.source}`)
  expect(rows).toEqual([['2024-03-01 18:00:00']])
})

test('a zero date in a NOT NULL key is not taken for NULL', async () => {
  const source = await mysql(
    "set sql_mode = ''",
    'create table t (k date primary key)',
    "insert into t values ('0000-00-00')",
  )
  const target = await mysql('create table t (k date)', 'insert into t values (null)')

  expect(keysOf(await compareTable(source, target))).toEqual({ missing: ['0000-00-00'], extra: ['null'] })
})

test('the same bytes in two character sets are different text', async () => {
  const create = (charset: string) =>
    mysql(`create table t (id int, v varchar(9) charset ${charset})`, "insert into t values (1, x'c3a9'), (2, 'é')")

  expect(keysOf(await compareTable(await create('latin1'), await create('utf8mb4')))).toEqual({ changed: ['1'] })
})

test('the computed columns of a view are compared to their last digit', async () => {
  const create = (v: number) =>
    mysql(
      'create table base (id int, v int)',
      `insert into base values (1, 0), (2, ${v})`,
      'create view t as select id, v / 3 as third, v * 1e-20 as tiny, null as nothing, v > 1 as flag from base',
    )

  const { changedRows } = await compareTable(await create(1), await create(2))

  expect(changedRows).toEqual([{ key: ['2'], columns: [{ name: 'third' }, { name: 'tiny' }, { name: 'flag' }] }])
})
