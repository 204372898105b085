import { expect, test } from 'vitest'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase } from '../support/databases.js'
import { tableOn } from './cross.js'

const twoTables = (v: number, ...more: string[]) =>
  createDatabase('postgres', ...['a', 'b'].map((name) => `create table ${name} as select 1 id, ${v} v, 7 w`), ...more)

test('table.column means that table alone', async () => {
  const [source, target] = [await twoTables(1), await twoTables(2)]
  const run = async (options: object) => (await compare(source, target, { table: '*', ...options })).tables
  for (const options of [{ exclude: 'a.v' }, { exclude: 'public.A.v*' }, { include: 'a.w' }, { tolerance: 'a.v=1' }]) {
    expect((await run(options)).map(({ result }) => result)).toEqual(['match', 'drift'])
  }
  expect((await run({ tolerance: 'b.v=0, v=1' })).map(({ result }) => result)).toEqual(['match', 'drift'])
  expect((await run({ key: 'b.w' })).map(({ key }) => key)).toEqual([['id'], ['w']])
  const swapped = await run({ 'column-map': 'a.v=w, a.w=a.v', 'group-by': 'a.w' })
  expect(swapped.map(({ changedColumns }) => changedColumns?.length)).toEqual([2, 1])
  for (const option of ['exclude', 'include', 'key', 'group-by']) {
    for (const name of ['a.nothing', 'nowhere.v']) {
      expect(errorOf(await compare(source, target, { table: '*', [option]: name }))).toContain(
        `No column matches "${name}" in ${option}`,
      )
    }
  }
})

test('a column whose own name holds the dot comes first', async () => {
  const create = (v: number) => twoTables(v, `create table c as select 1 id, ${v} "a.v"`)
  const { tables } = await compare(await create(1), await create(2), { table: '*', exclude: 'a.v' })
  expect(tables.map(({ result }) => result)).toEqual(['drift', 'drift', 'match'])
})

test('the star gives a tolerance to floats and times, but not to keys or exact numbers', async () => {
  const columns = 'id float8 primary key, f float8, n numeric, at timestamp'
  const row = (id: number, f = 1, n = 1, seconds = 0) => `${id}, ${f}, ${n}, '2024-01-01 00:00:0${seconds}'`
  const source = await tableOn('postgres', columns, row(1), row(2), row(3), row(4))
  const target = await tableOn('postgres', columns, row(1, 1.01, 1, 1), row(2, 1, 1.01), row(3, 1, 1, 3), row(4.01))
  const keys = async (tolerance: string) => keysOf(await compareTable(source, target, { tolerance }))
  expect(await keys('*=0.1, *=2s')).toEqual({ changed: ['2', '3'], missing: ['4'], extra: ['4.01'] })
  expect((await keys('f=0, *=0.1, *=5s')).changed).toEqual(['1', '2'])
})
