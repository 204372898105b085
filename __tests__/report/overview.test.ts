import { expect, test } from 'vitest'
import { uncounted } from '../../src/model/result.js'
import { ids, render, table } from './samples.js'

test('tables come worst first, with the matching ones folded away', () => {
  const markdown = render([
    table({ name: 'fine' }),
    table({ name: 'slight', extra: ids([1]) }),
    table({ name: 'heavy', missing: ids([1], { count: 900 }) }),
    uncounted('gone', 'drift', { onlyIn: 'source' }),
    uncounted('broken', 'error', { error: 'Permission denied.' }),
  ])
  const rows = [...markdown.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name)
  expect(rows).toEqual(['broken', 'gone', 'heavy', 'slight', 'fine'])
  expect(markdown).toMatch(/<summary>1 matching table<\/summary>[^<]*`fine`/)
})

test('the share that differs sets the order, and errors and drift come before accepted drift', () => {
  const markdown = render([
    table({ name: 'approved', result: 'accepted', changed: ids([1], { count: 1000 }) }),
    table({ name: 'large', sourceRows: 1e6, targetRows: 1e6, changed: ids([1], { count: 5000 }) }),
    table({ name: 'small', sourceRows: 10, targetRows: 10, changed: ids([1], { count: 9 }) }),
    table({ name: 'emptied', targetRows: 0, missing: ids([1], { count: 1000, allowed: true }) }),
  ])
  expect([...markdown.matchAll(/^\| `(\w+)`/gm)].map(([, name]) => name)).toEqual([
    'emptied',
    'small',
    'large',
    'approved',
  ])
  expect(markdown).toContain('**5,000 (0.5%)**')
  expect(markdown).toContain('| 1,000 (allowed) | 0 | 0 | the target is empty |')
})

test('a guessed key is stated, whether its table matches or not', () => {
  const markdown = render([
    table({ keyOrigin: 'id column' }),
    table({ keyOrigin: 'id column', extra: ids([1]) }),
    table(),
  ])
  expect(markdown.match(/guessed key `id` \(id column\)/g)).toHaveLength(2)
})

test('allowed missing rows are counted, and not called drift', () => {
  const subset = table({ result: 'match', targetRows: 900, missing: ids([1], { count: 100, allowed: true }) })
  const markdown = render([subset, table()])
  expect(markdown).toContain(
    'Match: the target holds a subset of both tables, with 100 of 2,000 rows missing (allowed)',
  )
  expect(markdown).toContain('| 1,000 | 900 | 100 (allowed) |')
  expect(markdown).not.toMatch(/drift/i)
})
