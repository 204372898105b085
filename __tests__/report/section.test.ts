import { expect, test } from 'vitest'
import { uncounted } from '../../src/model/result.js'
import { firstLine, ids, range, render, table } from './samples.js'

test('counts the groups that it leaves out', () => {
  const values = range(0, 22).map((day) => ({ value: `day ${day}`, missing: 2, extra: 0, changed: 0 }))
  const markdown = render([table({ missing: ids([1]), groups: { column: 'day', values, others: 3 } })])
  expect(markdown).toContain('| `day 19` | 2 | 0 | 0 |\n\n… and 7 keys under other values.')
})

test('lists schema differences, and counts only those that are drift', () => {
  const markdown = render([
    uncounted('orders', 'drift', {
      schema: [
        { aspect: 'type', column: 'total', source: 'int', target: 'text' },
        { aspect: 'column', column: 'note', source: null, target: 'text', allowed: true },
      ],
    }),
  ])
  expect(firstLine(markdown)).toMatch(/: 1 schema difference \(type of `total`\)$/)
  expect(markdown).toContain('| type of `total` | `int` | `text` |\n| column `note` (allowed) | _none_ | `text` |')
})

test('an object is one line, with long definitions shown where they differ', () => {
  const body = (step: number) => `BEGIN\n${'  PERFORM 1;\n'.repeat(200)}  NEW.n := NEW.n + ${step};\nEND`
  const schema = [
    { aspect: 'index', name: 'by_day', source: 'btree (day)', target: null },
    { aspect: 'trigger', name: 'bump', source: body(1), target: body(2) },
  ]
  const markdown = render([uncounted('orders', 'drift', { schema })])
  expect(firstLine(markdown)).toContain('2 schema differences (index `by_day`, trigger `bump`)')
  expect(markdown).toContain('| index `by_day` | `btree (day)` | _none_ |')
  expect(markdown).toMatch(/^\| trigger `bump` \| ….{90,115}n \+ 1; END`.* \| ….{90,115}n \+ 2; END`.* \|$/m)
})

test('an error keeps its lines, and a setting to paste stays in one piece', () => {
  const error = 'Two columns cannot be compared.\n"at" is a point.\n  source-expr: at=ST_AsText(at, 5)\n  exclude: b'
  expect(render([uncounted('orders', 'error', { error })])).toContain(
    '> Two columns cannot be compared.\n>\n> "at" is a point.\n>\n> `source-expr: at=ST_AsText(at, 5)`\n>\n> `exclude: b`',
  )
})

test('a table with no key names columns that could be one, and shows no hash', () => {
  const keyless = { key: [], keyOrigin: 'none' as const, keyCandidates: [['day', 'shop']] }
  const markdown = render([table({ ...keyless, missing: ids(['f00d']), queries: { source: "select 'f00d'" } })])
  expect(markdown).toMatch(/No key.*Unique on both sides: `day` with `shop`\./)
  expect(markdown).toContain('```yaml\nkey: day, shop\n```')
  expect(markdown).not.toContain('f00d')
})

test('lists segments where only digests were compared', () => {
  const listed = [{ from: '100', to: null, sourceRows: 50, targetRows: 49 }]
  const markdown = render([uncounted('orders', 'drift', { segments: { total: 9, differing: 1, listed } })])
  expect(firstLine(markdown)).toContain('checksums differ in 1 of 9 segments')
  expect(markdown).toContain('| from `100` | 50 | 49 |')
})

test('does not offer a query that would change by being shown', () => {
  const markdown = render([table({ extra: ids(['a\x1b']), queries: { target: "select 'a\x1b'" } })])
  expect(markdown).not.toContain('select')
  expect(markdown).toContain('See the JSON report')
})
