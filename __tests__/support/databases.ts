import { randomBytes } from 'node:crypto'
import { afterAll, inject, onTestFinished, TestRunner } from 'vitest'
import { CLICKHOUSE_USERS } from '../../scripts/servers/clickhouse.js'
import { type Engine, queryOnce, type Row, runOnce, withDatabase } from '../../scripts/servers/connection.js'

export { connect, ENGINES, type Engine, type Row } from '../../scripts/servers/connection.js'

export const { urls: serverUrls, versions: serverVersions } = inject('servers')

export const isMariaDb = serverVersions.mysql.includes('MariaDB')

/** Whether the engine's server is at least of a version such as `15` or `8.4`. */
export function serverIsAtLeast(engine: Engine, version: string): boolean {
  return serverVersions[engine].localeCompare(version, 'en', { numeric: true }) >= 0
}

/** Each call of `run` or `query` is a session of its own. To hold one open, use `connect`. */
export interface Database {
  readonly engine: Engine
  readonly name: string
  readonly url: string
  run(...statements: string[]): Promise<void>
  query(sql: string): Promise<Row[]>
}

const DROP_AT_ONCE = { postgres: 'with (force)', mysql: '', clickhouse: 'sync' }

const droppedAfterFile: Database[] = []
afterAll(async () => {
  for (const database of droppedAfterFile.splice(0)) await drop(database)
})

/** Makes a database and runs the statements in it. It is dropped after the test that made it, else after the file. */
export async function createDatabase(engine: Engine, ...statements: string[]): Promise<Database> {
  const name = `test_${randomBytes(6).toString('hex')}`
  const url = withDatabase(serverUrls[engine], name)
  const database: Database = {
    engine,
    name,
    url,
    run: (...statements) => runOnce(engine, url, ...statements),
    query: (sql) => queryOnce(engine, url, sql),
  }

  // Among concurrent tests, Vitest cannot tell which one is calling.
  const test = TestRunner.getCurrentTest()
  if (test && !test.concurrent) onTestFinished(() => drop(database))
  else droppedAfterFile.push(database)

  await runOnce(engine, serverUrls[engine], `create database ${name}`)
  if (statements.length > 0) await database.run(...statements)
  return database
}

/** The URL of a ClickHouse database for one of the fixed test users. */
export function asClickHouseUser(url: string, username: keyof typeof CLICKHOUSE_USERS): string {
  return Object.assign(new URL(url), { username, password: CLICKHOUSE_USERS[username].password }).href
}

function drop({ engine, name }: Database): Promise<void> {
  return runOnce(engine, serverUrls[engine], `drop database if exists ${name} ${DROP_AT_ONCE[engine]}`)
}
