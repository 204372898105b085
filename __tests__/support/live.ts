// For tests of what rowgate does to a server while it runs.
import { expect, onTestFinished, vi } from 'vitest'
import { Pool } from '../../src/engines/sql/pool.js'
import { createDatabase, type Database, type Engine } from './databases.js'

const PATIENCE = { timeout: 20_000, interval: 25 }

const DIGITS = `(${Array.from({ length: 10 }, (_, digit) => `select ${digit} d`).join(' union all ')})`

/** A table expression with the column `n`, from 1 to `count`. */
export function numbers(engine: Engine, count: number): string {
  if (engine === 'postgres') return `generate_series(1, ${count}::bigint) n`
  if (engine === 'clickhouse') return `(select toInt64(number + 1) n from numbers(${count}))`
  const places = Array.from(String(count - 1), (_, place) => place)
  const sum = places.map((place) => `d${place}.d * ${10 ** place}`).join(' + ')
  return `(select 1 + ${sum} n from ${places.map((place) => `${DIGITS} d${place}`)} having n <= ${count}) numbers`
}

/** A database with `t (id, v)`, whose ids run from 1 to `count`. `value` and `where` are SQL over the id, `n`. */
export function createNumbered(engine: Engine, count: number, { value = 'n', where = 'true' } = {}): Promise<Database> {
  return createDatabase(
    engine,
    engine === 'clickhouse'
      ? 'create table t (id Int64, v Int64) engine MergeTree order by id'
      : 'create table t (id bigint primary key, v bigint)',
    `insert into t select n, ${value} from ${numbers(engine, count)} where ${where}`,
    ...{ postgres: ['analyze t'], mysql: ['analyze table t'], clickhouse: [] }[engine],
  )
}

/** The text of each of rowgate's queries, and open transactions, in the database. */
export async function activity({ engine, name, query }: Database): Promise<string[]> {
  const sql = {
    postgres: `select query from pg_stat_activity where datname = '${name}' and application_name = 'rowgate' and state <> 'idle'`,
    mysql: `select info from information_schema.processlist where db = '${name}' and info like '/* rowgate%'`,
    clickhouse: `select query from system.processes where current_database = '${name}' and query like '/* rowgate%'`,
  }
  return (await query(sql[engine])).map(String)
}

export const eventually = <T>(look: () => T | Promise<T>) => expect.poll(look, PATIENCE)

export const untilRunning = (database: Database, text: string) =>
  eventually(async () => (await activity(database)).join()).toContain(text)

export const untilIdle = (database: Database) => eventually(() => activity(database)).toEqual([])

/** Calls `before` ahead of each query that reads rows, and holds the query back until it is done. */
export function beforeEachRead(before: (sql: string) => unknown) {
  const { query } = Pool.prototype
  const spy = vi.spyOn(Pool.prototype, 'query').mockImplementation(async function (this: Pool, sql, onRow, session) {
    if (session) await before(sql)
    return query.call(this, sql, onRow, session)
  })
  onTestFinished(() => spy.mockRestore())
  return spy
}

/** Runs `event` once, ahead of the first read whose SQL fits. Every read that fits waits for it. */
export function beforeFirstRead(event: () => Promise<unknown>, fits = /./) {
  let happening: Promise<unknown> | undefined
  return beforeEachRead((sql) => {
    if (!fits.test(sql)) return undefined
    happening ??= event()
    return happening
  })
}
