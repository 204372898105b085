import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startProxy } from '../../scripts/servers/proxy.js'
import type { Plan } from '../../src/compare/plan/plan.js'
import type { Report } from '../../src/model/result.js'
import { Checkpoint } from '../../src/run/checkpoint.js'
import { run } from '../../src/run/run.js'
import { temporaryFolder } from '../support/bundle.js'
import { compare } from '../support/compare.js'
import { type Database, ENGINES, type Engine } from '../support/databases.js'
import { createNumbered } from '../support/live.js'

const ROWS = 10_000
const OPTIONS = { 'segment-size': '50', concurrency: '1' }
const newPath = () => join(temporaryFolder(), 'checkpoint')
const findingsOf = ({ tables }: Report) => tables.map(({ qualifiers, ...found }) => found)

afterEach(() => vi.useRealTimers())

async function createSides(engine: Engine): Promise<[Database, Database]> {
  const drift = { value: 'case when n % 700 = 1 then 0 else n end', where: 'n % 900 <> 5' }
  return [await createNumbered(engine, ROWS), await createNumbered(engine, ROWS + 2, drift)]
}

async function stopHalfway(source: { url: string }, target: { url: string }, options: Record<string, string>) {
  const stop = new AbortController()
  const { report } = await run(
    { source: source.url, target: target.url, table: 't', ...OPTIONS, ...options },
    { signal: stop.signal, onProgress: ({ rowsDone }) => rowsDone > ROWS / 2 && stop.abort(new Error('Stopped.')) },
  )
  expect(report.error).toBe('Stopped.')
}

test.each(ENGINES)('%s: a resumed run reads only the rest, and finds what one run finds', async (engine) => {
  const [source, target] = await createSides(engine)
  const checkpoint = newPath()
  const keys = ['whole', 'resumed'].map((name) => join(dirname(checkpoint), name)) as [string, string]
  await stopHalfway(source, target, { checkpoint, 'keys-file': keys[1] })
  expect(readdirSync(dirname(checkpoint))).toEqual(['checkpoint'])
  const whole = await compare(source, target, { ...OPTIONS, 'keys-file': keys[0] })

  // This would show if the first part were read again.
  await target.run('insert into t values (5, 0)')
  const resumed = await compare(source, target, { ...OPTIONS, checkpoint, 'keys-file': keys[1] })
  expect(resumed.tables[0]?.qualifiers).toEqual(['resumed from a checkpoint'])
  expect(findingsOf(resumed)).toEqual(findingsOf(whole))
  const [expected, listed] = keys.map((path) => readFileSync(path, 'utf8').split('\n').sort())
  expect(listed).toEqual(expected)
  expect(existsSync(checkpoint)).toBe(false)
})

test('spans of a text key are resumed, but not under another collation', async () => {
  const [source, target] = await createSides('mysql')
  const rekey = (collation: string) =>
    Promise.all([source, target].map((side) => side.run(`alter table t modify id varchar(9) collate ${collation}`)))
  await rekey('utf8mb4_bin')
  const whole = await compare(source, target, OPTIONS)
  const resume = async (change: () => unknown) => {
    const checkpoint = newPath()
    await stopHalfway(source, target, { checkpoint })
    await change()
    const report = await compare(source, target, { ...OPTIONS, checkpoint })
    expect(findingsOf(report)).toEqual(findingsOf(whole))
    return report.tables[0]?.qualifiers
  }
  expect(await resume(() => undefined)).toEqual(['resumed from a checkpoint'])
  expect(await resume(() => rekey('utf8mb4_general_ci'))).toEqual([])
})

describe('a checkpoint is not trusted', () => {
  let source: Database
  let target: Database
  const saved = newPath()
  beforeAll(async () => {
    ;[source, target] = await createSides('postgres')
    await stopHalfway(source, target, { checkpoint: saved })
  })

  async function reasonFor({ edit = (text: string) => text, url = target.url, options = {} }) {
    const checkpoint = newPath()
    writeFileSync(checkpoint, edit(readFileSync(saved, 'utf8')))
    const report = await compare(source, url, { ...OPTIONS, checkpoint, ...options })
    expect(report.result).toBe('drift')
    expect(report.tables[0]?.qualifiers).not.toContain('resumed from a checkpoint')
    return report.qualifiers.join()
  }

  test.each([
    ['cut', (text: string) => text.slice(0, -20)],
    ['edited', (text: string) => text.replace('"missing"', '"extra"')],
    ['empty', () => ''],
    ['of a later version', (text: string) => text.replace('"version":1', '"version":2')],
  ])('when it is %s', async (_, edit) => {
    expect(await reasonFor({ edit })).toContain('is damaged')
  })

  test.each([
    { where: 'id > 0' },
    { exclude: 'v' },
    { key: 'id, v' },
    { tolerance: 'v=1' },
    { slice: '1/2' },
    { 'group-by': 'v' },
    { recheck: '1ms' },
  ])('with %o', async (options) => {
    expect(await reasonFor({ options })).toContain('other endpoints, options or columns')
  })

  test('for another address, or other start-up options', async () => {
    const proxy = await startProxy(target.url)
    onTestFinished(proxy.stop)
    for (const url of [proxy.url, `${target.url}?options=-cgeqo%3Doff`]) {
      expect(await reasonFor({ url })).toContain('other endpoints')
    }
  })

  test.each([25, -1])('%i hours later', async (hours) => {
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + hours * 3_600_000 })
    expect(await reasonFor({})).toContain('more than a day old')
  })

  test("once a column's type has changed", async () => {
    await target.run('alter table t alter v type int')
    expect(await reasonFor({})).toContain('other endpoints, options or columns')
  })
})

test('a file of format version 1 still opens', () => {
  const side = [
    {
      store: { label: 'postgres://db:5432/app', version: 'reader' },
      table: { schema: 'public', name: 't', columns: [] },
    },
  ]
  const reads = { source: { filters: [] }, target: { filters: [] } }
  const plan = {
    tables: { source: side, target: side },
    key: [{ name: 'id' }],
    columns: [],
    reads,
    options: { check: 'rows' },
  }
  const path = newPath()
  copyFileSync(new URL('../fixtures/checkpoint-v1.jsonl', import.meta.url), path)
  vi.useFakeTimers({ now: new Date('2027-01-01T12:00:00Z') })

  const checkpoint = new Checkpoint(path)
  const { layout, finished } = checkpoint.journalOf(plan as unknown as Plan)
  checkpoint.close(true)
  expect(layout?.spans.map(({ range }) => range)).toEqual([{ to: 0n }, { from: 1n }])
  expect(finished.get(0)).toMatchObject({
    rows: { source: 2, target: 1 },
    differences: [{ kind: 'missing', key: ['-7'] }],
  })
})
