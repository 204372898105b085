import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { Recheck } from '../../src/compare/rows/recheck.js'
import { compareTable, keysOf } from '../support/compare.js'
import { createDatabase, ENGINES } from '../support/databases.js'
import { createNumbered, eventually } from '../support/live.js'

describe.each(ENGINES)('a %s target that lags', (engine) => {
  async function setUp() {
    const source = await createNumbered('postgres', 100)
    const target = await createNumbered(engine, 100, { where: 'n < 98' })
    const recheck = vi.spyOn(Recheck.prototype, 'run')
    onTestFinished(() => recheck.mockRestore())
    const untilRechecking = () => eventually(() => recheck.mock.calls.length).toBe(1)
    return { source, target, untilRechecking }
  }

  test('matches once it has caught up, whatever was written since', async () => {
    const { source, target, untilRechecking } = await setUp()
    const running = compareTable(source, target, { recheck: '50s' })
    await untilRechecking()
    await source.run('insert into t values (101, 101)')
    await target.run('insert into t values (98, 98), (99, 99), (100, 100)')
    expect(await running).toMatchObject({ result: 'match', targetRows: 100, qualifiers: ['3 keys agreed on recheck'] })
  })

  test('has drifted in what still differs when the time is up', async () => {
    const { source, target, untilRechecking } = await setUp()
    vi.useFakeTimers({ toFake: ['Date'] })
    onTestFinished(() => void vi.useRealTimers())
    const running = compareTable(source, target, { recheck: '10m' })
    await untilRechecking()
    await target.run('insert into t values (98, 98), (99, 0)')
    vi.setSystemTime(Date.now() + 600_000)
    expect(keysOf(await running)).toEqual({ missing: ['100'], changed: ['99'] })
  })
})

describe('a key that has gone from the reading', () => {
  /** The statements run on each side once the first reading is done. */
  async function rechecked(rows: [string, string], later: [string, string], options: object, key = 'id') {
    const table = `create table t (${key} int, done int)`
    const sides = await Promise.all(
      rows.map((own) => createDatabase('postgres', table, `insert into t values (1, 0)${own}`)),
    )
    const { run } = Recheck.prototype
    const spy = vi.spyOn(Recheck.prototype, 'run').mockImplementation(async function (this: Recheck, ...parameters) {
      for (const [index, side] of sides.entries()) await side.run(later[index])
      return run.apply(this, parameters)
    })
    const { result } = await compareTable(sides[0], sides[1], { recheck: '1ms', ...options }).finally(() =>
      spy.mockRestore(),
    )
    return result
  }
  const OPEN = { where: 'done = 0' }
  const [close, remove] = [(key = 'id') => `update t set done = 1 where ${key} = 2`, 'delete from t where id = 2']

  test('still differs where it has only left the filter', async () => {
    expect(await rechecked([', (2, 0)', ''], [close(), ''], OPEN)).toBe('drift')
  })

  test('still differs where each side has a filter of its own', async () => {
    const filters = { 'source-where': 'done = 0', 'target-where': 'done < 1' }
    expect(await rechecked([', (2, 0)', ''], [close(), ''], filters)).toBe('drift')
  })

  test('still differs where one of its two rows has left the filter', async () => {
    const one = `${close()} and ctid = '(0,2)'`
    expect(await rechecked([', (2, 0), (2, 0)', ', (2, 0)'], [one, ''], OPEN)).toBe('drift')
  })

  test('agrees where the sides agree outside the filter', async () => {
    expect(await rechecked([', (2, 0)', ''], [close(), 'insert into t values (2, 1)'], OPEN)).toBe('match')
  })

  test('agrees where it was deleted', async () => {
    expect(await rechecked(['', ', (2, 0)'], ['', remove], OPEN)).toBe('match')
    expect(await rechecked([', (2, 1)', ', (2, 0)'], ['', remove], { 'source-where': 'done = 0' })).toBe('match')
  })

  test('with no key, agrees only once the row that it became has arrived', async () => {
    expect(await rechecked([', (2, 0)', ''], [close('n'), ''], {}, 'n')).toBe('drift')
    expect(await rechecked([', (2, 0)', ''], [close('n'), ''], OPEN, 'n')).toBe('drift')
    expect(await rechecked([', (2, 0)', ''], [close('n'), 'insert into t values (2, 1)'], {}, 'n')).toBe('match')
  })
})
