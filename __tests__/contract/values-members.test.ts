import { readFileSync, writeFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { sha256 } from '../../src/model/portable.js'
import { newPath } from '../engines/file/files.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, type Database, ENGINES } from '../support/databases.js'
import { tableOn } from './cross.js'

async function save(source: Database): Promise<string> {
  const path = newPath('json')
  await compareTable(source, undefined, { 'save-fingerprint': path })
  return path
}

describe('members pair by name', () => {
  const clickhouse = (type: string, ...values: string[]) =>
    createDatabase(
      'clickhouse',
      `create table t (id Int8, p ${type}) engine = Memory settings flatten_nested = 0`,
      `insert into t values ${values.map((value, id) => `(${id}, ${value})`)}`,
    )
  const postgres = (members: string, ...values: string[]) =>
    createDatabase(
      'postgres',
      `create type place as (${members})`,
      'create table t (id int primary key, p place[])',
      `insert into t values ${values.map((value, id) => `(${id}, array[${value}::place])`)}`,
    )

  test.each([
    ['Tuple(%)', '%'],
    ['Nested(%)', '[%]'],
    ['Map(String, Array(Tuple(Int8, Tuple(%))))', "{'k':[(7,%)]}"],
  ])('in %s', async (type, value) => {
    const create = (members: string, ...tuples: string[]) =>
      clickhouse(type.replace('%', members), ...tuples.map((tuple) => value.replace('%', tuple)))
    const source = await create('a Int8, `b c` Int8, d String', "(1,2,'x')", "(1,2,'x')")
    const target = await create('d String, `b c` Int64, a Int8', "('x',1,2)", "('x',2,1)")
    expect(keysOf(await compareTable(source, target))).toEqual({ changed: ['0'] })
  })

  test('in a composite, which is never repaired by position', async () => {
    const source = await postgres('a int, b int', '(1,2)', '(1,2)')
    const target = await postgres('b int, a int', '(1,2)', '(2,1)')
    expect(keysOf(await compareTable(source, target))).toEqual({ changed: ['0'] })
    expect(errorOf(await compare(source, target, { 'repair-sql': newPath('sql') }))).toContain('converted')
  })

  test('other names are an error, and a tuple without names goes by position', async () => {
    const source = await clickhouse('Tuple(a Int8, b Int8)', '(1,2)')
    expect(errorOf(await compare(source, await clickhouse('Tuple(a Int8, c Int8)', '(1,2)')))).toContain('member "b"')
    expect((await compareTable(source, await clickhouse('Tuple(Int8, Int8)', '(1,2)'))).result).toBe('match')
  })

  test.each([true, false])('against a fingerprint on either side (lists its members: %s)', async (listsMembers) => {
    const path = await save(await clickhouse('Tuple(a Int8, b Int8)', '(1,2)'))
    if (!listsMembers) {
      const file = JSON.parse(readFileSync(path, 'utf8'), (key, value) => (key === 'member' ? undefined : value))
      writeFileSync(path, JSON.stringify({ ...file, checksum: sha256(JSON.stringify(file.tables)) }))
    }
    const [same, swapped] = [
      await clickhouse('Tuple(b Int8, a Int8)', '(2,1)'),
      await clickhouse('Tuple(b Int8, a Int8)', '(1,2)'),
    ]
    for (const [table, isMatch] of [
      [same, true],
      [swapped, false],
    ] as const) {
      expect((await compareTable(path, table)).result === 'match').toBe(isMatch)
      expect((await compareTable(table, path)).result === 'match').toBe(isMatch)
    }
    expect(errorOf(await compare(path, await save(swapped)))).toContain('converted')
  })
})

describe.each(ENGINES)('trailing blanks in %s', (engine) => {
  const text = () =>
    tableOn(engine, 'k varchar(9), v varchar(9)', "'ab   ', 'x '", "'cd   ', 'y'", "' ef', 'z'", "'gh', 'z\t'")
  const rows = ["'ab', 'x'", "'cd', 'Y'", "'ef', 'z'", "'gh', 'z'"]

  test.each(['postgres', 'mysql'] as const)('are padding beside a CHAR of %s', async (other) => {
    const padded = await tableOn(other, 'k char(5), v char(5)', ...rows)
    const result = await compareTable(padded, await text(), { key: 'k' })
    expect(keysOf(result)).toEqual({ changed: ['cd', 'gh'], missing: ['ef'], extra: [' ef'] })
    expect(result.changedRows?.map(({ key }) => key)).toEqual([['cd'], ['gh']])
  })

  test('count beside text', async () => {
    const result = await compareTable(await tableOn('postgres', 'k text, v text', ...rows), await text(), { key: 'k' })
    expect(keysOf(result).missing).toEqual(['ab', 'cd', 'ef'])
  })
})

test('a fingerprint of text still meets a CHAR', async () => {
  const path = await save(await tableOn('postgres', 'id int, v text', "1, 'a'"))
  expect((await compareTable(await tableOn('mysql', 'id int, v char(4)', "1, 'a'"), path)).result).toBe('match')
})

test('an instant that is shown in time-zone is not labelled UTC', async () => {
  const source = await tableOn('mysql', 'id int, at datetime', "1, '2024-01-10 10:00:00'")
  const target = await tableOn('postgres', 'id int, at timestamptz', "1, '2024-01-10 10:00:00+00'")
  const { changedRows } = await compareTable(source, target, { 'time-zone': '+09:00', 'show-values': true })
  expect(changedRows?.[0]?.columns[0]?.values).toEqual({ source: '2024-01-10 10:00:00', target: '2024-01-10 19:00:00' })
})
