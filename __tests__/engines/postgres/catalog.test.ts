import { expect, test } from 'vitest'
import { compare, compareTable, keysOf } from '../../support/compare.js'
import { createDatabase } from '../../support/databases.js'

const postgres = (...statements: string[]) => createDatabase('postgres', ...statements)
const plainTable = () =>
  postgres('create table t (id int primary key, v int)', 'insert into t select generate_series(1, 30), 0')

test('a partitioned table is read whole, and a glob does not list its partitions again', async () => {
  const partitioned = await postgres(
    'create table t (id int primary key, v int) partition by range (id)',
    'create table low partition of t for values from (minvalue) to (10)',
    // A partition may order its columns in its own way.
    'create table high (v int, id int not null)',
    'alter table t attach partition high default',
    'insert into t select id, (id in (3, 23))::int from generate_series(1, 30) id',
  )

  const { tables } = await compare(partitioned, await plainTable(), { table: '*', 'segment-size': 2 })

  expect(tables.map((table) => [table.name, keysOf(table)])).toEqual([['t', { changed: ['3', '23'] }]])
})

test('a child table can repeat the primary key of its parent', async () => {
  const parent = await plainTable()
  await parent.run('create table child (more int) inherits (t)', 'insert into child values (7, 0, 0)')

  const result = await compareTable(parent, await plainTable())

  expect(result.changedRows).toEqual([{ key: ['7'], columns: [], copies: { source: 2, target: 1 } }])
})

test('a materialized view is compared as it was last refreshed', async () => {
  const source = await plainTable()
  await source.run('create materialized view copy as table t', 'update t set v = 1 where id = 2')

  expect(keysOf(await compareTable(source, source, { 'target-table': 'copy' }))).toEqual({ changed: ['2'] })
})

test('generated columns are compared, and dropped ones are not', async () => {
  const source = await postgres(
    'create table t (id int primary key, gone int, v int generated always as (id / 30) stored)',
    'insert into t select generate_series(1, 30)',
    'alter table t drop gone',
  )

  const result = await compareTable(source, await plainTable())

  expect([keysOf(result), result.schema]).toEqual([{ changed: ['30'] }, []])
})
