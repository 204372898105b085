import { expect, test } from 'vitest'
import { commentMarker } from '../../src/action/marker.js'
import { readWorkflow } from '../../src/action/workflow.js'
import type { SomeOptions } from '../../src/config/options.js'

const ENV = { GITHUB_WORKFLOW_REF: 'acme/shop/ci.yml@refs/pull/7/merge', GITHUB_JOB: 'gate', GITHUB_ACTION: 'rowgate' }
const OPTIONS = { source: ['postgres://app:one@db/shop'], target: ['mysql://localhost:40001/shop'], table: ['orders'] }

const marker = (options: SomeOptions = {}, env = {}, tables: [string, SomeOptions][] = []) =>
  commentMarker({ options: { ...OPTIONS, ...options }, tables }, readWorkflow({ ...ENV, ...env }))

test.each<[SomeOptions, object?]>([
  [{ source: ['postgres://app:one@db/other'] }],
  [{ target: ['mysql://replica/shop'] }],
  [{ source: ['postgres://db/shop?options=-csearch_path=b'] }],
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
  [{ source: ['postgres://app:t@wo@db/shop'] }],
  [{ source: ['postgres://db/shop?sslkey=-----BEGIN+x&options=-c%20app.token=x'] }],
  [{ source: ['postgres://db/shop?password=t@o'] }],
  [{ 'source-password': 'two' }],
  [{ target: ['mysql://localhost:40002/shop'] }],
  [{ exclude: ['updated_at'] }],
  [{}, { GITHUB_RUN_ID: '2', GITHUB_WORKFLOW_REF: 'acme/shop/ci.yml@refs/heads/main' }],
])('a later run has the same marker: %j %j', (options, env) => {
  expect(marker(options, env)).toBe(marker())
})

test('comment-key decides, and cannot end the HTML comment', () => {
  const keyed = marker({ 'comment-key': 'a --> b' })
  expect(keyed).toMatch(/^<!-- rowgate \w+ -->$/)
  expect(marker({ 'comment-key': 'a --> b', where: 'x' }, { GITHUB_JOB: 'other' })).toBe(keyed)
  expect(marker({ 'comment-key': 'c' })).not.toBe(keyed)
})

test.each([{}, { 'comment-key': 'k' }])('slices never share a marker: %j', (options) => {
  const slices = [0, 1].map((index) => ({ slice: { index, count: 2 } }))
  const markers = slices.flatMap((slice) => [marker({ ...options, ...slice }), marker(options, {}, [['t', slice]])])
  expect(markers[0]).not.toBe(markers[2])
  expect(markers[1]).not.toBe(markers[3])
})

test.each<(password: string) => SomeOptions>([
  (password) => ({ source: [`postgres://app:a?b=${password}@db/shop`] }),
  (password) => ({ source: [`host=db password=${password}`] }),
  (password) => ({ 'comment-key': `copy postgres://app:${password}@db/shop` }),
])('a password in an odd place is not hashed: %#', (optionsWith) => {
  expect(marker(optionsWith('one'))).toBe(marker(optionsWith('two')))
})
