import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare } from '../support/compare.js'
import { createDatabase, ENGINES, type Engine } from '../support/databases.js'

const ALL = { table: '*' }

const shop = (engine: Engine, total?: string) =>
  createDatabase(
    engine,
    `create table t (id int not null, v int not null, primary key (id))`,
    'insert into t values (1, 5), (2, 7)',
    ...(total ? [`create view totals as select min(id) as id, ${total} as v from t`] : []),
  )

const outcomeOf = async (...parameters: Parameters<typeof compare>) => {
  const { result, qualifiers } = await compare(...parameters)
  return [result, ...qualifiers]
}

describe.each(ENGINES)('on %s', (engine) => {
  test('a glob compares a view like a table, and a lost one is drift', async () => {
    const source = await shop(engine, 'max(v)')
    expect(await compare(source, await shop(engine, 'max(v)'), { ...ALL, check: 'all' })).toMatchObject({
      result: 'match',
      tables: [{ name: 't' }, { name: 'totals', isView: true, schemaObjects: expect.any(Number) }],
      notes: [expect.stringContaining('grants')],
    })
    expect(await outcomeOf(source, await shop(engine, 'min(v)'), ALL)).toEqual(['drift'])
    expect(await outcomeOf(source, await shop(engine), ALL)).toEqual(['drift'])
  })

  test('a definition that differs is drift, which can be accepted', async () => {
    const [source, target] = [await shop(engine, 'max(v)'), await shop(engine, 'max(abs(v))')]
    const options = { table: 'totals', check: 'schema' }
    const [{ schema, accept = '' }] = (await compare(source, target, options)).tables
    expect(schema).toContainEqual(expect.objectContaining({ aspect: 'view', target: expect.stringContaining('abs') }))
    expect(await outcomeOf(source, target, { ...options, accept })).toEqual(['accepted'])
    expect(await outcomeOf(source, await shop(engine, 'max(abs(-v))'), { ...options, accept })).toEqual(['drift'])
  })
})

test('a view that a glob leaves out is named, and one that is asked for by name is not left out', async () => {
  const [source, other] = [await shop('postgres', 'max(v)'), await shop('mysql')]
  const NAMED = ['match', 'without view totals']
  expect(await outcomeOf(source, other, ALL)).toEqual(NAMED)
  expect(await outcomeOf(other, source, ALL)).toEqual(NAMED)
  expect(await outcomeOf(source, other, { table: '*,totals' })).toEqual(['drift'])
  const repair = join(temporaryFolder(), 'repair.sql')
  expect(await outcomeOf(source, await shop('postgres', 'min(v)'), { ...ALL, 'repair-sql': repair })).toEqual(NAMED)
})

test('a fingerprint that holds no view still matches, and one that holds a view misses it', async () => {
  const path = join(temporaryFolder(), 'shop.json')
  const [bare, whole] = [await shop('postgres'), await shop('postgres', 'max(v)')]
  await compare(bare, undefined, { ...ALL, 'save-fingerprint': path })
  expect(await outcomeOf(path, whole, ALL)).toEqual(['match', 'without view totals'])
  await compare(whole, undefined, { ...ALL, 'save-fingerprint': path })
  expect(await outcomeOf(path, whole, ALL)).toEqual(['match'])
  expect(await outcomeOf(path, bare, ALL)).toEqual(['drift'])
  expect(await outcomeOf(path, await shop('mysql'), ALL)).toEqual(['match', 'without view totals'])
})

test("an extension's views are left out, and a schema's own types match in another schema", async () => {
  const twin = (schema: string) => [
    `create schema ${schema}`,
    `create type ${schema}.mood as enum ('up')`,
    `create table ${schema}.t (id serial primary key, mood ${schema}.mood default 'up', moods ${schema}.mood[])`,
  ]
  const database = await createDatabase(
    'postgres',
    ...twin('a'),
    ...twin('b'),
    'create extension pg_stat_statements schema a',
  )
  const report = await compare(database, database, { ...ALL, check: 'all', 'source-schema': 'a', 'target-schema': 'b' })
  expect(report).toMatchObject({ result: 'match', qualifiers: [], tables: [{ name: 't' }] })
})

test('a copy that still refers to the original is drift, with one id under any name for its schema', async () => {
  const inSchema = (own: string, referred: string) => [
    `create schema ${own}`,
    `create table ${own}.p (id int primary key)`,
    `create table ${own}.c (id int primary key, p int references ${referred}.p)`,
    `create index extra on ${own}.c (${own === 'a' ? 'id' : 'p'})`,
    `create view ${own}.v as select id from ${referred}.p`,
  ]
  const database = await createDatabase('postgres', ...inSchema('a', 'a'), ...inSchema('b', 'a'), ...inSchema('d', 'a'))
  const against = async (schema: string) =>
    (await compare(database, database, { ...ALL, check: 'all', 'source-schema': 'a', 'target-schema': schema })).tables
  const tables = await against('b')
  expect(tables.map(({ schema }) => schema.map(({ aspect }) => aspect))).toEqual([
    ['foreign key', 'index'],
    [],
    ['view'],
  ])
  expect((await against('d'))[0].accept).toBe(tables[0].accept)
})

test('a materialized view that was never filled has no rows', async () => {
  const create = (ending: string) => createDatabase('postgres', `create materialized view t as select 1 id ${ending}`)
  const unfilled = await create('with no data')
  expect(await outcomeOf(unfilled, await create('with no data'), { check: 'all' })).toEqual(['match'])
  expect(await outcomeOf(await create(''), unfilled)).toEqual(['drift'])
})

test("a view's nullability is not compared, and a table goes by its short name under *.*", async () => {
  const create = (mode: string) =>
    createDatabase(
      'mysql',
      'create table t (id int primary key, a varchar(9) not null)',
      `set sql_mode = '${mode}'`,
      "create view v as select id, concat(a, 'x') n from t",
    )
  expect(await outcomeOf(await create('STRICT_TRANS_TABLES'), await create(''), { ...ALL, check: 'all' })).toEqual([
    'match',
  ])
  expect(await outcomeOf(await shop('postgres'), await shop('postgres'), { table: '*.*', exclude: 't.v' })).toEqual([
    'match',
  ])
})
