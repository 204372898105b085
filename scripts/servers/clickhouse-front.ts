// ClickHouse's HTTP interface over chdb, so that the tests exercise the real client. It sends a result once the
// query has finished, as a server does under `wait_end_of_query=1`, and so never sends progress headers.
import { randomUUID } from 'node:crypto'
import { readFileSync } from 'node:fs'
import http, { type IncomingMessage, type ServerResponse } from 'node:http'
import https from 'node:https'
import { text } from 'node:stream/consumers'
import type { ClickHouseUser, FrontConfig } from './clickhouse.js'
import { ClickHouseEngine } from './clickhouse-engine.js'

/** Every other URL parameter is a setting or a `param_*` value. */
const PROTOCOL_PARAMETERS = new Set([
  'buffer_size',
  'database',
  'default_format',
  'password',
  'query',
  'query_id',
  'quota_key',
  'user',
  'wait_end_of_query',
])

const HTTP_STATUSES: Record<string, number> = {
  SYNTAX_ERROR: 400,
  BAD_ARGUMENTS: 400,
  AUTHENTICATION_FAILED: 403,
  UNKNOWN_DATABASE: 404,
  UNKNOWN_FUNCTION: 404,
  UNKNOWN_IDENTIFIER: 404,
  UNKNOWN_SETTING: 404,
  UNKNOWN_TABLE: 404,
  TIMEOUT_EXCEEDED: 408,
}

const config: FrontConfig = JSON.parse(readFileSync(process.argv[2] as string, 'utf8'))
const engine = new ClickHouseEngine(config.dataFolder)
const runningIds = new Set<string>()

async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
  const { pathname, searchParams: parameters } = new URL(request.url ?? '/', 'http://localhost')
  if (pathname === '/ping' || (request.method === 'GET' && parameters.size === 0)) {
    response.end('Ok.\n')
    return
  }

  const id = parameters.get('query_id') || randomUUID()
  response.setHeader('X-ClickHouse-Query-Id', id)
  const sql = [parameters.get('query'), await text(request)].filter(Boolean).join('\n')
  const { profile = {} } = authenticate(request, parameters)
  const settings = Object.fromEntries([...parameters].filter(([name]) => !PROTOCOL_PARAMETERS.has(name)))

  if (runningIds.has(id)) {
    throw new Error(
      `Code: 216. DB::Exception: Query with id = ${id} is already running. (QUERY_WITH_SAME_ID_IS_ALREADY_RUNNING)`,
    )
  }

  // Otherwise a server lets the query run on after its client has gone.
  const effective = { ...profile, ...settings }
  if (Number(effective.readonly) && Number(effective.cancel_http_readonly_queries_on_client_close)) {
    response.on('close', () => response.writableEnded || engine.cancel(id))
  }

  const database = parameters.get('database') || 'default'
  const format = parameters.get('default_format') || 'TabSeparated'
  runningIds.add(id)
  const result = await engine
    .execute({ id, sql, database, format, profile, settings })
    .finally(() => runningIds.delete(id))
  const summary = { read_rows: String(result.rowsRead), read_bytes: String(result.bytesRead) }
  response.setHeader('X-ClickHouse-Summary', JSON.stringify(summary))
  response.end(result.bytes())
}

function authenticate({ headers }: IncomingMessage, parameters: URLSearchParams): ClickHouseUser {
  const basic = Buffer.from(headers.authorization?.replace(/^Basic /, '') ?? '', 'base64').toString()
  const [, basicName, basicPassword] = /^(.*?):(.*)$/s.exec(basic) ?? []
  const name = String(basicName || headers['x-clickhouse-user'] || parameters.get('user') || 'default')
  const password = basicPassword ?? headers['x-clickhouse-key'] ?? parameters.get('password') ?? ''

  const user = config.users[name]
  if (user?.password === password) return user
  throw new Error(
    `Code: 516. DB::Exception: ${name}: Authentication failed: password is incorrect, ` +
      'or there is no user with such name. (AUTHENTICATION_FAILED)',
  )
}

function fail(response: ServerResponse, error: Error): void {
  // chdb wraps some exceptions in a second one of the same code.
  const wrapped = /^Code: \d+\. DB::Exception: (Code: .*) \(version [^)]*\)\. \(\w+\)$/s
  const exception = error.message.trim().replace(wrapped, '$1')
  const [, code = '1002', name = ''] = /^Code: (\d+)\..*\((\w+)\)$/s.exec(exception) ?? []
  response.writeHead(HTTP_STATUSES[name] ?? 500, { 'X-ClickHouse-Exception-Code': code })
  response.end(`${exception} (version ${engine.version} (official build))\n`)
}

const options = { maxHeaderSize: 1024 * 1024, keepAliveTimeout: 30_000 }
const server = config.tls ? https.createServer({ ...options, ...config.tls }) : http.createServer(options)
server.on('request', (request, response) => answer(request, response).catch((error) => fail(response, error)))
server.listen(config.port, config.host)
