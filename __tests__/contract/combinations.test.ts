// Options in combination, while the tables move. COMBINATIONS=1000 tries more of them.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest'
import { Recheck } from '../../src/compare/rows/recheck.js'
import type { Report } from '../../src/model/result.js'
import { temporaryFolder } from '../support/bundle.js'
import { compare, errorOf, keysOf, mergeReports } from '../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine } from '../support/databases.js'
import { beforeEachRead } from '../support/live.js'

const RUNS = Number(process.env.COMBINATIONS ?? 70)
const ROWS = 240

type Row = { n: number; done: number; v: number }

const scenario = fc.record({
  engines: fc.constantFrom<[Engine, Engine]>(
    ['postgres', 'postgres'],
    ['mysql', 'mysql'],
    ['postgres', 'mysql'],
    ['mysql', 'clickhouse'],
    ['clickhouse', 'postgres'],
  ),
  isText: fc.boolean(),
  isShuffled: fc.boolean(),
  drift: fc.uniqueArray(fc.tuple(fc.nat(ROWS - 1), fc.constantFrom('missing', 'extra', 'changed', 'near')), {
    maxLength: 2,
    selector: ([n]) => n,
  }),
  isFiltered: fc.boolean(),
  isSharded: fc.boolean(),
  isTolerant: fc.boolean(),
  isRecoded: fc.constantFrom(false, false, true),
  isSubset: fc.constantFrom(false, false, true),
  slices: fc.constantFrom(1, 1, 2),
  concurrency: fc.constantFrom(2, 4),
  mode: fc.constantFrom('plain', 'recheck', 'resume', 'repair'),
  event: fc.constantFrom('none', 'none', 'write', 'alter', 'reload', 'lost shard'),
  /** The event comes before this read, and a run that is to be resumed is stopped at it. */
  moment: fc.nat(12),
})
type Scenario = typeof scenario extends fc.Arbitrary<infer T> ? T : never

const databases = {} as Record<Engine, Database[]>
beforeAll(async () => {
  for (const engine of ENGINES) databases[engine] = await Promise.all([0, 1, 2].map(() => createDatabase(engine)))
})

// Ids are far enough apart to fall into several slices.
const idOf = ({ isText }: Scenario, n: number) => (isText ? `k${n}` : String(n * 11))

function load(one: Scenario, { engine, run }: Database, rows: Row[]) {
  const columns = `id ${one.isText ? 'varchar(9)' : 'int'} not null, done int not null, v int not null`
  const ordered = one.isShuffled ? rows.toSorted((a, b) => ((a.n * 97) % ROWS) - ((b.n * 97) % ROWS)) : rows
  return run(
    'drop table if exists t',
    {
      // Few rows on a page, so that there are many pages.
      postgres: `create table t (${columns}, primary key (id)) with (fillfactor = 10)`,
      mysql: `create table t (${columns}, primary key (id))`,
      clickhouse: `create table t (${columns}) order by id`,
    }[engine],
    `insert into t values ${ordered.map(({ n, done, v }) => `('${idOf(one, n)}', ${done}, ${v})`)}`,
    ...{ postgres: ['analyze t'], mysql: ['analyze table t'], clickhouse: [] }[engine],
  )
}

const update = ({ engine, run }: Database, change: string, where: string) =>
  run(
    engine === 'clickhouse'
      ? `alter table t update ${change} where ${where} settings mutations_sync = 1`
      : `update t set ${change} where ${where}`,
  )

const TO_FRACTIONS = {
  postgres: 'alter table t alter v type numeric(9,1)',
  mysql: 'alter table t modify v decimal(9,1) not null',
  clickhouse: 'alter table t modify column v Decimal(9,1)',
}

async function tryScenario(one: Scenario, hooks: { onRead?: (sql: string) => unknown; onRecheck?: () => unknown }) {
  const fates = new Map(one.drift)
  const all = Array.from({ length: ROWS }, (_, n): Row => ({ n, done: Number(n % 5 === 4), v: n }))
  const sourceRows = all.filter(({ n }) => fates.get(n) !== 'extra')
  const added = (n: number) => ({ changed: 5, near: 1 })[String(fates.get(n))] ?? 0
  const targetRows = all
    .filter(({ n }) => fates.get(n) !== 'missing')
    .map((row) => ({ ...row, v: row.v + added(row.n) }))
  const shards = databases[one.engines[0]].slice(0, one.isSharded ? 2 : 1)
  const target = databases[one.engines[1]][2]
  await Promise.all([
    ...shards.map((shard, index) =>
      load(
        one,
        shard,
        sourceRows.filter(({ n }) => n % shards.length === index),
      ),
    ),
    load(one, target, targetRows),
  ])
  const differing = one.drift
    .filter(([n, fate]) => !(one.isFiltered && all[n].done) && !(one.isTolerant && fate === 'near'))
    .filter(([, fate]) => !(one.isSubset && fate === 'missing'))
    .map(([n, fate]) => `${fate === 'near' ? 'changed' : fate} ${idOf(one, n)}`)

  const mode = one.mode === 'repair' && target.engine === 'clickhouse' ? 'plain' : one.mode
  const planted = `id in (${[ROWS, ...fates.keys()].map((n) => `'${idOf(one, n)}'`)})`
  const events = {
    none: async () => undefined,
    // While keys are held for a recheck, they leave the filter. Otherwise they change, and still differ.
    write: async () => {
      for (const shard of shards) await update(shard, mode === 'recheck' ? 'done = 2' : 'v = v - 50', planted)
    },
    alter: () => target.run(TO_FRACTIONS[target.engine]).then(() => update(target, 'v = v + 0.4', 'true')),
    reload: () =>
      load(
        one,
        target,
        targetRows.map((row) => ({ ...row, v: row.v + (row.n < 9 ? 9 : 0) })),
      ),
    'lost shard': () => shards.at(-1)?.run('drop table t'),
  }
  // PostgreSQL makes DDL wait for a table that is being read, and only a run that was stopped can be sure to see a reload.
  const needsPause = one.event === 'reload' || (one.event !== 'write' && one.engines.includes('postgres'))
  const moment = needsPause ? 0 : one.moment
  let happening: Promise<unknown> | undefined
  const happen = () => (happening ??= events[one.event]())

  const folder = temporaryFolder()
  const source = shards.map(({ url }) => url).join('\n')
  const repairs = Array.from({ length: one.slices }, (_, index) => join(folder, `repair${index}.sql`))
  const reports: Report[] = []
  const scope = {
    ...(one.isFiltered && { where: 'done = 0' }),
    ...(one.isTolerant && { tolerance: 'v=1' }),
    'allow-missing-rows': one.isSubset,
    // A repair could not undo the target's expression.
    ...(one.isRecoded &&
      mode !== 'repair' && { 'source-expr': 'v=v + 7', 'target-expr': 't.v=7 + v', 'allow-null-as-default': true }),
  }
  for (const [index, repair] of repairs.entries()) {
    const options = {
      'segment-size': 1,
      concurrency: one.concurrency,
      ...scope,
      report: join(folder, `${index}.json`),
      ...(one.slices > 1 && { slice: `${index + 1}/${one.slices}` }),
      ...{
        plain: {},
        recheck: { recheck: '1ms' },
        resume: { checkpoint: join(folder, 'checkpoint') },
        repair: { 'repair-sql': repair },
      }[mode],
    }
    let reads = 0
    if (mode === 'resume') {
      const stop = new AbortController()
      hooks.onRead = () => reads++ === 8 + one.moment && stop.abort(new Error('Stopped.'))
      await compare(source, target, options, stop.signal)
      await happen()
    }
    const isHeld = mode === 'recheck' && one.event === 'write'
    hooks.onRead = () => !isHeld && reads++ >= moment && happen()
    hooks.onRecheck = () => isHeld && index === one.slices - 1 && happen()
    reports.push(await compare(source, target, options))
  }

  const event = happening ? one.event : 'none'
  const found = reports.flatMap(({ tables }) =>
    tables.flatMap((table) =>
      Object.entries(keysOf(table))
        .filter(([kind]) => !table[kind].allowed)
        .flatMap(([kind, keys]) => keys.map((key) => `${kind} ${key}`)),
    ),
  )
  if (event === 'none' || event === 'write') expect(reports.map(errorOf).filter(Boolean)).toEqual([])
  if (event === 'none') expect(found.sort()).toEqual(differing.sort())
  if (event === 'write')
    for (const line of differing) expect(found.map((key) => key.split(' ')[1])).toContain(line.split(' ')[1])
  const sidesAgreed =
    differing.length === 0 && (['none', 'write'].includes(event) || (event === 'alter' && one.isTolerant))
  const merged = await mergeReports(join(folder, '*.json'))
  if (!sidesAgreed) expect(merged.result).not.toBe('match')
  if (event === 'none' && differing.length > 0) {
    hooks.onRead = undefined
    expect((await compare(source, target, { ...scope, accept: merged.tables[0].accept ?? '' })).result).toBe('accepted')
  }

  for (const path of repairs.filter(existsSync)) await target.run(readFileSync(path, 'utf8'))
  if (mode === 'repair') {
    const left = new Set((await target.query('select id from t')).flat())
    const isKept = ({ n, done }: Row) => fates.get(n) !== 'extra' || (one.isFiltered && done)
    expect(targetRows.filter(isKept).filter(({ n }) => !left.has(idOf(one, n)))).toEqual([])
    if (event === 'none') expect((await compare(source, target, scope)).result).toBe('match')
  }
}

test('never a match unless the sides agreed, and a repair loses nothing', { timeout: RUNS * 5000 }, async () => {
  const hooks: Parameters<typeof tryScenario>[1] = {}
  const paths = { 'quick digests': /group_concat\(/, 'spans of text': /`id` >= 'k/, 'spans of pages': /ctid >=/ }
  const reached = new Set<string>()
  beforeEachRead((sql) => {
    for (const [path, sign] of Object.entries(paths)) if (sign.test(sql)) reached.add(path)
    return hooks.onRead?.(sql)
  })
  const { run } = Recheck.prototype
  const spy = vi.spyOn(Recheck.prototype, 'run').mockImplementation(async function (this: Recheck, ...parameters) {
    await hooks.onRecheck?.()
    return run.apply(this, parameters)
  })
  onTestFinished(() => spy.mockRestore())

  const property = fc.asyncProperty(scenario, (one) => tryScenario(one, hooks))
  await fc.assert(property, {
    seed: Number(process.env.COMBINATIONS_SEED ?? 20270102),
    numRuns: RUNS,
    endOnFailure: true,
  })
  expect([...reached].sort()).toEqual(Object.keys(paths).sort())
})
