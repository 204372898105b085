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
  [
    '## ❌ Drift in `orders`: 1,000 missing, the target is empty',
    [table({ targetRows: 0, missing: ids([1], { count: 1000 }) })],
  ],
  [
    '## ❌ Drift in 2 of 2 tables and views: 1 schema difference, 1 on one side only',
    [
      table({ result: 'drift', schema: [{ aspect: 'index', name: 'i', source: '(a)', target: null }] }),
      uncounted('v', 'drift', { onlyIn: 'source', isView: true }),
    ],
  ],
  ['## ☑️ Accepted drift in 1 of 2 tables: 1 extra', [table(), table({ result: 'accepted', extra: ids([1]) })]],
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

test('a verdict counts the tables, views and schema objects that were compared, and shows the notes', () => {
  const tables = [table({ schemaObjects: 4 }), table({ schemaObjects: 2 }), table({ isView: true, schemaObjects: 1 })]
  const markdown = render([...tables, uncounted('broken', 'error')], { notes: ['Grants are not compared.'] })
  expect(markdown).toContain('**Compared**: 2 tables, 1 view, 7 schema objects\n\n> Grants are not compared.')
})

test('many accepted tables do not crowd a filter out of the scope', () => {
  const accepted = range(0, 12).map((index) => table({ result: 'accepted', qualifiers: [`accepted as t${index}@0`] }))
  const markdown = render([...accepted, table({ qualifiers: ['where n > 0'] })])
  expect(markdown.split('\n\n')[1]).toBe('**Scope**: `drift accepted` (12 tables), `where n > 0` (1 table)')
})
