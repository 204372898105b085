import { describe, expect, onTestFinished, test } from 'vitest'
import { startPgBouncer } from '../../../scripts/servers/pgbouncer.js'
import { parseUrl } from '../../../src/config/url.js'
import { ENGINES } from '../../../src/engines/index.js'
import { connect as connectReadOnly } from '../../../src/engines/postgres/connection.js'
import { Pool } from '../../../src/engines/sql/pool.js'
import { collect } from '../../../src/engines/sql/reader.js'
import { Session } from '../../../src/engines/sql/session.js'
import { PassingError } from '../../../src/model/errors.js'
import type { Table } from '../../../src/model/table.js'
import { compare, compareTable, keysOf } from '../../support/compare.js'
import { connect, type Database } from '../../support/databases.js'
import { createNumbered, eventually, untilIdle, untilRunning } from '../../support/live.js'

async function otherClient(database: Database) {
  const client = await connect('postgres', database.url)
  onTestFinished(client.close)
  return client
}

describe('a snapshot', () => {
  async function setUp(size: number, name = 't', parameters = '') {
    const database = await createNumbered('postgres', 10)
    const pool = new Pool(() => connectReadOnly(parseUrl(database.url + parameters, ENGINES, {})), size)
    onTestFinished(() => pool.close())
    const session = new Session(
      [{ schema: 'public', name, storage: name === 't' ? 'table' : undefined } as Table],
      size,
    )
    const ask = (sql: string) => collect((text, onRow) => pool.query(text, onRow, session), sql)
    const count = async () => String(await ask(`select count(*) from ${name}`))
    const gate = await otherClient(database)
    await gate.run('select pg_advisory_lock(1)')
    return {
      database,
      count,
      close: () => pool.close(),
      end: () => pool.end(session),
      /** Keeps a connection busy until `release`. */
      occupy: () => ask('select pg_advisory_xact_lock_shared(1), count(*) from t'),
      release: () => gate.run('select pg_advisory_unlock(1)'),
    }
  }
  const untilBlocked = (database: Database, count: number) =>
    eventually(() =>
      database.query(
        `select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'`,
      ),
    ).toEqual([[String(count)]])

  test('is shared by all connections, and let go at the end', async () => {
    const { database, count, occupy, release, end } = await setUp(2)
    const busy = occupy()
    await untilBlocked(database, 1)
    await database.run('delete from t')
    expect(await count()).toBe('10')
    await release()
    await busy
    await end()
    await untilIdle(database)
  })

  test('outlives the connection that took it', async () => {
    const { database, count, occupy, release } = await setUp(2)
    const lead = occupy().catch((error) => error)
    await untilBlocked(database, 1)
    const [pid] = await database.query(
      "select pid from pg_locks where locktype = 'advisory' and not granted and database = (select oid from pg_database where datname = current_database())",
    )
    const helper = occupy()
    await untilBlocked(database, 2)
    await database.run('delete from t', `select pg_terminate_backend(${pid})`)
    expect(await lead).toBeInstanceOf(PassingError)
    expect(await count()).toBe('10')
    await release()
    expect(await helper).toEqual([['', '10']])
  })

  test('is finished by its lead alone while a TRUNCATE waits for it', async () => {
    const { database, count, occupy, release, end } = await setUp(3)
    const busy = occupy()
    await untilBlocked(database, 1)
    const truncating = database.run('truncate t')
    await untilBlocked(database, 2)
    const counts = Promise.all([count(), count()])
    await eventually(() =>
      database.query(
        'select count(*) > 0 from pg_stat_database where datname = current_database() and xact_rollback > 0',
      ),
    ).toEqual([['t']])
    await release()
    await busy
    expect(await counts).toEqual(['10', '10'])
    await end()
    await truncating
  })

  test.each(['t', 'v'])('of %s is taken after a reload in progress, and so is not empty', async (name) => {
    const { database, count } = await setUp(1, name)
    const loader = await otherClient(database)
    await loader.run('create view v as table t', 'begin', 'truncate t', 'insert into t values (1, 1)')
    const counting = count()
    await untilBlocked(database, 1)
    await loader.run('commit')
    expect(await counting).toBe('1')
  })

  test('of a table that stays locked is an error in the end', async () => {
    const { database, count } = await setUp(1, 't', '?connect_timeout=2')
    await (await otherClient(database)).run('begin', 'lock table t')
    await expect(count()).rejects.toThrow('The table is locked')
    await untilIdle(database)
  })

  test('that is waiting for a lock leaves no waiter when the pool closes', async () => {
    const { database, count, close } = await setUp(1)
    await (await otherClient(database)).run('begin', 'lock table t')
    const counting = count().catch(String)
    await untilBlocked(database, 1)
    await close()
    expect(await counting).toContain('stopped')
    await untilIdle(database)
  })
})

describe('with few connections', () => {
  async function manyTables(engine: 'postgres' | 'mysql') {
    const sides = [await createNumbered(engine, 5000), await createNumbered(engine, 5000, { where: 'n <> 77' })]
    const copies = ['a', 'b', 'c', 'd', 'e'].map((name) => `create table ${name} as select * from t where id < 50`)
    for (const side of sides) await side.run(...copies)
    return sides as [Database, Database]
  }
  const options = { table: '*', 'segment-size': 100 }
  const RESULTS = ['match', 'match', 'match', 'match', 'match', 'drift']
  const resultsOf = async (...args: Parameters<typeof compare>) =>
    (await compare(...args)).tables.map(({ result, error }) => error ?? result)

  test('many tables take turns at concurrency 1', async () => {
    const [source, target] = await manyTables('postgres')
    expect(await resultsOf(source, target, { ...options, concurrency: 1 })).toEqual(RESULTS)
  })

  test.each(['postgres', 'mysql'] as const)('%s: an account that may open only one is enough', async (engine) => {
    const [source, target] = await manyTables(engine)
    const { name } = source
    await source.run(
      ...(engine === 'postgres'
        ? [`create user ${name} password 'secret' connection limit 1`, `grant pg_read_all_data to ${name}`]
        : [
            `create user ${name} identified by 'secret' with max_user_connections 1`,
            `grant select on ${name}.* to ${name}`,
          ]),
    )
    onTestFinished(() => source.run(`drop user ${name}`))
    const url = Object.assign(new URL(source.url), { username: name, password: 'secret' }).href
    expect(await resultsOf(url, target, options)).toEqual(RESULTS)
  })

  describe('through PgBouncer', () => {
    async function pooled({ url }: Database, size: number) {
      const bouncer = await startPgBouncer(url, size)
      onTestFinished(bouncer.stop)
      return bouncer.url
    }

    test.each([1, 2])('a pool of %i serves many tables', async (size) => {
      const [source, target] = await manyTables('postgres')
      expect(await resultsOf(await pooled(source, size), target, options)).toEqual(RESULTS)
    })

    test('a pool of 2 serves both sides of one table', async () => {
      const database = await createNumbered('postgres', 5000)
      await database.run('create table u (like t including all)', 'insert into u select * from t where id <> 77')
      const url = await pooled(database, 2)
      const table = await compareTable(url, url, { 'target-table': 'u', 'segment-size': 100 })
      expect(keysOf(table)).toEqual({ missing: ['77'] })
    })

    test('a stopped run leaves no query, and no setting', async () => {
      const [source, target] = [await createNumbered('postgres', 100), await createNumbered('postgres', 100)]
      const url = await pooled(source, 1)
      await compareTable(url, target)
      expect(await (await otherClient({ ...source, url })).query('show enable_sort')).toEqual([['on']])
      const stop = new AbortController()
      const running = compare(url, target, { 'source-where': 'pg_sleep(1) is not null' }, stop.signal)
      await untilRunning(source, 'pg_sleep')
      stop.abort()
      await running
      await untilIdle(source)
    })
  })
})
