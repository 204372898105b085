import { readdirSync } from 'node:fs'
import { beforeAll, expect, test, vi } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { OPTION_FLAGS } from '../../src/cli/flags.js'
import { runCli, temporaryFolder } from '../support/bundle.js'
import { createDatabase, type Database } from '../support/databases.js'

const TABLES = ['orders', 'users'].map((name) => `create table ${name} as select generate_series(1, 20) as id`)

let source: Database
let sides: string[]

beforeAll(async () => {
  source = await createDatabase('postgres', ...TABLES)
  const target = await createDatabase('postgres', ...TABLES, 'delete from orders where id = 7')
  sides = ['--source', source.url, '--target', target.url]
})

const VERDICTS = [
  { args: ['--table', 'users'], status: 0, headline: '✓ Match' },
  { args: ['--table', 'orders'], status: 1, headline: '✗ Drift' },
  { args: ['--table', 'orders', '--where', 'nonsense'], status: 2, headline: '! Error' },
]

test.each(VERDICTS)('$headline exits with $status', async ({ args, status, headline }) => {
  const result = await runCli([...sides, ...args])
  expect(result).toMatchObject({ status, stderr: '' })
  expect(result.stdout.slice(0, headline.length)).toBe(headline)
})

test.each(VERDICTS)('$headline exits with $status when nobody reads the output', async ({ args, status }) => {
  const running = runCli([...sides, ...args])
  running.child.stdout?.destroy()
  expect(await running).toMatchObject({ status, stderr: '' })
})

test('--json prints the report and nothing else', async () => {
  const { stdout, report } = await runCli([...sides, '--table', 'orders', '--json'])
  expect(JSON.parse(stdout)).toEqual(report)
})

test('a pipe gets colour only when asked', async () => {
  const args = [...sides, '--table', 'orders']
  expect((await runCli(args, { env: { CI: 'true' } })).stdout).not.toContain('\x1b')
  expect((await runCli(args, { env: { FORCE_COLOR: '1' } })).stdout).toContain('\x1b[31m')
})

test('an unknown flag is an error on stderr and in the report', async () => {
  const { status, stdout, stderr, report } = await runCli([...sides, '--tabel', 'orders'])
  expect([status, stdout]).toEqual([2, ''])
  expect(stderr).toContain('Did you mean "--table"?')
  expect(report).toMatchObject({ result: 'error', error: expect.stringContaining('--tabel') })
})

test('an -h inside a mistake is not a request for help', async () => {
  expect((await runCli([...sides, '-phunter2'])).status).toBe(2)
})

test('--help names every flag, and --version the version', async () => {
  const help = await runCli(['--help'])
  expect(help.status).toBe(0)
  for (const name of OPTION_FLAGS.keys()) expect(help.stdout).toContain(`\n  --${name}`)
  expect(await runCli(['--version'])).toMatchObject({ status: 0, stdout: `${manifest.version}\n` })
})

test('a slow run shows progress, and SIGINT ends it as an error', async () => {
  const running = runCli([...sides, '--table', 'users', '--where', 'pg_sleep(30) is not null'])
  let logged = ''
  running.child.stderr?.on('data', (chunk) => {
    logged += chunk
  })
  await vi.waitUntil(() => logged.includes('so far'), 30_000)
  running.child.kill('SIGINT')
  const { status, report } = await running
  expect(status).toBe(2)
  expect(JSON.stringify(report)).toContain('Cancelled by SIGINT')
})

test.each(['before', 'after'])('an empty --source %s another is an error', async (place) => {
  const args = place === 'before' ? ['--source', '', ...sides] : [...sides, '--source', '']
  const { status, report } = await runCli([...args, '--table', 'users'])
  expect([status, report.error]).toEqual([2, expect.stringContaining('source has an empty entry')])
})

test('a saved fingerprint exits with 0', async () => {
  const args = ['--source', source.url, '--table', 'users', '--save-fingerprint', 'users.json']
  expect(await runCli(args)).toMatchObject({ status: 0, report: { result: 'saved' } })
})

test.each([
  ['SIGHUP', ['report.json']],
  ['SIGKILL', []],
] as const)('%s leaves no unfinished file', async (signal, left) => {
  const cwd = temporaryFolder()
  const slow = `pg_sleep(30) is not null and '${signal}' <> ''`
  const outputs = ['--report', 'report.json', '--keys-file', 'keys.jsonl', '--repair-sql', 'repair.sql']
  const running = runCli([...sides, '--table', 'users', '--where', slow, ...outputs], { cwd, env: { TMPDIR: cwd } })
  const sleepers = `select 1 from pg_stat_activity where query like '%${signal}%' and wait_event = 'PgSleep'`
  await vi.waitUntil(async () => (await source.query(sleepers)).length > 0, 30_000)
  running.child.kill(signal)
  await running
  expect(readdirSync(cwd)).toEqual(left)
})
