import { expect, test } from 'vitest'
import { uncounted } from '../../src/model/result.js'
import { firstLine, ids, range, render, table } from './samples.js'

test.each([
  ['## ✅ Match: `orders` has the same 1,000 rows on both sides', [table()]],
  ['## ✅ Match: both tables have the same 2,000 rows on both sides', [table(), table({ name: 'users' })]],
  ['## ✅ Match: `orders` has the same schema on both sides', [uncounted('orders', 'match')]],
  ['## ✅ Match: 1 of 2 tables by rows, the rest by schema', [table(), uncounted('users', 'match')]],
  ['## ❌ Drift in `orders`: 2 missing, 1 changed', [table({ missing: ids([1, 3]), changed: ids([5]) })]],
  ['## ❌ Drift in `orders` → `orders_v2`: 1 extra', [table({ targetName: 'orders_v2', extra: ids([1]) })]],
  ['## ❌ Drift in `orders`: only in the target', [uncounted('orders', 'drift', { onlyIn: 'target' })]],
  ['## ❌ Drift in 1 of 2 tables: 1 extra', [table(), table({ extra: ids([1]) })]],
  ['## ⚠️ Error: `orders` could not be compared', [uncounted('orders', 'error', { error: 'No.' })]],
  ['## ⚠️ Error in 1 of 2 tables, drift in 1', [uncounted('a', 'error'), table({ extra: ids([1]) })]],
  ['## ⚠️ Error: nothing was compared', []],
])('%s', (expected, tables) => {
  expect(firstLine(render(tables))).toBe(expected)
})

test('a run that failed is an error even if its tables matched', () => {
  const markdown = render([table()], { result: 'error', error: 'The disk is full.' })
  expect(firstLine(markdown)).toContain('Error: the run did not finish')
  expect(markdown).toContain('> The disk is full.')
})

test.each([1, 3])('a fingerprint of %i tables is never called a match', (count) => {
  const tables = range(0, count).map((index) => table({ name: `t${index}`, result: 'saved', targetRows: null }))
  const markdown = render(tables, { target: undefined })
  expect(firstLine(markdown)).toContain('Fingerprint saved')
  expect(markdown).not.toMatch(/match|compared/i)
})

test('the qualifiers of folded tables stand right under it', () => {
  const markdown = render([table({ qualifiers: ['slice 1/8'] }), table()], { qualifiers: ['without tmp_*'] })
  expect(markdown.split('\n\n')[1]).toBe('**Scope**: `without tmp_*`, `slice 1/8` (1 table)')
})

test('so do allowed extra columns', () => {
  const wider = table({ schema: [{ aspect: 'column', column: 'note', source: null, target: 'text', allowed: true }] })
  expect(render([wider, table()]).split('\n\n')[1]).toBe('**Scope**: `extra columns allowed` (1 table)')
})

test.each([table(), table({ extra: ids([1]) })])('the headline of a resumed $result says from when', (one) => {
  const markdown = render([one], { resumedFrom: '2027-01-02T14:03:59.000Z' })
  expect(firstLine(markdown)).toContain('(resumed from a run of `2027-01-02 14:03 UTC`)')
})
