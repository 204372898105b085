import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { startProxy } from '../../scripts/servers/proxy.js'
import { compareTable, keysOf } from '../support/compare.js'
import { ENGINES } from '../support/databases.js'
import { createNumbered, eventually } from '../support/live.js'

describe.each(ENGINES)('a %s target that lags', (engine) => {
  async function setUp() {
    const source = await createNumbered('postgres', 100)
    const target = await createNumbered(engine, 100, { where: 'n < 98' })
    let sent = ''
    const tap = () => (chunk: Buffer) => {
      sent += chunk
    }
    const proxy = await startProxy(target.url, { tap })
    onTestFinished(proxy.stop)
    // Only the second stage selects a segment and then a hash.
    const untilRechecking = () =>
      eventually(() => sent.match(/, 0, (left|substring|to_hex)\(/g)?.length ?? 0).toBeGreaterThan(1)
    return { source, target, url: `${proxy.url}?sslmode=disable`, untilRechecking }
  }

  test('matches once it has caught up, whatever was written since', async () => {
    const { source, target, url, untilRechecking } = await setUp()
    const running = compareTable(source, url, { recheck: '50s' })
    await untilRechecking()
    await source.run('insert into t values (101, 101)')
    await target.run('insert into t values (98, 98), (99, 99), (100, 100)')
    expect(await running).toMatchObject({ result: 'match', targetRows: 100, qualifiers: ['3 keys agreed on recheck'] })
  })

  test('has drifted in what still differs when the time is up', async () => {
    const { source, target, url, untilRechecking } = await setUp()
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const running = compareTable(source, url, { recheck: '10m' })
    await untilRechecking()
    await target.run('insert into t values (98, 98), (99, 0)')
    vi.setSystemTime(Date.now() + 600_000)
    expect(keysOf(await running)).toEqual({ missing: ['100'], changed: ['99'] })
  })
})
