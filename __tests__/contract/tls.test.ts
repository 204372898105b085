import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { type Certificates, issueCertificates } from '../../scripts/servers/certificates.js'
import { startClickHouse } from '../../scripts/servers/clickhouse.js'
import { runOnce } from '../../scripts/servers/connection.js'
import { startMysql } from '../../scripts/servers/mysql.js'
import { startPostgres } from '../../scripts/servers/postgres.js'
import { startProxy } from '../../scripts/servers/proxy.js'
import type { Server } from '../../scripts/servers/server.js'
import { parseUrl } from '../../src/config/url.js'
import { openDatabase, ENGINES as REGISTRY } from '../../src/engines/index.js'
import { ENGINES, type Engine, serverUrls } from '../support/databases.js'

let own: Certificates
let foreign: Certificates
const servers = {} as Record<Engine | 'plainMysql', Server>

beforeAll(async () => {
  // For the address alone, so that `localhost` is a wrong name.
  own = await issueCertificates('IP:127.0.0.1')
  foreign = await issueCertificates('IP:127.0.0.1')
  const files = { 'tls.crt': own.cert, 'tls.key': own.key, 'ca.crt': own.ca }
  const hba =
    'host all trusted all trust\nhost all cleartext all password\nhostssl all rowgate-test-server all cert\nhost all all all scram-sha-256\n'
  const starting = {
    postgres: startPostgres({
      files: { ...files, 'pg_hba.conf': hba },
      settings: { ssl: 'on', ssl_cert_file: 'tls.crt', ssl_key_file: 'tls.key', ssl_ca_file: 'ca.crt' },
    }),
    mysql: startMysql({ files, settings: { 'ssl-cert': 'tls.crt', 'ssl-key': 'tls.key' } }),
    clickhouse: startClickHouse({ tls: own }),
  }
  for (const engine of ENGINES) servers[engine] = await starting[engine]
})
afterAll(async () => {
  for (const server of Object.values(servers)) await server.stop()
})

/** Logs in through a tap, and says how the queries travelled, or why none was sent. */
async function outcome(serverUrl: string, query: string, ca?: string, host = '127.0.0.1') {
  let sent = ''
  const tap = () => (chunk: Buffer) => {
    sent += chunk.toString('latin1')
  }
  const proxy = await startProxy(serverUrl, { tap })
  const url = `${proxy.url.replace('127.0.0.1', host).replace(/^https?/, 'clickhouse')}?${query}`
  const store = await openDatabase(parseUrl(url, REGISTRY, { ca }), 1)
  const error = await store.tables(true).then(
    () => undefined,
    ({ message }: Error) => message,
  )
  await store.close()
  await proxy.stop()
  return /select /.test(sent) ? 'plain text' : (error ?? 'encrypted')
}

describe.each(ENGINES)('%s', (engine) => {
  const connecting = (query: string, ca?: string, host?: string) => outcome(servers[engine].url, query, ca, host)

  test.each(['prefer', 'require'])('%s encrypts, and trusts anyone', async (mode) => {
    expect(await connecting(`sslmode=${mode}`)).toBe('encrypted')
  })

  test.each(['prefer', 'require', 'verify-ca', 'verify-full'])('%s holds the server to a given CA', async (mode) => {
    expect(await connecting(`sslmode=${mode}`, own.ca)).toBe('encrypted')
    expect(await connecting(`sslmode=${mode}`, foreign.ca)).toMatch(/certificate.*Give its CA/)
  })

  test.each(['verify-ca', 'verify-full'])("%s with the system's roots refuses a private CA", async (mode) => {
    expect(await connecting(`sslmode=${mode}`)).toMatch(/certificate.*Give its CA/)
  })

  test("a company's CA in the system's store is trusted, unless another CA is given", async () => {
    const folder = mkdtempSync(join(tmpdir(), 'rowgate-roots-'))
    writeFileSync(join(folder, 'roots.pem'), own.ca)
    vi.stubEnv('SSL_CERT_FILE', join(folder, 'roots.pem'))
    onTestFinished(() => {
      vi.unstubAllEnvs()
      rmSync(folder, { recursive: true })
    })
    expect(await connecting('sslmode=verify-full')).toBe('encrypted')
    expect(await connecting('sslmode=verify-full', undefined, 'localhost')).toMatch(/does not match.*verify-ca/)
    expect(await connecting('sslmode=verify-full', foreign.ca)).toMatch(/certificate.*Give its CA/)
  })

  test('only verify-full checks the name, even after another mode has connected', async () => {
    expect(await connecting('sslmode=verify-ca', own.ca, 'localhost')).toBe('encrypted')
    expect(await connecting('sslmode=verify-full', own.ca, 'localhost')).toMatch(/does not match/)
    expect(await connecting('', own.ca, 'localhost')).toMatch(/does not match/)
  })

  test('disable sends plain text', async () => {
    expect(await outcome(serverUrls[engine], 'sslmode=disable')).toBe('plain text')
  })
})

describe('a server without TLS', () => {
  beforeAll(async () => {
    // MySQL makes up a certificate unless it is told not to.
    servers.plainMysql = await startMysql({ settings: { 'tls-version': '' } })
  })
  const urlOf = (engine: Engine) => (engine === 'mysql' ? servers.plainMysql.url : serverUrls[engine])

  test.each(ENGINES)('%s is used by prefer, and by no stricter mode', async (engine) => {
    expect(await outcome(urlOf(engine), 'sslmode=prefer')).toBe('plain text')
    for (const mode of ['require', 'verify-ca', 'verify-full']) {
      expect(await outcome(urlOf(engine), `sslmode=${mode}`)).toContain('offers no TLS')
    }
  })

  test('lets in a MySQL account that has never logged in', async () => {
    await runOnce('mysql', urlOf('mysql'), "create user fresh identified by 'secret'")
    expect(await outcome(urlOf('mysql'), 'user=fresh&password=secret')).toBe('plain text')
  })
})

describe('PostgreSQL', () => {
  beforeAll(async () => {
    const users = ['trusted', "cleartext password 'throwaway-password'", '"rowgate-test-server"']
    await runOnce('postgres', servers.postgres.url, ...users.map((user) => `create user ${user}`))
  })

  test('channel_binding=require accepts only a login that is bound to the channel', async () => {
    const binding = (query: string) => outcome(servers.postgres.url, `channel_binding=require&${query}`)
    expect(await binding('sslmode=require')).toBe('encrypted')
    for (const query of ['sslmode=disable', 'user=trusted', 'user=cleartext']) {
      expect(await binding(query)).toContain('offers no channel binding')
    }
  })

  test('a client certificate logs in', async () => {
    const as = ({ cert, key }: Certificates) =>
      `user=rowgate-test-server&sslcert=${encodeURIComponent(cert)}&sslkey=${encodeURIComponent(key)}`
    expect(await outcome(servers.postgres.url, as(own), own.ca)).toBe('encrypted')
    expect(await outcome(servers.postgres.url, 'user=rowgate-test-server', own.ca)).toContain('client certificate')
  })
})
