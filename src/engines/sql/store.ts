import pRetry from 'p-retry'
import type { Endpoint } from '../../model/endpoint.js'
import { didYouMean, inContext, messageOf, OutageError, PassingError } from '../../model/errors.js'
import type { Store } from '../../model/store.js'
import { describeExpression } from './computed.js'
import type { Connection, Engine, Query } from './engine.js'
import { Pool } from './pool.js'
import { collect, type Stream, sqlReader } from './reader.js'
import { sqlRepairer } from './repair.js'
import { Session } from './session.js'
import { Statements } from './statements.js'

/** A service container may still be starting when the step does. */
const FIRST_CONTACT = { retries: Infinity, maxRetryTime: 15_000, minTimeout: 100, maxTimeout: 1000 }
/** After so many failures in a row the server is taken for gone, so that 200 tables do not each wait for it. */
const HOPELESS_FAILURES = 24

export function sqlStore(
  { connect, catalog, dialect, tuned, repair }: Engine,
  endpoint: Endpoint,
  concurrency: number,
): Store {
  const closing = new AbortController()
  let failures: number | undefined

  async function open(): Promise<Connection> {
    try {
      // A server that is waking up may turn connections away meanwhile.
      const maxRetryTime = Math.max(FIRST_CONTACT.maxRetryTime, endpoint.connectTimeoutMs)
      const retry = { ...FIRST_CONTACT, maxRetryTime, signal: closing.signal, shouldRetry: PassingError.caused }
      const connection = await (failures === undefined ? pRetry(() => connect(endpoint), retry) : connect(endpoint))
      failures = 0
      return connection
    } catch (error) {
      failures = (failures ?? HOPELESS_FAILURES) + 1
      const isHopeless = failures > HOPELESS_FAILURES && error instanceof PassingError
      const cause = isHopeless ? new OutageError(messageOf(error)) : error
      throw inContext(`cannot connect to ${endpoint.label}`, cause)
    }
  }

  const pool = new Pool(open, concurrency)
  const query: Query = (sql) => collect((text, onRow) => pool.query(text, onRow), sql)

  return {
    engine: endpoint.engine,
    label: endpoint.label,
    // Some hosts pick the server by the start-up options.
    version: [endpoint.user, endpoint.startupOptions].filter(Boolean).join(' '),
    async tables(everySchema) {
      const tables = await catalog.tables(query, endpoint, everySchema)
      if (endpoint.schema === undefined || tables.some(({ inDefaultSchema }) => inDefaultSchema)) return tables
      const known = (await query<[string]>(catalog.schemas)).flat()
      if (known.includes(endpoint.schema)) return tables
      throw new Error(`it shows no schema "${endpoint.schema}".${didYouMean(endpoint.schema, known)}`)
    },
    describe: async (names) => (names.length > 0 ? catalog.describe(query, names) : []),
    incarnations: (tables) => catalog.incarnations(query, tables),
    objects: (tables) => catalog.objects(query, tables),
    computed(table, expression) {
      // A session is read-only, and a server may run a function as early as when it plans a query.
      const session = new Session([table], 1)
      const readOnly: Query = (sql) => collect((text, onRow) => pool.query(text, onRow, session), sql)
      return describeExpression({ dialect, catalog }, readOnly, table, expression).finally(() => pool.end(session))
    },
    asText: ({ name, type, expression }, beside) =>
      dialect.asText(expression?.sql ?? dialect.name(name), type, beside.type),
    view(tables, { mostConnections, beside }) {
      const session = new Session(tables, mostConnections, beside?.snapshot?.name)
      const stream: Stream = (sql, onRow) => pool.query(sql, onRow, session)
      return {
        readers: tables.map((table) => sqlReader(table, new Statements(tuned?.(table) ?? dialect, table), stream)),
        snapshot: {
          generation: () => session.generation,
          async name() {
            const fresh = await session.taking
            if (fresh) return fresh
            // Takes the snapshot, or proves that the connection which holds it is alive.
            await collect(stream, 'select 1')
            return session.lead && session.members.get(session.lead)
          },
        },
        close: () => pool.end(session),
      }
    },
    repairer: repair && ((subject) => sqlRepairer(dialect, repair, query, subject)),
    close() {
      closing.abort()
      return pool.close()
    },
  }
}
