import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { runCli, temporaryFolder } from '../support/bundle.js'
import { createDatabase } from '../support/databases.js'
import { drifted, gate, github, ORDERS, same, source } from './gate.js'

const annotations = (log: string) => log.match(/^::(error|warning|notice).*/gm) ?? []

/** A config file that holds the line from the latest comment. */
function committed(): { 'config-file': string } {
  const path = join(temporaryFolder(), 'rowgate.yml')
  writeFileSync(path, github.comments.at(-1)?.body.match(/^accept: .*/m)?.[0] ?? '')
  return { 'config-file': path }
}

test("the comment's line passes that change, which stays in view, and no other", async () => {
  const target = await createDatabase('postgres', ORDERS, 'update orders set amount = null where id <= 5')
  expect((await gate(target)).status).toBe(1)
  const config = committed()
  github.comments.length = 0

  const { status, outputs, stdout, summary } = await gate(target, config)
  expect([status, outputs.result, outputs.changed]).toEqual([0, 'accepted', '5'])
  expect(annotations(stdout)).toEqual([
    expect.stringMatching(/^::notice title=rowgate%3A accepted::orders \(accepted as orders@\w+\): 5 changed; amount/),
  ])
  for (const shown of [summary, github.comments[0]?.body]) {
    expect(shown).toContain('Accepted drift in `orders`: 5 changed')
    expect(shown).toContain('| `amount` | 5 (25%) | 5 |')
    expect(shown).not.toMatch(/match/i)
  }
  const sides = ['--source', source.url, '--target', target.url, '--table', 'orders']
  const cli = await runCli([...sides, '--config-file', config['config-file']])
  expect(cli).toMatchObject({ status: 0, stdout: expect.stringMatching(/^✓ Accepted drift/) })

  await target.run('update orders set amount = 0 where id = 20')
  const more = await gate(target, config)
  expect([more.status, more.outputs.result]).toEqual([1, 'drift'])
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('is not the accepted') }])
  expect((await gate(same, config)).summary).toContain('can go from accept')
})

test('a closed window keeps the line valid while the source grows', async () => {
  const production = await createDatabase('postgres', ORDERS)
  const inputs = { source: production.url, where: 'id <= 20' }
  await gate(drifted, inputs)
  await production.run('insert into orders values (21, 210)')
  expect((await gate(drifted, { ...inputs, ...committed() })).outputs.result).toBe('accepted')
})

test("the comment names the pull request's commit, and leaves SQL to the summary", async () => {
  const event = { pull_request: { number: 7, head: { sha: 'abc1234def', repo: { full_name: 'acme/shop' } } } }
  const { summary } = await gate(drifted, {}, { ...github.env('pull_request', event), GITHUB_SHA: 'fffffffff' })
  expect(github.comments[0]?.body).toContain('commit `abc1234`')
  expect(github.comments[0]?.body).not.toContain('```sql')
  expect(summary).toContain('```sql')
})
