import { expect, test } from 'vitest'
import { withShare } from '../../src/report/figures.js'
import { column, ids, range, render, table } from './samples.js'

const changed = ids([1], { count: 900 })

test('each column has its count, share, NULLs and sums', () => {
  const changedColumns = [
    column('net', 900, { becameNull: 30, sourceSum: '9007199254740993.25', targetSum: '12.5' }),
    column('note', 2, { wasNull: 2 }),
  ]
  const markdown = render([table({ changed, changedColumns })])
  expect(markdown).toContain('| Column | Changed | Became NULL | Was NULL | Source sum (changed rows) | Target sum |')
  expect(markdown).toContain('| `net` | 900 (90%) | 30 |  | 9,007,199,254,740,993.25 | 12.5 |')
  expect(markdown).toContain('| `note` | 2 (0.2%) |  | 2 |  |  |')
})

test.each([
  [1, '1 (0.0001%)'],
  [999_999, '999,999 (99.9%)'],
  [1e6, '1,000,000 (100%)'],
])('%i of a million is %s', (count, shown) => {
  expect(withShare(count, 1e6)).toBe(shown)
})

test('the overview of a wide table keeps its rarest column', () => {
  const changedColumns = [...range(0, 20).map((index) => column(`c${index}`, 900)), column('rare', 1)]
  expect(render([table({ changed, changedColumns }), table()])).toContain('`rare` in 1 (0.1%), and 13 more columns')
})

const defaults = column('note', 900, { wasNull: 900, isNullAgainstDefault: true })

test.each([
  [true, { changedColumns: [defaults] }],
  [false, { changedColumns: [defaults, column('net', 1)] }],
  [false, { changedColumns: [defaults], missing: ids([5]) }],
  [true, { changedColumns: [defaults], missing: ids([5], { allowed: true }) }],
])('allow-null-as-default is offered only where it would settle the drift: %s', (isOffered, details) => {
  expect(render([table({ changed, ...details })]).includes('allow-null-as-default')).toBe(isOffered)
})
