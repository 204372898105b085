import pg from 'pg'
import type { Endpoint } from '../../model/endpoint.js'
import type { Table } from '../../model/table.js'
import type { Connection, Row } from '../sql/engine.js'
import { classify } from '../sql/network.js'
import { negotiateTls, type TlsOptions } from '../sql/tls.js'
import { dialect, qualified } from './dialect.js'

// Set for each transaction, since PgBouncer passes on no session state.
const SETTINGS = Object.entries({
  // How values are spelled.
  timezone: 'UTC',
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  extra_float_digits: '3',
  bytea_output: 'hex',
  standard_conforming_strings: 'on',
  // Makes a policy an error, where it would silently hide rows.
  row_security: 'off',
  // One side waits while the other is being read.
  idle_in_transaction_session_timeout: '0',
  // Compiling costs more than it saves here, and the planner would sort all rows in order to group them.
  jit: 'off',
  enable_sort: 'off',
  work_mem: '32MB',
}).map(([name, value]) => `set local ${name} = '${value}'`)

/** Lost connections, shutdown and start-up, too many clients, and a standby's conflicts. */
const PASSING_STATES = /^(08(?!P01)|57P0[1-3]|53300|40001|40P01)/
const LOST = /Connection terminated|timeout expired|not queryable|server conn crashed|server shutting down/
const AS_TEXT = { getTypeParser: () => (text: string) => text }

function fail(error: unknown): never {
  const { code, message } = error as pg.DatabaseError
  if (code === '42501' && /row-level security/.test(message)) {
    throw new Error(`${message}, which could hide rows. Connect as its owner, or as a role with BYPASSRLS.`)
  }
  throw classify(error, (state, text) => PASSING_STATES.test(state) || LOST.test(text))
}

async function open(endpoint: Endpoint, tls?: TlsOptions): Promise<pg.Client> {
  const client = new pg.Client({
    host: endpoint.host,
    port: endpoint.port,
    user: endpoint.user,
    password: () =>
      endpoint.password() || Promise.reject(new Error('the server asks for a password, and none was given.')),
    database: endpoint.database ?? endpoint.user,
    options: endpoint.startupOptions,
    ssl: tls ?? false,
    enableChannelBinding: endpoint.requireChannelBinding,
    connectionTimeoutMillis: endpoint.connectTimeoutMs,
    application_name: 'rowgate',
    client_encoding: 'UTF8',
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    types: AS_TEXT as pg.CustomTypesConfig,
  })
  // Without a listener, a lost idle connection would end the process. The next query reports it.
  client.on('error', () => undefined)
  try {
    await client.connect()
  } catch (error) {
    client.connection.stream.destroy()
    throw error
  }
  return client
}

/** The lock comes before the snapshot, to which a table that is truncated later would look empty. */
function locks(tables: Table[], wait: string): string[] {
  return tables.map((table) =>
    table.storage === 'lockable'
      ? `lock table ${qualified(table)} in access share mode ${wait}`
      : `explain select from ${qualified(table)}`,
  )
}

export async function connect(endpoint: Endpoint): Promise<Connection> {
  const meansNoTls = (error: Error): boolean => /does not support SSL/.test(error.message)
  const client = await negotiateTls(endpoint, (tls) => open(endpoint, tls), meansNoTls).catch(fail)
  let isInTransaction = false

  async function begin(statements: string[]): Promise<pg.QueryResult[]> {
    const start = [...(isInTransaction ? ['rollback'] : []), 'begin isolation level repeatable read read only']
    isInTransaction = true
    const results = await client.query([...start, ...SETTINGS, ...statements].join('; ')).catch(fail)
    return results as unknown as pg.QueryResult[]
  }

  const query = (text: string, onRow: (row: Row) => void): Promise<void> =>
    new Promise<void>((resolve, reject) => {
      // The extended protocol refuses a second statement.
      const config = { text, rowMode: 'array', queryMode: 'extended' }
      client
        .query(new pg.Query(config))
        .on('row', onRow)
        .on('error', reject)
        .on('end', () => resolve())
    }).catch(fail)

  return {
    query,
    stopQueries: (prefix) =>
      query(
        `select pg_terminate_backend(pid) from pg_stat_activity
         where state <> 'idle' and starts_with(query, ${dialect.text(prefix)})`,
        () => undefined,
      ),
    close: () => void client.end().catch(() => undefined),
    snapshots: {
      async take(tables) {
        const results = await begin([...locks(tables, ''), 'select pg_export_snapshot() as name'])
        return results.at(-1)?.rows[0].name
      },
      async join(tables, name) {
        // Waiting behind DDL that waits for our own lead would never end, and would block the application too.
        const impatient = "set local lock_timeout = '1s'"
        await begin([impatient, `set transaction snapshot ${dialect.text(name)}`, ...locks(tables, 'nowait')])
      },
      async leave() {
        isInTransaction = false
        await client.query('rollback').catch(fail)
      },
    },
  }
}
