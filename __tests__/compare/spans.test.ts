import { setTimeout as sleep } from 'node:timers/promises'
import { describe, expect, onTestFinished, test } from 'vitest'
import { queryOnce, runOnce, withDatabase } from '../../scripts/servers/connection.js'
import { startPostgres } from '../../scripts/servers/postgres.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, type Database, type Engine, serverIsAtLeast } from '../support/databases.js'
import { beforeEachRead, beforeFirstRead, eventually, numbers } from '../support/live.js'

const ROWS = 20_000
const OPTIONS = { 'segment-size': 20 }

function recordReads() {
  const reads: string[] = []
  beforeEachRead((sql) => reads.push(sql))
  return reads
}

const shuffled = (id: string, value = '0', ...more: string[]) =>
  createDatabase(
    'postgres',
    `create table t with (autovacuum_enabled = off) as
     select ${id}, ${value} v, repeat('x', 50) note from generate_series(1, ${ROWS}) n order by md5(n || '')`,
    ...more,
    'vacuum (analyze) t',
  )

async function pagesVisited(database: Database) {
  // A backend reports its statistics before it goes.
  const others = 'select 1 from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()'
  await eventually(() => database.query(others)).toEqual([])
  // Version 14 serves statistics from a file that may be half a second old.
  if (!serverIsAtLeast('postgres', '15')) await sleep(700)
  return Number(await database.query('select heap_blks_hit + heap_blks_read from pg_statio_user_tables'))
}

describe.each([
  ['an integer key', 'n id', ['alter table t add primary key (id)']],
  ['a uuid key', `md5(n || 'key')::uuid id`, ['alter table t add primary key (id)']],
  ['no key', 'n serial', []],
])('a PostgreSQL table in no order, with %s', (_, id, more) => {
  test('has each page visited at most twice, in many queries', async () => {
    const [source, target] = [await shuffled(id, '0', ...more), await shuffled(id, '0', ...more)]
    const before = await pagesVisited(source)
    const reads = recordReads()
    expect(await compareTable(source, target, OPTIONS)).toMatchObject({ result: 'match', sourceRows: ROWS })
    const pages = Number(await source.query("select relpages from pg_class where relname = 't'"))
    const visits = (await pagesVisited(source)) - before
    expect(visits).toBeGreaterThanOrEqual(pages)
    expect(visits).toBeLessThanOrEqual(2 * pages)
    expect(reads.filter((sql) => sql.includes('ctid >=')).length).toBeGreaterThanOrEqual(20)
  })

  test('has its scattered drift found', async () => {
    const table = await compareTable(
      await shuffled(id, '0', ...more),
      await shuffled(id, '(n % 9 = 0)::int', ...more),
      OPTIONS,
    )
    expect([Number(table.changed.count) + Number(table.missing.count), table.targetRows]).toEqual([2222, ROWS])
  })
})

test('pages of two snapshots are never added up', async () => {
  const [source, target] = [await shuffled('n id'), await shuffled('n id')]
  const lose = `select pg_terminate_backend(pid) from pg_stat_activity where datname = current_database() and application_name = 'rowgate'`
  beforeFirstRead(() => source.run(lose, 'update t set v = v'), /ctid >= '\(1\d\d,0\)'/)
  expect(await compareTable(source, target, { ...OPTIONS, concurrency: 1 })).toMatchObject({
    result: 'match',
    sourceRows: ROWS,
  })
})

test.each<[Engine, string, string]>([
  ['mysql', 'create table t (id bigint, v int, note text, primary key (id))', 'n'],
  ['mysql', 'create table t (id varchar(9), v int, note text, primary key (id))', 'n'],
  ['clickhouse', 'create table t (id String, v Int32, note String) order by id', 'toString(n)'],
])('each side is cut in its own order: %s, %s', async (engine, create, id) => {
  const source = await shuffled(create.includes('bigint') ? 'n id' : 'n::text id', '(n = 77)::int')
  const analyze = engine === 'mysql' ? ['analyze table t'] : []
  const target = await createDatabase(
    engine,
    create,
    `insert into t select ${id}, 0, repeat('x', 50) from ${numbers(engine, ROWS)}`,
    ...analyze,
  )
  const reads = recordReads()
  expect(keysOf(await compareTable(source, target, OPTIONS))).toEqual({ changed: ['77'] })
  for (const bound of ['ctid >=', '`id` >='])
    expect(reads.filter((sql) => sql.includes(bound)).length).toBeGreaterThan(5)
})

test('only the rows of differing segments leave the database, however many of them differ', async () => {
  const [source, target] = [await shuffled('n id'), await shuffled('n id', '(n % 4 > 0)::int')]
  const reads = recordReads()
  await compareTable(source, target, { ...OPTIONS, 'max-listed': 0 })
  const downloads = reads.filter((sql) => sql.startsWith('select concat_ws'))
  const rows = await Promise.all(downloads.map((sql) => source.query(sql)))
  expect(new Set(rows.flat().map(([joined]) => joined?.split(',')[0])).size).toBe(ROWS * 0.75)
})

test('many partitions get few connections and no lists of ranges, and too many are refused', async () => {
  const server = await startPostgres({
    settings: { max_connections: 20, max_locks_per_transaction: 10, shared_buffers: '16MB' },
  })
  onTestFinished(server.stop)
  const urls = ['source', 'target'].map((name) => withDatabase(server.url, name))
  const partitions = (from: number, count: number) =>
    Array.from(
      { length: count },
      (_, day) => `create table t${from + day} partition of t for values in (${from + day})`,
    )
  await runOnce('postgres', server.url, 'create database source', 'create database target')
  for (const [drift, url] of urls.entries()) {
    await runOnce(
      'postgres',
      url,
      'create table t (id int, day int, v int, primary key (id, day)) partition by list (day)',
      ...partitions(0, 100),
      `insert into t select n, n % 100, (n % 97 = 0)::int * ${drift} from generate_series(1, ${ROWS}) n`,
    )
  }
  const reads: string[] = []
  let mostLocks = 0
  beforeEachRead(async (sql) => {
    reads.push(sql)
    mostLocks = Math.max(mostLocks, Number(await queryOnce('postgres', server.url, 'select count(*) from pg_locks')))
  })
  expect((await compareTable(urls[0], urls[1], { 'segment-size': 200 })).changed.count).toBe(206)
  expect(mostLocks).toBeLessThan(450)
  expect(Math.max(...reads.map((sql) => sql.split('"id" >=').length))).toBeLessThan(15)

  await runOnce('postgres', urls[0], ...partitions(100, 100))
  expect(errorOf(await compare(urls[0], urls[1]))).toContain('Raise max_locks_per_transaction')
})
