import { expect, test } from 'vitest'
import { column, ids, range, render, table } from './samples.js'

const changedIn = (id: number, ...names: string[]) => ({ key: [`${id}`], columns: names.map((name) => ({ name })) })

test('rows that changed in the same way share a line', () => {
  const changedRows = [changedIn(1, 'note', 'amount'), changedIn(5, 'amount'), changedIn(6, 'amount')]
  const markdown = render([table({ changed: ids([1, 5, 6]), changedRows })])
  expect(markdown).toContain('| `amount` | `5`, `6` |\n| `note`, `amount` | `1` |')
})

test('a column that changed in no listed row still has its example, unfolded', () => {
  const values = { source: '1', target: '100' }
  const changedRows = range(1, 100).map((id) => ({ key: [`${id}`], columns: [{ name: 'net', values }] }))
  const changedColumns = [
    column('net', 900, { examples: [{ key: ['1'], values }] }),
    column('amount', 2, { examples: [{ key: ['998'], values }] }),
  ]
  const markdown = render([table({ changed: ids(range(1, 100), { count: 900 }), changedRows, changedColumns })])
  expect(markdown.split('<details>')[0]).toContain('| `998` | `amount` | `1` | `100` |')
  expect(markdown.match(/^\| `1` \| `net`/gm)).toHaveLength(1)
})

test('explains a key that differs only in how many rows hold it', () => {
  const changedRows = [{ ...changedIn(7), copies: { source: 1, target: 2 } }]
  expect(render([table({ changed: ids([7]), changedRows })])).toContain('1 row in the source, 2 in the target | `7`')
})

test('shows every listed cell, the later ones folded', () => {
  const changedRows = range(1, 30).map((id) => ({
    key: [`${id}`],
    columns: [{ name: 'note', values: { source: null, target: '' } }],
  }))
  const markdown = render([table({ changed: ids(range(1, 30)), changedRows })])
  expect(markdown.match(/\| `note` \| _NULL_ \| `""` \|/g)).toHaveLength(30)
  expect(markdown).toContain('<summary>18 more changes</summary>')
})
