import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare, errorOf, mergeReports as merge } from '../support/compare.js'
import { createDatabase, type Database } from '../support/databases.js'

function create(net: string, where: string, ...more: string[]) {
  const rows = `from generate_series(-3000, 9000) n where ${where}`
  return createDatabase(
    'postgres',
    `create table t as select n id, n % 12 shop, (${net})::numeric(9, 2) net ${rows}`,
    `create table texts as select 'é' || n id, n % 12 shop, (${net})::float8 net ${rows}`,
    `create table keyless as select n % 900 code, n % 12 shop, (${net}) % 3 net ${rows}`,
    'create table same as select 1 id, 1 shop',
    'create table empty (id int, shop int)',
    ...more,
  )
}

let source: Database
let target: Database
beforeAll(async () => {
  source = await create('n', 'n <> 8000', 'create table lost (id int, shop int)')
  target = await create(
    'case when n < 5000 then n + 0.5 when n % 500 = 0 then null else n end',
    'n % 700 <> 1',
    'alter table t add more int',
  )
})

async function slices(count: number, options = {}, folder = temporaryFolder()) {
  const paths = Array.from({ length: count }, (_, index) => join(folder, `${index + 1}.json`))
  for (const [index, report] of paths.entries())
    await compare(source, target, { slice: `${index + 1}/${count}`, report, ...options })
  return paths
}

test.each([
  { 'max-listed': 4, 'show-values': true, 'group-by': 'shop' },
  { check: 'all', 'allow-missing-rows': true },
  { check: 'schema' },
])('slices add up to the run without slices: %j', async (options) => {
  const folder = temporaryFolder()
  await slices(3, { table: '*', ...options }, folder)
  const whole = await compare(source, target, { table: '*', ...options })
  const merged = await merge(join(folder, '*.json'))
  expect(merged).toEqual({
    ...whole,
    seconds: expect.any(Number),
    tables: whole.tables.map(({ queries, ...table }) => table),
  })

  const accept = whole.tables.flatMap((table) => table.accept ?? []).join()
  expect((await merge(join(folder, '*.json'), { accept })).result).toBe('accepted')
})

test('reports of single tables add up, and table says which must be there', async () => {
  const paths = ['same', 't'].map((table) => join(temporaryFolder(), `${table}.json`))
  await compare(source, target, { table: 'same', report: paths[0] })
  await compare(source, target, { table: 't', report: paths[1] })
  expect((await merge(paths)).tables.map(({ result }) => result)).toEqual(['match', 'drift'])
  expect(errorOf(await merge(paths[0], { table: 'same,t' }))).toContain('No report holds the table t')
  expect(errorOf(await merge([paths[0], paths[0]]))).toContain('more than one report')
})

describe('it is an error where', () => {
  const SAME = { table: 'same' }

  test('a slice is absent, repeated or from other options', async () => {
    const [first, second] = await slices(2, SAME)
    expect((await merge([first, second])).result).toBe('match')
    expect(errorOf(await merge([second]))).toContain('no report holds slice 1/2')
    expect(errorOf(await merge([first, second, second]))).toContain('slice 2/2 is among the reports more than once')
    expect(errorOf(await merge([first, (await slices(3, SAME))[1]]))).toContain('the number of slices')
    expect(errorOf(await merge([first, (await slices(2, { ...SAME, where: 'id > 0' }))[1]]))).toContain(
      'differ in where',
    )
    await compare(target, source, { ...SAME, slice: '2/2', report: second })
    expect(errorOf(await merge([first, second]))).toContain('differ in tables')
  })

  test('the slices were cut by different keys, or read on different days', async () => {
    const [first, second] = await slices(2, SAME)
    writeFileSync(second, readFileSync(second, 'utf8').replace(/"readAt": "\d+/, '"readAt": "2001'))
    expect(errorOf(await merge([first, second]))).toContain('more than a day apart')
    await source.run('alter table same add primary key (shop)')
    await compare(source, target, { ...SAME, slice: '2/2', report: second })
    await source.run('alter table same drop constraint same_pkey')
    expect(errorOf(await merge([first, second]))).toContain('differ in key')
  })

  test('a job has failed, or a file is no whole report', async () => {
    const [first, second] = await slices(2, SAME)
    writeFileSync(second, readFileSync(second, 'utf8').slice(0, -9))
    expect(errorOf(await merge([first, second]))).toContain('is not a whole JSON report')
    await compare(source, target, { table: 'nothing', report: second })
    expect(errorOf(await merge([first, second]))).toContain('No table matches')
    expect(errorOf(await merge(`${first}*x`))).toContain('No file matches')
  })

  test('an option would have no effect, or the report would replace one of its parts', async () => {
    const folder = temporaryFolder()
    const [report] = await slices(1, SAME, folder)
    expect(errorOf(await merge(report, { exclude: 'shop' }))).toContain('exclude cannot go with merge-reports')
    expect(errorOf(await merge(join(folder, '*.json'), { report }))).toContain('name the same file')
    expect((await merge(report)).result).toBe('match')
  })
})

test('slices of a release that gave them no field of their own still add up', async () => {
  const paths = [1, 2].map((number) => new URL(`../fixtures/report-v1-slice-${number}.json`, import.meta.url).pathname)
  expect((await merge(paths)).tables).toMatchObject([
    { result: 'drift', sourceRows: 3000, changed: { count: 21, runs: [['990', '1010']] } },
  ])
  expect(errorOf(await merge(paths[0]))).toContain('no report holds slice 2/2')
})
