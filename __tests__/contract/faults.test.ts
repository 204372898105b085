// FAULT_RUNS=200 runs the whole series. A run's faults follow from its seed.
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { type FaultPlan, startProxy } from '../../scripts/servers/proxy.js'
import { freePort } from '../../scripts/servers/server.js'
import { parseUrl } from '../../src/config/url.js'
import { ENGINES as REGISTRY } from '../../src/engines/index.js'
import { PassingError } from '../../src/model/errors.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine } from '../support/databases.js'
import { createNumbered, untilIdle, untilRunning } from '../support/live.js'

const RUNS = Number(process.env.FAULT_RUNS ?? 12)
const ROWS = 6000

describe('through a proxy that cuts, stalls and delays', () => {
  const databases = {} as Record<Engine, Record<'source' | 'same' | 'drifted', Database>>

  beforeAll(async () => {
    for (const engine of ENGINES) {
      databases[engine] = {
        source: await createNumbered(engine, ROWS),
        same: await createNumbered(engine, ROWS),
        drifted: await createNumbered(engine, ROWS + 5, {
          value: 'case when n % 20 = 1 and n < 6000 then 0 else n end',
          where: 'n % 1000 <> 0',
        }),
      }
    }
  })

  /** The seed picks the engines, whether there is drift, and the faults. */
  async function compareThrough(seed: number, plan: Omit<FaultPlan, 'seed'>, query = '', options = {}) {
    const hasDrift = seed % 4 !== 0
    const sides = [
      databases[ENGINES[seed % 3] as Engine].source,
      databases[ENGINES[Math.floor(seed / 3) % 3] as Engine][hasDrift ? 'drifted' : 'same'],
    ]
    const proxies = await Promise.all(
      sides.map(({ url }, side) => startProxy(url, { faults: { seed: seed * 2 + side, ...plan } })),
    )
    const [source, target] = proxies.map(({ url }) => url + query) as [string, string]
    const report = await compare(source, target, { 'segment-size': 200, ...options })
    for (const proxy of proxies) await proxy.stop()
    const right = {
      result: hasDrift ? 'drift' : 'match',
      sourceRows: ROWS,
      targetRows: hasDrift ? ROWS - 1 : ROWS,
      missing: { count: hasDrift ? 6 : 0 },
      extra: { count: hasDrift ? 5 : 0 },
      changed: { count: hasDrift ? 300 : 0 },
    }
    return { report, right, faults: proxies.flatMap(({ faults }) => faults) }
  }

  const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed)

  test.concurrent.for(seeds(RUNS))(
    'seed %i gives the exact answer despite cuts, resets and delays',
    async (seed, { expect }) => {
      // A read is repeated four times, so two faults on each side can never use up its attempts.
      const plan = { kinds: ['cut', 'reset', 'delay'], most: 2, rate: 1, withinBytes: 30_000, maxDelayMs: 300 } as const
      const { report, right, faults } = await compareThrough(seed, plan)
      expect(faults).not.toEqual([])
      expect(errorOf(report)).toBeUndefined()
      expect(report.tables[0]).toMatchObject(right)
    },
  )

  test.concurrent.for(seeds(Math.ceil(RUNS / 4)))(
    'seed %i ends a stall in the exact answer, or an error that names the wait',
    async (seed, { expect }) => {
      const plan = { kinds: ['stall'], most: 1, rate: 1, withinBytes: 30_000 } as const
      const { report, right, faults } = await compareThrough(seed, plan, '?connect_timeout=1', { timeout: '4s' })
      expect(faults).not.toEqual([])
      if (report.result === 'error') expect(errorOf(report)).toMatch(/timeout of|gone silent/)
      else expect(report.tables[0]).toMatchObject(right)
    },
  )

  test('no query is left on a server', async () => {
    for (const engine of ENGINES) for (const database of Object.values(databases[engine])) await untilIdle(database)
  })
})

describe.each(ENGINES)('%s', (engine) => {
  let source: Database
  let target: Database
  beforeAll(async () => {
    source = await createNumbered(engine, 1000)
    target = await createNumbered(engine, 1000, { where: 'n <> 7' })
  })
  // Each takes far longer than a test may.
  const slow = {
    postgres: 'pg_sleep(1) is not null',
    mysql: 'benchmark(1e10, sha2(id, 256)) = 0',
    clickhouse: '(select sum(sleep(1)) from numbers(1000) settings max_block_size = 1) = 0',
  }[engine]

  test('stopping a run cancels its query on the server', async () => {
    const stop = new AbortController()
    const running = compare(source, target, { 'source-where': slow }, stop.signal)
    await untilRunning(source, slow)
    stop.abort(new Error('Cancelled by SIGINT.'))
    expect(await running).toMatchObject({ result: 'error', error: 'Cancelled by SIGINT.' })
    await untilIdle(source)
    await untilIdle(target)
  })

  test('so does the timeout', async () => {
    const report = await compare(source, target, { 'target-where': slow, timeout: '500ms' })
    expect(report.error).toBe('The timeout of 500ms passed before the comparison was done.')
    await untilIdle(target)
  })

  // A read by key has no digest behind it that would show a row to be absent.
  test('a result whose connection closes after some rows is a failure', async () => {
    const proxy = await startProxy(source.url)
    const driver = await REGISTRY[engine].load()
    const connection = await driver.engine.connect(parseUrl(proxy.url, REGISTRY, {}))
    onTestFinished(connection.close)
    let stopping: Promise<void> | undefined
    const reading = connection.query("select id, repeat('x', 50000) from t", () => {
      stopping ??= proxy.stop()
    })
    await expect(reading).rejects.toThrow(PassingError)
    await expect(stopping).resolves.toBeUndefined()
  })

  test('a server that starts late is waited for', async () => {
    const port = await freePort()
    const running = compareTable(Object.assign(new URL(source.url), { port }).href, target)
    await new Promise((resolve) => setTimeout(resolve, 500))
    const proxy = await startProxy(source.url, { port })
    expect(keysOf(await running.finally(proxy.stop))).toEqual({ missing: ['7'] })
  })

  test('a wrong password is tried once, and never shown', async () => {
    let connections = 0
    const tap = () => {
      connections += 1
      return () => {}
    }
    const proxy = await startProxy(source.url, { tap })
    const url = Object.assign(new URL(proxy.url), { password: '' }).href
    const report = await compare(url, target, { 'source-password': 'wr@ng/p#ss%' }).finally(proxy.stop)
    expect(report.error).toMatch(/^source: cannot connect to .*(authentication failed|access denied)/i)
    expect(JSON.stringify(report)).not.toContain('wr@ng')
    // `prefer` asks for TLS first.
    expect(connections).toBeLessThanOrEqual(2)
  })

  test.each(['true); delete from t; select (true', 'true; commit; delete from t', 'true)))); delete from t; --'])(
    'the filter "%s" runs no second statement',
    async (where) => {
      expect((await compare(source, target, { where })).result).toBe('error')
      expect(await source.query('select count(*) from t')).toEqual([['1000']])
    },
  )
})

test.each([
  ['postgres', "returns int language sql as 'delete from log; select 1'"],
  ['mysql', 'returns int deterministic begin delete from log; return 1; end'],
] as const)('%s refuses a filter that writes', async (engine, body) => {
  const tables = ['t', 'u', 'log'].flatMap((name) => [
    `create table ${name} (id int)`,
    `insert into ${name} values (1)`,
  ])
  const database = await createDatabase(engine, ...tables, `create function wipe() ${body}`)
  const report = await compare(database, database, { 'target-table': 'u', where: 'wipe() = 1' })
  expect(errorOf(report)).toMatch(/read.only transaction/i)
  expect(await database.query('select id from log')).toEqual([['1']])
})
