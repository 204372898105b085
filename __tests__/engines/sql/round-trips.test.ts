import { expect, onTestFinished, test } from 'vitest'
import { startPgBouncer } from '../../../scripts/servers/pgbouncer.js'
import { startProxy } from '../../../scripts/servers/proxy.js'
import { parseUrl } from '../../../src/config/url.js'
import { ENGINES } from '../../../src/engines/index.js'
import { connect as connectReadOnly } from '../../../src/engines/postgres/connection.js'
import { Pool } from '../../../src/engines/sql/pool.js'
import { collect } from '../../../src/engines/sql/reader.js'
import { Session } from '../../../src/engines/sql/session.js'
import type { Table } from '../../../src/model/table.js'
import { compare } from '../../support/compare.js'
import { connect, createDatabase } from '../../support/databases.js'
import { beforeEachRead, createNumbered, untilIdle, untilRunning } from '../../support/live.js'

const TABLES = 40

test.each(['directly', 'through PgBouncer'])('a small table takes one round trip, %s', async (route) => {
  const creates = Array.from({ length: TABLES }, (_, n) => `create table t${n} as select ${n} id`)
  const [source, target] = [await createDatabase('postgres', ...creates), await createDatabase('postgres', ...creates)]
  const bouncer = route === 'directly' ? undefined : await startPgBouncer(source.url, 4)
  if (bouncer) onTestFinished(bouncer.stop)
  const proxy = await startProxy((bouncer ?? source).url, { roundTripMs: 10 })
  onTestFinished(proxy.stop)
  expect((await compare(proxy, target, { table: '*', key: 'id' })).result).toBe('match')
  // The rest are four logins and the catalog.
  expect(proxy.roundTrips()).toBeLessThan(TABLES + 35)
})

/** A pool of one connection, which has just read `first`. */
async function afterFirstTable() {
  const database = await createNumbered('postgres', 10)
  await database.run('create table first ()', 'create sequence calls')
  const other = await connect('postgres', database.url)
  onTestFinished(other.close)
  const pool = new Pool(() => connectReadOnly(parseUrl(database.url, ENGINES, {})), 1)
  onTestFinished(() => pool.close())
  const sessionOf = (name: string, shared?: Session['shared']) =>
    new Session([{ schema: 'public', name, storage: 'table' } as Table], 1, shared)
  const ask = (session: Session, sql: string) => collect((text, onRow) => pool.query(text, onRow, session), sql)
  const first = sessionOf('first')
  await ask(first, 'select 1')
  async function next(name: string, sql: string, shared?: Session['shared']) {
    await pool.end(first)
    return String(await ask(sessionOf(name, shared), sql))
  }
  return { database, other, next, end: () => pool.end(first) }
}

test('the next table gets a new snapshot, after its lock, and the last one is unlocked', async () => {
  const { database, other, next } = await afterFirstTable()
  await other.run('begin', 'truncate t', 'insert into t values (1, 1)')
  const counting = next('t', 'select count(*) from t')
  await untilRunning(database, 'lock table "public"."t"')
  await other.run('truncate first', 'commit')
  expect(await counting).toBe('1')
})

test.each([
  ['t', "select nextval('calls')", 'read-only transaction'],
  ['t', "select 1; commit; select nextval('calls')", 'multiple commands'],
  ['gone', "select nextval('calls')", '"public.gone" does not exist'],
])('a query sent along with the snapshot of %s cannot write: %s', async (name, sql, message) => {
  const { database, next } = await afterFirstTable()
  await expect(next(name, sql)).rejects.toThrow(message)
  await untilIdle(database)
  expect(await database.query('select is_called from calls')).toEqual([['f']])
})

test('a connection that no table follows leaves its snapshot', async () => {
  const { database, end } = await afterFirstTable()
  await end()
  await untilIdle(database)
})

test("the last table is unlocked while the next one waits for the other side's snapshot", async () => {
  const { other, next } = await afterFirstTable()
  const migrating = async () => void (await other.run("set lock_timeout = '5s'", 'truncate first'))
  expect(await next('t', 'select count(*) from t', migrating)).toBe('10')
})

test('table after table, both sides of one database share a snapshot', async () => {
  const names = ['a', 'b', 'c', 'd']
  const creates = names.flatMap((name) => [`create table ${name} (id int)`, `create table copy.${name} (id int)`])
  const database = await createDatabase('postgres', 'create schema copy', ...creates)
  // Each write reaches both sides at once, after the source's snapshot and before the target's query.
  beforeEachRead(async (sql) => {
    const [, name] = /"copy"\."(\w)"/.exec(sql) ?? []
    if (!name) return
    await untilRunning(database, `"public"."${name}"`)
    await database.run(`insert into ${name} values (1); insert into copy.${name} values (1)`)
  })
  const { tables } = await compare(database, `${database.url}?schema=copy`, { table: '*', key: 'id', concurrency: 1 })
  expect(tables.map(({ result, targetRows }) => [result, targetRows])).toEqual(names.map(() => ['match', 0]))
})
