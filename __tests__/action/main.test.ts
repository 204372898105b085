import { beforeAll, expect, test, vi } from 'vitest'
import { runAction } from '../support/bundle.js'
import { createDatabase } from '../support/databases.js'
import { pullRequestFrom, startGitHub, TOKEN } from '../support/github.js'

const TABLES = [
  ...['orders', 'users', 'notes'].map((name) => `create table ${name} as select generate_series(1, 20) as id, 0 as n`),
  'create table tags (id text primary key)',
]

let sides: { source: string; target: string }

beforeAll(async () => {
  const source = await createDatabase('postgres', ...TABLES)
  const target = await createDatabase(
    'postgres',
    ...TABLES,
    'delete from orders where id between 4 and 9',
    'update users set n = 1 where id = 3',
    `insert into tags values (E'\\n::error::x ##[error]y')`,
  )
  sides = { source: source.url, target: target.url }
})

const annotations = (log: string) => log.match(/^::(error|warning).*/gm) ?? []

test('a match passes, with outputs and a summary', async () => {
  const { status, stdout, outputs, summary, report } = await runAction({ ...sides, table: 'notes' })
  expect(status).toBe(0)
  expect(outputs).toMatchObject({ result: 'match', missing: '0', 'source-rows': '20', 'target-rows': '20' })
  expect(summary).toMatch(/^## ✅ Match/)
  expect(report.result).toBe('match')
  expect(annotations(stdout)).toEqual([])
})

test('drift fails, with totals and one annotation for each failing table', async () => {
  const { status, stdout, outputs, summary } = await runAction({ ...sides, table: 'notes, users, orders' })
  expect(status).toBe(1)
  expect(outputs).toMatchObject({ result: 'drift', missing: '6', extra: '0', changed: '1', 'target-rows': '54' })
  expect(summary).toContain('`4–9`')
  expect(annotations(stdout)).toEqual([
    '::error title=rowgate%3A drift::orders: 6 missing',
    '::error title=rowgate%3A drift::users: 1 changed; n in 1 (5%25)',
  ])
})

test('a long filter does not push the counts past the 4,096 characters of an annotation', async () => {
  const { stdout } = await runAction({ ...sides, table: 'orders', where: `id not in (${'0, '.repeat(2000)}0)` })
  expect(annotations(stdout)[0]?.slice(0, 4096)).toMatch(/\(where id not in .*…\): 6 missing$/)
})

test('warn-only excuses drift, but not an error', async () => {
  const drift = await runAction({ ...sides, table: 'orders', 'warn-only': true })
  expect(drift).toMatchObject({ status: 0, outputs: { result: 'drift' } })
  expect(annotations(drift.stdout)).toEqual([expect.stringMatching(/^::warning/)])

  const error = await runAction({ ...sides, table: 'orders', where: 'nonsense', 'warn-only': true })
  expect(error).toMatchObject({ status: 1, outputs: { result: 'error', missing: '' } })
  expect(error.summary).toContain('nonsense')
})

test('a key cannot give the runner a command', async () => {
  const { stdout } = await runAction({ ...sides, table: 'tags' })
  expect(stdout).toContain('::error::x')
  expect(stdout).not.toMatch(/^\s*::error::x|##\[/m)
})

test('a misspelt input is an error that offers the nearest name', async () => {
  const { status, outputs, summary } = await runAction({ ...sides, table: 'notes', exlude: 'n' })
  expect(status).toBe(1)
  expect(outputs.result).toBe('error')
  expect(summary).toContain('Unknown input "exlude". Did you mean "exclude"?')
})

test("an empty secret is explained on a fork's pull request only", async () => {
  const github = await startGitHub()
  const inputs = { source: '', target: '', table: 'orders' }
  const fork = await runAction(inputs, { env: github.env('pull_request', pullRequestFrom('someone/shop')) })
  expect(fork.summary).toContain('started by a fork')
  expect(annotations(fork.stdout)).toEqual([expect.stringContaining('started by a fork')])
  expect((await runAction(inputs, { env: github.env() })).summary).not.toContain('a fork')
})

test('a summary that cannot be written does not change the verdict', async () => {
  const { status, stdout } = await runAction({ ...sides, table: 'notes' }, { env: { GITHUB_STEP_SUMMARY: '' } })
  expect(status).toBe(0)
  expect(stdout).toContain('Could not write the job summary')
})

test.each(['SIGINT', 'SIGTERM'] as const)('%s ends the step soon, with a summary and no comment', async (signal) => {
  const github = await startGitHub()
  const source = await createDatabase('postgres', ...TABLES)
  const slow = { ...sides, source: source.url, table: 'notes', where: 'pg_sleep(30) is not null' }
  const running = runAction({ ...slow, comment: 'always', 'github-token': TOKEN }, { env: github.env() })
  const sleepers = `select 1 from pg_stat_activity where datname = '${source.name}' and wait_event = 'PgSleep'`
  await vi.waitUntil(async () => (await source.query(sleepers)).length > 0, 30_000)

  const cancelled = Date.now()
  running.child.kill(signal)
  const { status, outputs, summary } = await running
  expect(Date.now() - cancelled).toBeLessThan(5000)
  expect([status, outputs.result]).toEqual([1, 'error'])
  expect(summary).toContain(`Cancelled by ${signal}`)
  expect(github.requests).toEqual([])
})

test('a run with no target is saved, and one whose target is empty is an error', async () => {
  const inputs = { source: sides.source, table: 'notes', 'save-fingerprint': 'notes.json' }
  const saved = await runAction(inputs)
  expect(saved).toMatchObject({ status: 0, outputs: { result: 'saved' }, report: { tables: [{ result: 'saved' }] } })
  expect(annotations(saved.stdout)).toEqual([])
  const empty = await runAction({ ...inputs, target: '' })
  expect(empty).toMatchObject({ status: 1, report: { error: expect.stringContaining('target is empty') } })
})

test("a block of shards may end in a line break, but not in an unset secret's line", async () => {
  const resultOf = async (source: string) => (await runAction({ ...sides, source, table: 'notes' })).outputs.result
  expect([await resultOf(`${sides.source}\n`), await resultOf(`${sides.source}\n\n`)]).toEqual(['match', 'error'])
})

test("an output cannot go to the step's log, where a key could give a command", async () => {
  const { stdout, report } = await runAction({ ...sides, table: 'tags', 'keys-file': '/dev/stdout' })
  expect(report.error).toContain("keys-file cannot be the step's log")
  expect(stdout).not.toContain('##[')
})
