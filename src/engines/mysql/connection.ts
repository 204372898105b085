import { connect as openSocket } from 'node:net'
import mysql from 'mysql2'
import type { Endpoint } from '../../model/endpoint.js'
import { PassingError } from '../../model/errors.js'
import type { Connection, Row } from '../sql/engine.js'
import { classify, KEEP_ALIVE_MS, loginTimeout } from '../sql/network.js'
import { collect } from '../sql/reader.js'
import { negotiateTls, type TlsOptions } from '../sql/tls.js'
import { refuseOlder, refuseProduct } from '../sql/versions.js'
import { dialect } from './dialect.js'
import { FAULTS } from './expressions.js'

const SESSION = [
  'set session transaction isolation level repeatable read, read only',
  // Whatever the server's defaults: no padding, no cut results, and each statement sees fresh data.
  `set names utf8mb4, sql_mode = 'ALLOW_INVALID_DATES', time_zone = '+00:00', sql_select_limit = 18446744073709551615,
   sql_auto_is_null = 0, autocommit = 1, group_concat_max_len = 16777216, sort_buffer_size = 4194304
   /*!80000 , information_schema_stats_expiry = 0 */ /*!80030 , show_gipk_in_create_table_and_information_schema = 1 */`,
]

/** No SQL function names a type. So a query that ends with this gives one row: the protocol's names for its types. */
export const TYPES_ONLY = 'limit 0 /* types */'

const typeOf = ({ columnType = -1 }: mysql.FieldPacket): string | null =>
  (mysql.Types as unknown as Record<number, string>)[columnType] ?? null

const PASSING = new Set([
  'PROTOCOL_CONNECTION_LOST',
  'ER_CON_COUNT_ERROR',
  'ER_TOO_MANY_USER_CONNECTIONS',
  'ER_USER_LIMIT_REACHED',
  'ER_SERVER_SHUTDOWN',
  'ER_LOCK_DEADLOCK',
])
const VALUE_FREE = /SUBQUERY_NO_1_ROW|READ_ONLY|ACCESS_DENIED|TIMEOUT/
/** During a TLS handshake, the driver replaces the network's error code with its own. */
const LOST = /ECONNRESET|EPIPE|closed state|Connection was killed|socket disconnected|disconnected by the server/

function fail(error: unknown): never {
  const { code, message } = error as mysql.QueryError
  if (message === 'connect ETIMEDOUT') throw loginTimeout()
  if (code === 'MYSQL_CLEAR_PASSWORD_NOT_ENABLED') {
    throw new Error(
      'the server asks for the password as it is, as for an IAM token. That is sent only to a verified server: ' +
        'give its CA in source-ca or target-ca, or use sslmode=verify-full.',
    )
  }
  const fault = Object.values(FAULTS).find(
    ({ mark }) => code === 'ER_DATA_OUT_OF_RANGE' && message.includes(`${mark} +`),
  )
  if (fault) throw new Error(fault.message)
  throw classify(error, (name, text) => PASSING.has(name) || LOST.test(text), VALUE_FREE)
}

function refuseUnsupported(version: string): void {
  if (/TiDB/i.test(version)) refuseProduct('TiDB', 'it has no read-only sessions')
  if (/Vitess|PlanetScale/i.test(version)) refuseProduct('Vitess', "it does not take MySQL's session settings")
  // MariaDB 10 puts a version for old clients before its own.
  if (version.includes('MariaDB')) refuseOlder('MariaDB', version.replace(/^5\.5\.5-/, ''), '10.6')
  else refuseOlder('MySQL', version, '8.0')
}

function open(
  endpoint: Endpoint,
  tls?: TlsOptions,
): Promise<{ client: mysql.Connection; version: string; hangUp(): void }> {
  const { host, port } = endpoint
  const socket = openSocket({ host, port, noDelay: true, keepAlive: true, keepAliveInitialDelay: KEEP_ALIVE_MS })
  // mysql2 tells TLS no host for an IP address, and Node would then check the certificate against "localhost".
  Object.assign(socket, { _host: host })
  const client = mysql.createConnection({
    stream: socket,
    host,
    port,
    user: endpoint.user,
    password: endpoint.password(),
    database: endpoint.database,
    ssl: tls && { ...tls, verifyIdentity: endpoint.sslMode === 'verify-full' },
    // An account's first login needs this or TLS, and whoever goes without TLS already trusts the network.
    allowPublicKeyRetrieval: true,
    // For IAM tokens. Anyone can get a certificate from a public CA, so that alone verifies nothing.
    enableCleartextPlugin: endpoint.sslMode === 'verify-full' || (endpoint.sslMode === 'verify-ca' && !!endpoint.ca),
    connectTimeout: endpoint.connectTimeoutMs,
    flags: ['-LOCAL_FILES'],
    rowsAsArray: true,
    supportBigNumbers: true,
    bigNumberStrings: true,
    jsonStrings: true,
  })
  return new Promise((resolve, reject) => {
    client.on('connect', ({ serverVersion }) =>
      resolve({ client, version: serverVersion, hangUp: () => socket.destroy() }),
    )
    client.on('error', (error) => {
      socket.destroy()
      reject(error)
    })
  })
}

export async function connect(endpoint: Endpoint): Promise<Connection> {
  const meansNoTls = (error: NodeJS.ErrnoException): boolean => error.code === 'HANDSHAKE_NO_SSL_SUPPORT'
  const { client, version, hangUp } = await negotiateTls(endpoint, (tls) => open(endpoint, tls), meansNoTls).catch(fail)
  let inFlight: ((error: Error) => void) | undefined
  // A streamed query is not told when its connection is lost.
  client.on('error', (error) => inFlight?.(error))

  const query = (sql: string, onRow: (row: Row) => void): Promise<void> =>
    new Promise<void>((resolve, reject) => {
      inFlight = reject
      client
        .query(sql)
        .on('fields', (fields: mysql.FieldPacket[]) => sql.endsWith(TYPES_ONLY) && onRow(fields.map(typeOf)))
        .on('result', (row) => Array.isArray(row) && onRow(row.map((cell) => (cell === null ? null : String(cell)))))
        .on('error', reject)
        .on('end', () => {
          inFlight = undefined
          resolve()
        })
    }).catch(fail)

  const connection: Connection = {
    query,
    async stopQueries(prefix) {
      const running = `select id from information_schema.processlist where locate(${dialect.text(prefix)}, info) = 1`
      for (const [id] of await collect(query, running)) {
        await collect(query, `kill ${Number(id)}`).catch((error) => {
          if (error.cause?.code !== 'ER_NO_SUCH_THREAD') throw error
        })
      }
    },
    close: () => (inFlight ? hangUp() : client.end(hangUp)),
  }
  const refuseByOwnVersion = async (): Promise<void> =>
    refuseUnsupported(String(await collect(query, 'select version()')))
  try {
    try {
      refuseUnsupported(version)
    } catch (error) {
      // A proxy greets with a bare version of its own: ProxySQL's is 5.5.30.
      if (!/^[\d.]+$/.test(version)) throw error
      await refuseByOwnVersion()
    }
    for (const statement of SESSION) {
      await collect(query, statement).catch(async (error) => {
        if (!(error instanceof PassingError)) await refuseByOwnVersion()
        throw error
      })
    }
  } catch (error) {
    hangUp()
    throw error
  }
  return connection
}
