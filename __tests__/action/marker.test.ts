import { expect, test } from 'vitest'
import { commentMarker } from '../../src/action/marker.js'
import { readWorkflow } from '../../src/action/workflow.js'
import type { SomeOptions } from '../../src/config/options.js'

const ENV = { GITHUB_WORKFLOW_REF: 'acme/shop/ci.yml@refs/pull/7/merge', GITHUB_JOB: 'gate', GITHUB_ACTION: 'rowgate' }
const OPTIONS = { source: ['postgres://app:one@db/shop'], target: ['mysql://localhost:40001/shop'], table: ['orders'] }

const marker = (options: SomeOptions = {}, env = {}) =>
  commentMarker({ ...OPTIONS, ...options }, readWorkflow({ ...ENV, ...env }))

test.each<[SomeOptions, object?]>([
  [{ source: ['postgres://app:one@db/other'] }],
  [{ target: ['mysql://replica/shop'] }],
  [{ where: 'tenant = 2' }],
  [{ table: ['users'] }],
  [{ slice: { index: 1, count: 2 } }],
  [{}, { GITHUB_JOB: 'other' }],
  [{}, { GITHUB_ACTION: 'rowgate_2' }],
  [{}, { GITHUB_WORKFLOW_REF: 'acme/shop/nightly.yml@refs/pull/7/merge' }],
])('another job or step has another marker: %j %j', (options, env) => {
  expect(marker(options, env)).not.toBe(marker())
})

test.each<[SomeOptions, object?]>([
  [{ source: ['postgres://app:t@w/o?#@db/shop'] }],
  [{ source: ['postgres://db/shop?password=t@o'] }],
  [{ 'source-password': 'two' }],
  [{ target: ['mysql://localhost:40002/shop'] }],
  [{ exclude: ['updated_at'] }],
  [{}, { GITHUB_RUN_ID: '2', GITHUB_WORKFLOW_REF: 'acme/shop/ci.yml@refs/heads/main' }],
])('a later run has the same marker: %j %j', (options, env) => {
  expect(marker(options, env)).toBe(marker())
})

test('comment-key alone decides, and cannot end the HTML comment', () => {
  const keyed = marker({ 'comment-key': 'a --> b' })
  expect(keyed).toMatch(/^<!-- rowgate \w+ -->$/)
  expect(marker({ 'comment-key': 'a --> b', where: 'x' }, { GITHUB_JOB: 'other' })).toBe(keyed)
  expect(marker({ 'comment-key': 'c' })).not.toBe(keyed)
})
