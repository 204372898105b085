// What copiers and servers add to a table.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, type Engine, isMariaDb, serverIsAtLeast } from '../support/databases.js'

const live = () => createDatabase('postgres', 'create table t (id int primary key)', 'insert into t values (1), (2)')

describe.each<[Engine, string, string, string]>([
  ['clickhouse', '_peerdb_is_deleted Int8', '0', '1'],
  ['clickhouse', '_sign Int8', '1', '-1'],
  ['clickhouse', 'is_deleted UInt8, _version UInt64', '0, 1', '1, 2'],
  ['clickhouse', '_ab_cdc_deleted_at DateTime64(3)', '0', 'now()'],
  ['mysql', '__deleted varchar(5)', "'false'", "'true'"],
  ['mysql', '_sdc_deleted_at datetime', 'null', 'now()'],
  ['postgres', '"_FIVETRAN_DELETED" boolean', 'null', 'true'],
])('a %s copy with %s', (engine, marker, kept, deleted) => {
  const name = marker.split(' ')[0].replaceAll('"', '')
  const copy = () =>
    createDatabase(
      engine,
      `create table t (id int, ${marker}) ${engine === 'clickhouse' ? 'order by id' : ''}`,
      `insert into t values (1, ${kept}), (2, ${deleted}), (3, ${deleted})`,
    )

  test('is read without its deleted rows, even where the marker is excluded', async () => {
    const [source, target] = [await live(), await copy()]
    for (const options of [{ 'allow-extra-columns': true }, { include: 'id' }]) {
      const table = await compareTable(source, target, options)
      expect(keysOf(table)).toEqual({ missing: ['2'] })
      expect(table.qualifiers).toContain(`target without rows that ${name} marks as deleted`)
    }
    const path = join(temporaryFolder(), 'copy.json')
    await compareTable(target, undefined, { include: 'id', 'save-fingerprint': path })
    expect(await compareTable(source, path)).toMatchObject({ result: 'drift', targetRows: 1 })
  })

  test('is compared whole with another that has the marker too', async () => {
    expect((await compareTable(await copy(), await copy())).sourceRows).toBe(3)
  })
})

test("an application's own is_deleted marks nothing", async () => {
  const target = await createDatabase(
    'postgres',
    'create table t as select id, true is_deleted from generate_series(1, 2) id',
  )
  expect((await compareTable(await live(), target, { 'allow-extra-columns': true })).result).toBe('match')
})

describe.runIf(!isMariaDb && serverIsAtLeast('mysql', '8.0.30'))('the key that MySQL makes up', () => {
  const withAddedKey = (rows: string) =>
    createDatabase(
      'mysql',
      'set sql_generate_invisible_primary_key = on',
      'create table t (a int)',
      `insert into t values ${rows}`,
    )

  test('is left out between two servers that each made it up, unless key names it', async () => {
    const [source, target] = [await withAddedKey('(5), (6)'), await withAddedKey('(6), (5)')]
    expect(await compareTable(source, target, { check: 'all' })).toMatchObject({
      result: 'match',
      qualifiers: ['without column my_row_id'],
    })
    expect(keysOf(await compareTable(source, target, { key: 'my_row_id' }))).toEqual({ changed: ['1', '2'] })
  })

  test('is compared with a copy of it', async () => {
    const copy = await createDatabase(
      'postgres',
      'create table t (my_row_id int, a int)',
      'insert into t values (1, 5), (3, 6)',
    )
    expect(keysOf(await compareTable(await withAddedKey('(5), (6)'), copy))).toEqual({ missing: ['2'], extra: ['3'] })
  })
})

test('a child table among the shards counts once', async () => {
  const source = await createDatabase(
    'postgres',
    'create table t_all (id int)',
    'create table t_1 () inherits (t_all)',
    'insert into t_1 values (1), (2)',
  )
  expect((await compareTable(source, await live(), { table: 't_*', 'target-table': 't' })).result).toBe('match')
})

test('a schema that does not exist is an error, and an empty one is drift', async () => {
  const [source, target] = [await live(), await createDatabase('postgres', 'create schema shop')]
  expect(errorOf(await compare(source, target, { 'target-schema': 'shpo' }))).toContain('Did you mean "shop"?')
  expect((await compareTable(source, target, { 'target-schema': 'shop' })).onlyIn).toBe('source')
})

test("a file's marker is obeyed too", async () => {
  const path = join(temporaryFolder(), 'copy.csv')
  writeFileSync(path, 'id,__deleted\n1,false\n2,true\n')
  expect(keysOf(await compareTable(await live(), path, { 'allow-extra-columns': true }))).toEqual({ missing: ['2'] })
})

test('a row counts as deleted only where its marker says so', async () => {
  const path = join(temporaryFolder(), 't.csv')
  writeFileSync(path, 'id,_fivetran_deleted\n1,no\n2,FALSE \n3,F\n4,TRUE \n')
  expect(keysOf(await compareTable(await live(), path, { 'allow-extra-columns': true }))).toEqual({ extra: ['3'] })
})
