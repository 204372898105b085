import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { startProxy } from '../../scripts/servers/proxy.js'
import { planTable } from '../../src/compare/plan/build.js'
import { loadConfig } from '../../src/config/config.js'
import type { Report } from '../../src/model/result.js'
import { Checkpoint } from '../../src/run/checkpoint.js'
import { run } from '../../src/run/run.js'
import { temporaryFolder } from '../support/bundle.js'
import { compare, keysOf } from '../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine } from '../support/databases.js'
import { beforeFirstRead, createNumbered, numbers } from '../support/live.js'
import { memoryStore, memoryTable } from '../support/memory-store.js'

const ROWS = 10_000
const OPTIONS = { 'segment-size': '50', concurrency: '1' }
const newPath = () => join(temporaryFolder(), 'checkpoint')
const findingsOf = ({ tables }: Report) => tables.map(({ qualifiers, ...found }) => found)

afterEach(() => vi.useRealTimers())

async function createSides(engine: Engine): Promise<[Database, Database]> {
  const drift = { value: 'case when n % 700 = 1 then 0 else n end', where: 'n % 900 <> 5' }
  return [await createNumbered(engine, ROWS), await createNumbered(engine, ROWS + 2, drift)]
}

async function stopHalfway(source: { url: string }, target: { url?: string }, options: Record<string, string>) {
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
  expect(Date.now() - Date.parse(resumed.resumedFrom ?? '')).toBeGreaterThan(0)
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
    ['of a later version', (text: string) => text.replace('"version":2', '"version":3')],
  ])('when it is %s', async (_, edit) => {
    expect(await reasonFor({ edit })).toContain('is damaged')
  })

  test.each([
    { where: 'id > 0' },
    { exclude: 'v' },
    { 'source-expr': 'v=v + 0' },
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

test.each(ENGINES)('%s: a table that was truncated and loaded again is read again', async (engine) => {
  const [source, target] = [await createNumbered(engine, ROWS), await createNumbered(engine, ROWS)]
  const checkpoint = newPath()
  await stopHalfway(source, target, { checkpoint })
  await target.run('truncate table t', `insert into t select n, n from ${numbers(engine, ROWS)} where n <> 1`)
  const report = await compare(source, target, { ...OPTIONS, checkpoint })
  expect([report.resumedFrom, keysOf(report.tables[0])]).toEqual([undefined, { missing: ['1'] }])
})

test('a run that ends in an error of its own leaves none, and one that loses a server does', async () => {
  const [source, target] = [await createNumbered('postgres', ROWS), await createNumbered('postgres', ROWS)]
  await source.run('create table odd (v int)')
  await target.run('create table odd (v date)')
  const checkpoint = newPath()
  expect((await compare(source, target, { table: '*', checkpoint })).result).toBe('error')
  expect(existsSync(checkpoint)).toBe(false)

  const proxy = await startProxy(target.url)
  beforeFirstRead(proxy.stop, /"id" >= 5\d{3} /)
  expect((await compare(source, proxy.url, { ...OPTIONS, checkpoint })).result).toBe('error')
  expect(existsSync(checkpoint)).toBe(true)
})

test('rows that move between pages are not missed by a resumed run', async () => {
  const shuffled = `create table t as select n id, 0 v from generate_series(1, ${ROWS}) n order by md5(n::text)`
  const create = () => createDatabase('postgres', shuffled, 'alter table t add primary key (id)', 'analyze t')
  const [source, target] = [await create(), await create()]
  await target.run(`update t set v = 1 where id = ${ROWS}`)
  const checkpoint = newPath()
  await stopHalfway(source, target, { checkpoint })
  for (const side of [source, target])
    await side.run('update t set v = v', 'vacuum t', `update t set v = v where id = ${ROWS}`)
  const report = await compare(source, target, { ...OPTIONS, checkpoint })
  expect([report.tables[0].qualifiers, keysOf(report.tables[0])]).toEqual([
    ['resumed from a checkpoint'],
    { changed: [`${ROWS}`] },
  ])
})

test('checksums and fingerprints are resumed too', async () => {
  const [source, target] = await createSides('postgres')
  const checkpoint = newPath()
  await stopHalfway(source, target, { checkpoint, check: 'checksums' })
  const resumed = await compare(source, target, { ...OPTIONS, checkpoint, check: 'checksums' })
  expect(resumed.resumedFrom).toBeDefined()
  expect(findingsOf(resumed)).toEqual(findingsOf(await compare(source, target, { ...OPTIONS, check: 'checksums' })))

  const [whole, halves] = ['whole.json', 'halves.json'].map((name) => join(dirname(checkpoint), name))
  await stopHalfway(source, { url: undefined }, { checkpoint, 'save-fingerprint': halves })
  expect(
    (await compare(source, undefined, { ...OPTIONS, checkpoint, 'save-fingerprint': halves })).resumedFrom,
  ).toBeDefined()
  await compare(source, undefined, { ...OPTIONS, 'save-fingerprint': whole })
  expect(readFileSync(halves, 'utf8')).toBe(readFileSync(whole, 'utf8'))
})

test('a table whose expression looks values up is read again', async () => {
  const [source, target] = await createSides('postgres')
  const options = { checkpoint: newPath(), 'source-expr': 'v=v + (select 0)' }
  await stopHalfway(source, target, options)
  expect((await compare(source, target, { ...OPTIONS, ...options })).resumedFrom).toBeUndefined()
})

function fixture(version: number) {
  const path = newPath()
  copyFileSync(new URL(`../fixtures/checkpoint-v${version}.jsonl`, import.meta.url), path)
  return path
}

test('a file of format 1 is set aside with a notice, and its tables are read again', async () => {
  const [source, target] = await createSides('postgres')
  const report = await compare(source, target, { checkpoint: fixture(1) })
  expect(report.qualifiers).toEqual([expect.stringContaining('is of format 1')])
  expect(findingsOf(report)).toEqual(findingsOf(await compare(source, target)))
})

test('a file of format 2 still opens', async () => {
  const { options } = await loadConfig({ where: 'id <> 3', tolerance: 'amount=0.1' }, {})
  const table = memoryTable('t', { id: 'integer', note: 'text', amount: 'decimal' }, { indexed: ['id'] })
  const side = (label: string) => [{ store: memoryStore(label), table, incarnation: '1' }]
  const plan = planTable({ name: 't', targetName: 't', options, tables: { source: side('a'), target: side('b') } })
  const path = fixture(2)
  vi.useFakeTimers({ now: new Date('2027-01-02T23:00:00Z') })

  const checkpoint = new Checkpoint(path)
  const journal = checkpoint.journalOf(plan)
  checkpoint.close(false)
  expect(journal?.cut?.ranges[1]).toMatchObject({ extent: { to: expect.any(BigInt) } })
  expect([...(journal?.finished.values() ?? [])].flatMap(({ differences }) => differences)).toMatchObject([
    { kind: 'missing', key: ['-7'] },
    { kind: 'changed', key: ['5'] },
  ])
})
