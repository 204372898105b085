import pg from 'pg'
import type { Endpoint } from '../../model/endpoint.js'
import type { Table } from '../../model/table.js'
import type { Connection, Row } from '../sql/engine.js'
import { classify, KEEP_ALIVE_MS, loginTimeout } from '../sql/network.js'
import { negotiateTls, type TlsOptions } from '../sql/tls.js'
import { refuseOlder, refuseProduct } from '../sql/versions.js'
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
  // Any other value has a GIN index return a random part of a filter's rows.
  gin_fuzzy_search_limit: '0',
  // One side waits while the other is being read.
  idle_in_transaction_session_timeout: '0',
  // Compiling costs more than it saves here, and the planner would sort all rows in order to group them.
  jit: 'off',
  enable_sort: 'off',
  // Spans already run side by side, and workers add a quarter to their cost. A whole large table still gets them.
  parallel_setup_cost: '50000',
  work_mem: '16MB',
  hash_mem_multiplier: '1',
}).map(([name, value]) => `set local ${name} = '${value}'`)

// The setting makes a server drop a query whose client has gone, even one that was killed. Only some systems have it.
const EXPORT = `select pg_export_snapshot() as name,
  case when version() ~ 'linux' then set_config('client_connection_check_interval', '1s', true) end`

// A table that was made, truncated or rewritten after a snapshot was taken looks empty in it.
const NEWER_THAN_SNAPSHOT = `select from pg_locks l left join pg_class c on c.oid = l.relation
  where pid = pg_backend_pid() and locktype = 'relation'
    and (c.oid is null or c.relfilenode not in (0, coalesce(pg_relation_filenode(c.oid), 0)))`
/** The snapshot is gone, or is of another server behind the same address. */
const NOT_IMPORTED = /^(22023|42704|55000)/

const MODE = 'isolation level repeatable read read only'
const BEGIN = `begin ${MODE}`
/** Never outside a transaction, so that a failure fails what is queued behind it, and a pooler keeps the connection. */
const BEGIN_ANEW = `rollback and chain; set transaction ${MODE}`

const PATIENCE_IN_CONNECT_TIMEOUTS = 3
const NO_CHANNEL_BINDING = 'the server offers no channel binding, which channel_binding=require needs.'

/** Lost connections, shutdown and start-up, idle_session_timeout, too many clients, and a standby's conflicts. */
const PASSING_STATES = /^(08(?!P01)|57P0[1235]|53300|40001|40P01)/
/** A lookup that finds several rows, a write, a missing right, a lack of memory or disk, and timeouts. */
const VALUE_FREE = /^(21000|25006|42501|53...|55P03|57014)$/
const LOST = /Connection terminated|not queryable|server conn crashed|server shutting down/
const AS_TEXT = { getTypeParser: () => (text: string) => text }

function fail(error: unknown): never {
  const { code, message } = error as pg.DatabaseError
  if (message === 'timeout expired') throw loginTimeout()
  if (code === '42501' && /row-level security/.test(message)) {
    throw new Error(`${message}, which could hide rows. Connect as its owner, or as a role with BYPASSRLS.`)
  }
  throw classify(error, (state, text) => PASSING_STATES.test(state) || LOST.test(text), VALUE_FREE)
}

/** Goes by what the server announces at login. */
function refuseUnsupported(announced: Map<string, string>): void {
  const version = announced.get('server_version') ?? ''
  const reason = "it lacks PostgreSQL's catalog and functions"
  if (announced.has('crdb_version')) refuseProduct('CockroachDB', reason)
  if (announced.has('padb_version') || version === '8.0.2') refuseProduct('Redshift', reason)
  refuseOlder('PostgreSQL', version, '14')
}

async function open(endpoint: Endpoint, tls?: TlsOptions): Promise<pg.Client> {
  // The driver uses channel binding where it is offered, but would go on without.
  const binding = { isOffered: false, isDone: false }
  async function password(): Promise<string> {
    if (endpoint.requireChannelBinding && !binding.isOffered) throw new Error(NO_CHANNEL_BINDING)
    if (!endpoint.password()) throw new Error('the server asks for a password, and none was given.')
    return endpoint.password()
  }

  const client = new pg.Client({
    host: endpoint.host,
    port: endpoint.port,
    user: endpoint.user,
    password,
    database: endpoint.database ?? endpoint.user,
    options: endpoint.startupOptions,
    ssl: tls ?? false,
    enableChannelBinding: endpoint.requireChannelBinding,
    connectionTimeoutMillis: endpoint.connectTimeoutMs,
    application_name: 'rowgate',
    client_encoding: 'UTF8',
    pipeline: true,
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    types: AS_TEXT as pg.CustomTypesConfig,
  })
  // Without a listener, a lost idle connection would end the process. The next query reports it.
  client.on('error', () => undefined)
  const announced = new Map<string, string>()
  client.connection
    .on('parameterStatus', ({ parameterName, parameterValue }) => announced.set(parameterName, parameterValue))
    .on('authenticationSASL', ({ mechanisms }) => {
      binding.isOffered = tls !== undefined && mechanisms.includes('SCRAM-SHA-256-PLUS')
    })
    .on('authenticationSASLFinal', () => {
      binding.isDone = true
    })
  try {
    await client.connect()
    if (endpoint.requireChannelBinding && !binding.isDone) throw new Error(NO_CHANNEL_BINDING)
    refuseUnsupported(announced)
  } catch (error) {
    client.connection.stream.destroy()
    throw error
  }
  return client
}

const isLockable = ({ storage }: Table): boolean => storage === 'table'

/** The lock comes before the snapshot, to which a table that is truncated later would look empty. */
function locks(tables: Table[], wait: string): string[] {
  return tables.map((table) =>
    isLockable(table)
      ? `lock table ${qualified(table)} in access share mode ${wait}`
      : `explain select from ${qualified(table)}`,
  )
}

const importing = (name: string): string => `set transaction snapshot ${dialect.text(name)}`
const nameIn = (results: pg.QueryResult[]): string => results.at(-1)?.rows[0].name

export async function connect(endpoint: Endpoint): Promise<Connection> {
  const meansNoTls = (error: Error): boolean => /does not support SSL/.test(error.message)
  const client = await negotiateTls(endpoint, (tls) => open(endpoint, tls), meansNoTls).catch(fail)
  const patienceMs = endpoint.connectTimeoutMs * PATIENCE_IN_CONNECT_TIMEOUTS
  let isInTransaction = false
  let isBusy = false
  client.on('drain', () => {
    isBusy = false
  })

  /** Waiting without end could be a deadlock that no server sees, since the other side's locks are held meanwhile. */
  function control(sql: string): Promise<unknown> {
    const config = { text: sql, query_timeout: patienceMs }
    isBusy = true
    return client.query(config).catch((error) => {
      if (error.message !== 'Query read timeout') fail(error)
      throw new Error(
        `no transaction could start within ${patienceMs / 1000}s. The table is locked, the server has gone silent, ` +
          'or a pooler has too few connections: then lower concurrency.',
      )
    })
  }

  /** Returns each statement's result. The last holds the name of the transaction's snapshot. */
  function begin(statements: string[], tag = ''): Promise<pg.QueryResult[]> {
    const start = isInTransaction ? BEGIN_ANEW : BEGIN
    isInTransaction = true
    const sql = [start, ...SETTINGS, ...statements, EXPORT].join('; ')
    return control(`${tag} ${sql}`.trim()) as Promise<pg.QueryResult[]>
  }

  /** Joins the other side's snapshot, unless that is gone or is older than the tables. */
  async function share(tables: Table[], tag: string, name: string): Promise<string | undefined> {
    try {
      const results = await begin([importing(name), ...locks(tables, ''), NEWER_THAN_SNAPSHOT], tag)
      return results.at(-2)?.rowCount === 0 ? nameIn(results) : undefined
    } catch (error) {
      if (NOT_IMPORTED.test(((error as Error).cause as pg.DatabaseError)?.code ?? '')) return undefined
      throw error
    }
  }

  const query = (text: string, onRow: (row: Row) => void): Promise<void> =>
    new Promise<void>((resolve, reject) => {
      // The extended protocol refuses a second statement.
      const config = { text, rowMode: 'array', queryMode: 'extended' }
      isBusy = true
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
    // The driver would wait for the queries in flight.
    close: () => void (isBusy ? client.connection.stream.destroy() : client.end().catch(() => undefined)),
    snapshots: {
      async take(tables, tag, shared) {
        const joined = shared && (await share(tables, tag, shared))
        if (joined) return joined
        // `explain` takes the snapshot before it waits for its locks, so a first try waits out a reload in progress.
        if (!tables.every(isLockable)) await begin(locks(tables, ''), tag)
        return nameIn(await begin(locks(tables, ''), tag))
      },
      mayQueueBehindTake: (tables) => isInTransaction && tables.every(isLockable),
      async join(tables, name) {
        // Waiting behind DDL that waits for our own lead would never end, and would block the application too.
        const impatient = "set local lock_timeout = '1s'"
        return nameIn(await begin([impatient, importing(name), ...locks(tables, 'nowait')]))
      },
      async leave() {
        isInTransaction = false
        await control('rollback')
      },
    },
  }
}
