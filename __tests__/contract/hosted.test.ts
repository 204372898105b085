// Servers that cannot be installed are played by a proxy in front of one that can.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { type Certificates, issueCertificates } from '../../scripts/servers/certificates.js'
import { type Exchange, startHttpProxy } from '../../scripts/servers/http-proxy.js'
import { mysqlPacket, startIamProxy } from '../../scripts/servers/iam-proxy.js'
import { startProxy } from '../../scripts/servers/proxy.js'
import type { Server } from '../../scripts/servers/server.js'
import { parseUrl } from '../../src/config/url.js'
import { connect } from '../../src/engines/clickhouse/connection.js'
import { ENGINES as REGISTRY } from '../../src/engines/index.js'
import { compare, errorOf } from '../support/compare.js'
import { asClickHouseUser, createDatabase, type Database, ENGINES, type Engine } from '../support/databases.js'
import { createNumbered } from '../support/live.js'

const sources = {} as Record<Engine, Database>
let target: Database
beforeAll(async () => {
  for (const engine of ENGINES) sources[engine] = await createNumbered(engine, 10)
  target = await createNumbered('postgres', 10)
})

async function started<T extends Server>(starting: Promise<T>) {
  const server = await starting
  onTestFinished(server.stop)
  return server
}

async function outcome(source: Parameters<typeof compare>[0], options?: Parameters<typeof compare>[2]) {
  const report = await compare(source, target, options)
  return errorOf(report) ?? report.result
}

describe("PostgreSQL's protocol", () => {
  function parameterStatus([name, value]: [string, string]) {
    const message = Buffer.from(`S....${name}\0${value}\0`)
    message.writeInt32BE(message.length - 1, 1)
    return message
  }

  test.each([
    [{ server_version: '13.0.0', crdb_version: 'CockroachDB CCL v24.2.4' }, 'it is CockroachDB, which is not'],
    [{ server_version: '8.0.2' }, 'it is Redshift, which is not'],
    [{ server_version: '13.23 (Debian 13.23-1)' }, 'it is PostgreSQL 13.23, and rowgate needs 14 or later'],
    [{ server_version: '9.6.24' }, 'it is PostgreSQL 9.6.24'],
    [{ server_version: '14beta1' }, 'match'],
  ])('%j: %s', async (announced, expected) => {
    // The login ends with the server's key for cancelling, and then ReadyForQuery.
    const rewrite = (chunk: Buffer) => {
      const at = chunk.indexOf('K\0\0\0\x0c')
      const statuses = Object.entries(announced).map(parameterStatus)
      return at < 0 ? chunk : Buffer.concat([chunk.subarray(0, at), ...statuses, chunk.subarray(at)])
    }
    expect(await outcome(await started(startProxy(sources.postgres.url, { rewrite })))).toContain(expected)
  })

  test('Citus is refused once it has a distributed table', async () => {
    const source = await createNumbered('postgres', 10)
    await source.run('set allow_system_table_mods = on', 'create table pg_catalog.pg_dist_partition (id oid)')
    expect(await outcome(source)).toBe('match')
    await source.run('insert into pg_dist_partition values (1)')
    expect(await outcome(source)).toContain('it is Citus')
  })

  test("TimescaleDB's chunks are read through their hypertable, and a glob leaves them out", async () => {
    const source = await createDatabase(
      'postgres',
      'create table t (id bigint primary key, v bigint)',
      'create schema _timescaledb_internal',
      'create table _timescaledb_internal._hyper_1_1_chunk () inherits (t)',
      'insert into _timescaledb_internal._hyper_1_1_chunk select n, n from generate_series(1, 10) n',
    )
    expect(await outcome(source, { table: '*.*' })).toBe('match')
  })
})

describe("MySQL's protocol", () => {
  test.each([
    ['8.0.11-TiDB-v8.5.3', 'it is TiDB, which is not'],
    ['8.0.30-Vitess', 'it is Vitess, which is not'],
    ['8.0.23-PlanetScale', 'it is Vitess, which is not'],
    ['5.7.44-log', 'it is MySQL 5.7.44, and rowgate needs 8.0 or later'],
    ['5.5.5-10.3.39-MariaDB', 'it is MariaDB 10.3.39'],
    ['5.5.5-10.11.14-MariaDB', 'match'],
    // ProxySQL's, whatever stands behind it.
    ['5.5.30', 'match'],
  ])('%s: %s', async (version, expected) => {
    const rewrite = (chunk: Buffer) => {
      const isGreeting = chunk[3] === 0 && chunk[4] === 10
      const rest = chunk.subarray(chunk.indexOf(0, 5))
      return isGreeting ? mysqlPacket(0, Buffer.concat([Buffer.from(`\n${version}`), rest])) : chunk
    }
    const proxy = await started(startProxy(sources.mysql.url, { rewrite }))
    expect(await outcome(`${proxy.url}?sslmode=disable`)).toContain(expected)
  })

  describe('an IAM token', () => {
    const token = `db.example.com:3306/?Action=connect&DBUser=iam&X-Amz-Security-Token=${'a%2F'.repeat(400)}`
    let certificates: Certificates
    beforeAll(async () => {
      certificates = await issueCertificates('IP:127.0.0.1')
    })

    test.each(['verify-full', 'verify-ca'])('is sent under %s', async (mode) => {
      const proxy = await started(startIamProxy(sources.mysql.url, certificates))
      const options = { 'source-password': token, 'source-ca': certificates.ca }
      expect(await outcome(`${proxy.url}?sslmode=${mode}`, options)).toBe('match')
      expect(new Set(proxy.tokens)).toEqual(new Set([token]))
    })

    test.each(['disable', 'prefer', 'require'])('is kept back under %s', async (mode) => {
      const proxy = await started(startIamProxy(sources.mysql.url, certificates))
      expect(await outcome(`${proxy.url}?sslmode=${mode}`, { 'source-password': token })).toContain('verified server')
      expect(proxy.tokens).toEqual([])
    })

    test("is sent to a server that the system's CAs vouch for only if its name is checked", async () => {
      const folder = mkdtempSync(join(tmpdir(), 'rowgate-roots-'))
      writeFileSync(join(folder, 'roots.pem'), certificates.ca)
      vi.stubEnv('SSL_CERT_FILE', join(folder, 'roots.pem'))
      onTestFinished(() => {
        vi.unstubAllEnvs()
        rmSync(folder, { recursive: true })
      })
      const { url } = await started(startIamProxy(sources.mysql.url, certificates))
      expect(await outcome(`${url}?sslmode=verify-ca`, { 'source-password': token })).toContain('verified server')
      expect(await outcome(`${url}?sslmode=verify-full`, { 'source-password': token })).toBe('match')
    })
  })
})

describe('ClickHouse', () => {
  const playing = (play: (exchange: Exchange) => unknown, url = sources.clickhouse.url) =>
    started(startHttpProxy(url, play))

  test.each([
    ['24.3.18.7', 'it is ClickHouse 24.3.18.7, and rowgate needs 24.8 or later'],
    ['24.8.1.1', 'match'],
    ['24.10.1.1', 'match'],
  ])('%s: %s', async (version, expected) => {
    const proxy = await playing(({ sql, forward }) => forward(sql.replace('version()', `'${version}'`)))
    expect(await outcome(proxy)).toContain(expected)
  })

  test("one too old for the login's query is refused by its version too", async () => {
    const aged = (sql: string) => sql.replace('version()', "'20.8.1'").replace('toJSONString', 'notYetInvented')
    expect(await outcome(await playing(({ sql, forward }) => forward(aged(sql))))).toContain('it is ClickHouse 20.8.1')
  })

  test('Cloud gets three minutes to wake', () => {
    const timeoutOf = (url: string) => parseUrl(url, REGISTRY, {}).connectTimeoutMs
    expect(timeoutOf('https://abc.eu-west-1.aws.clickhouse.cloud:8443')).toBe(180_000)
    expect(timeoutOf('https://abc.eu-west-1.aws.clickhouse.cloud:8443?connect_timeout=5')).toBe(5000)
    expect(timeoutOf('https://clickhouse.example.com')).toBe(10_000)
  })

  test('a service that turns a login away, and then holds one, is waited for', async () => {
    let requests = 0
    const proxy = await playing(async ({ response, forward }) => {
      if (++requests === 1) return response.writeHead(503).end('Service Unavailable')
      if (requests === 2) await sleep(500)
      return forward()
    })
    expect(await outcome(proxy)).toBe('match')
  })

  test('a login that is not answered names connect_timeout', async () => {
    const { url } = await playing(() => undefined)
    await expect(connect(parseUrl(`${url}?connect_timeout=0.2`, REGISTRY, {}))).rejects.toThrow('connect_timeout')
  })

  describe('sequential consistency', () => {
    const inCloud = (sql: string, family: number) =>
      sql.replace(
        '[name, value,',
        `[name, multiIf(name = 'cloud_mode', '1', name = 'cloud_mode_engine', '${family}', value),`,
      )

    test.each([
      ['Shared', 2, '1'],
      ['Replicated', 1, null],
    ])('is asked for only of Shared engines: %s', async (_, family, expected) => {
      const sent = new Set<string | null>()
      const proxy = await playing(({ sql, parameters, forward }) => {
        if (sql.startsWith('/* rowgate')) sent.add(parameters.get('select_sequential_consistency'))
        return forward(inCloud(sql, family))
      })
      expect(await outcome(proxy)).toBe('match')
      expect([...sent]).toEqual([expected])
    })

    test('is named as the fix where the account cannot ask for it', async () => {
      const url = asClickHouseUser(sources.clickhouse.url, 'readonly')
      const proxy = await playing(({ sql, forward }) => forward(inCloud(sql, 2)), url)
      expect(await outcome(proxy)).toContain('locked to select_sequential_consistency=0')
    })

    test('is required of a Shared table on any other server', async () => {
      const shared = (sql: string) => sql.replace('engine, sorting_key', "concat('Shared', engine), sorting_key")
      const proxy = await playing(({ sql, forward }) => forward(shared(sql)))
      expect(await outcome(proxy)).toContain('Set select_sequential_consistency=1')
    })
  })
})
