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
