// Runs the self-test under act, a local Actions runner, and checks the job summaries, which no step can read.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { withDatabase } from '../scripts/servers/connection.js'
import { startPostgres } from '../scripts/servers/postgres.js'
import { asFlags, Sandbox } from '../scripts/servers/server.js'

const postgres = await startPostgres()
execFileSync('npx', ['tsx', '.ci/self-test/seed.ts', 'postgres', postgres.url], { stdio: 'inherit' })

const flags = asFlags({
  workflows: '.ci/act.yml',
  platform: 'ubuntu-latest=-self-hosted',
  'container-daemon-socket': '-',
  'action-cache-path': new Sandbox('act', { allowRoot: true }).path('cache'),
  secret: 'GITHUB_TOKEN=unused',
  var: `SERVER_URL=${withDatabase(postgres.url, '').slice(0, -1)}`,
})
const act = spawnSync('act', ['pull_request', '--json', '--no-cache-server', '--action-offline-mode', ...flags], {
  env: { ...process.env, ACT_DISABLE_VERSION_CHECK: '1' },
  stdio: ['ignore', 'pipe', 'inherit'],
  encoding: 'utf8',
  timeout: 120_000,
})
await postgres.stop()
assert.ifError(act.error)

const events: { msg: string; command?: string; content?: string }[] = act.stdout
  .split('\n')
  .filter((line) => line.startsWith('{'))
  .map((line) => JSON.parse(line))
for (const { msg } of events) console.log(msg.trimEnd())
assert.equal(act.status, 0, 'The self-test failed.')

const [copy = '', drifted = ''] = events.filter(({ command }) => command === 'summary').map(({ content }) => content)
assert.match(copy, /^.*match/i, 'The first line of a summary gives the verdict.')
assert.match(drifted, /^.*(drift|differ)/i, 'The first line of a summary gives the verdict.')
assert.match(drifted, /501.+602.+703/s, 'The summary lists the extra ids.')
