import http from 'node:http'
import https from 'node:https'
import { isIPv6, type Socket } from 'node:net'
import { ClickHouseLogLevel, createClient } from '@clickhouse/client'
import type { Endpoint } from '../../model/endpoint.js'
import { messageOf, PassingError } from '../../model/errors.js'
import type { Connection, Row } from '../sql/engine.js'
import { classify, KEEP_ALIVE_MS, loginTimeout } from '../sql/network.js'
import { collect } from '../sql/reader.js'
import { negotiateTls, type TlsOptions } from '../sql/tls.js'
import { dialect } from './dialect.js'
import { readResponse } from './response.js'
import { refuseOldVersion, SETTINGS_QUERY, settingsToSend, UNCUT } from './settings.js'

/** Too many queries at once, network errors, timeouts between servers, and a query stopped by a shutdown. */
const PASSING_CODES = new Set(['202', '209', '210', '279', '236'])
/** A server runs one query at a time under each id. */
const ID_IN_USE = '216'
/** KILL QUERY needs SELECT on system.processes. */
const ACCESS_DENIED = '497'
/** A limit on rows, time or memory, a write, and a missing right. */
const VALUE_FREE = /^(158|159|241|164|497)$/
/** An unknown function or setting. */
const UNKNOWN_NAME = new Set(['46', '115'])
const LOST = /socket hang up|aborted|Premature close|Bad Gateway|Service (Temporarily )?Unavailable|Gateway Time-?out/i
/** A progress header arrives every 30 seconds, and Node's default limit would be reached within the hour. */
const MOST_HEADER_BYTES = 4 * 2 ** 20

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

function fail(error: unknown): never {
  if (error instanceof PassingError) throw error
  if (codeOf(error) === ID_IN_USE) {
    throw new PassingError(
      'a query whose connection was lost is still running, and was not started again beside itself. ' +
        'To let it be stopped, use readonly=2 or grant SELECT on system.processes.',
    )
  }
  if (/Cannot modify '(limit|offset)'|Setting (limit|offset) should/.test(messageOf(error))) {
    throw new Error('the account is locked to a limit or offset, which would cut results. Set both to 0.')
  }
  const failure = classify(error, (code, message) => PASSING_CODES.has(code) || LOST.test(message), VALUE_FREE)
  // The server goes on to quote the whole query, or to explain how to reset a password.
  failure.message = failure.message
    .replace(/(\s+In scope |:? while executing|\n\n|\. Expected one of).*/is, '.')
    .replace(/([.?])\.*\s*$/, '$1')
  throw failure
}

/** Node's own agent turns TCP keep-alive on only once a TLS socket's first response has ended. */
class TlsAgent extends https.Agent {
  override createConnection(...parameters: Parameters<https.Agent['createConnection']>): Socket {
    return (super.createConnection(...parameters) as Socket).setKeepAlive(true, KEEP_ALIVE_MS)
  }
}

async function open(endpoint: Endpoint, tls?: TlsOptions): Promise<Connection> {
  // An idle socket is dropped before a server with the shortest default keep-alive would drop it.
  const keepAlive = { keepAlive: true, keepAliveMsecs: KEEP_ALIVE_MS, timeout: 2500 }
  const agent = tls ? new TlsAgent({ ...keepAlive, ...tls }) : new http.Agent(keepAlive)
  const client = createClient({
    url: `${tls ? 'https' : 'http'}://${isIPv6(endpoint.host) ? `[${endpoint.host}]` : endpoint.host}:${endpoint.port}`,
    username: endpoint.user,
    password: endpoint.password(),
    database: endpoint.database,
    application: 'rowgate',
    http_agent: agent,
    // An aggregate says nothing until it is done; the run's own timeout is the limit.
    request_timeout: 2 ** 31 - 1,
    max_response_headers_size: MOST_HEADER_BYTES,
    log: { level: ClickHouseLogLevel.OFF },
  })
  let settings = UNCUT

  async function send(
    sql: string,
    onRow: (row: Row) => void,
    request: { query_id?: string; abort_signal?: AbortSignal },
  ): Promise<void> {
    const { stream } = await client.exec({
      query: `${sql}\nformat JSONCompact`,
      clickhouse_settings: settings,
      ...request,
    })
    await readResponse(stream, onRow)
  }

  const deadline = AbortSignal.timeout(endpoint.connectTimeoutMs)
  const ask = (sql: string): Promise<Row[]> =>
    collect((text, onRow) => send(text, onRow, { abort_signal: deadline }), sql)
  try {
    const current = await ask(SETTINGS_QUERY).catch(async (error) => {
      if (!UNKNOWN_NAME.has(codeOf(error) ?? '')) throw error
      settings = {}
      refuseOldVersion(String(await ask('select version()')))
      throw error
    })
    settings = settingsToSend(current)
  } catch (error) {
    agent.destroy()
    throw deadline.aborted ? loginTimeout() : error
  }

  return {
    query: (sql, onRow, query_id) => send(sql, onRow, { query_id }).catch(fail),
    async stopQueries(prefix) {
      const query = `kill query where startsWith(query, ${dialect.text(prefix)}) async`
      // Where that is denied, a query's id still keeps its next try from starting until it has ended.
      await client.command({ query }).catch((error) => codeOf(error) === ACCESS_DENIED || fail(error))
    },
    close: () => agent.destroy(),
  }
}

export function connect(endpoint: Endpoint): Promise<Connection> {
  const meansNoTls = (error: NodeJS.ErrnoException): boolean => error.code === 'EPROTO'
  return negotiateTls(endpoint, (tls) => open(endpoint, tls), meansNoTls).catch(fail)
}
