import fc from 'fast-check'
import type { Nodes } from 'mdast'
import { fromMarkdown } from 'mdast-util-from-markdown'
import { gfmFromMarkdown } from 'mdast-util-gfm'
import { gfm } from 'micromark-extension-gfm'
import { expect, test } from 'vitest'
import { COMMENT_LIMIT, renderComment, renderMarkdown, SUMMARY_LIMIT } from '../../src/report/markdown.js'
import { filledWith, hostile } from './hostile.js'
import { column, ids, range, render, report, table } from './samples.js'

test('a table with drift shows counts, then keys, and ends with the command and the effort', () => {
  const queries = { source: 'select 1', target: 'select 1' }
  expect(render([table({ targetRows: 999, missing: ids(['9007199254740993']), queries })])).toMatchSnapshot()
})

test('many tables each keep their row in a comment that has to shed their keys', () => {
  const tables = range(0, 200).map((index) => table({ name: `t${index}`, missing: ids(range(1e9, 100, 2)) }))
  const comment = renderMarkdown(report(tables), COMMENT_LIMIT, { runUrl: 'https://github.test/runs/1' })
  expect(comment.length).toBeLessThanOrEqual(65_536)
  expect(comment.match(/^\| `t\d+`/gm)).toHaveLength(200)
  expect(comment).toContain('Shortened to fit')
  expect(comment).toContain('(<https://github.test/runs/1>)')
  expect(render(tables)).not.toContain('Shortened to fit')
})

test('a shortened comment on 30 tables keeps each rare column and the whole accept line', () => {
  const cell = { values: { source: 'a'.repeat(40), target: 'b'.repeat(40) } }
  const tables = range(0, 30).map((index) =>
    table({
      name: `t${index}`,
      accept: `t${index}@0123456789abcdef`,
      changed: ids(range(1, 100), { count: 900 }),
      changedRows: range(1, 100).map((id) => ({ key: [`${id}`], columns: [{ name: 'common', ...cell }] })),
      changedColumns: [column('common', 900), column('rare', 1, { examples: [{ key: ['999'], ...cell }] })],
    }),
  )
  const comment = renderComment(report(tables))
  expect(comment.length).toBeLessThanOrEqual(65_536)
  expect(comment).toContain('Shortened to fit')
  expect(comment.match(/`rare` in 1 \(0\.1%\)/g)).toHaveLength(30)
  expect(comment).toContain('| `999` | `rare` |')
  expect(comment).toContain(`\naccept: ${tables.map(({ accept }) => accept).join(', ')}\n`)
})

test('the summary is measured in bytes', () => {
  const keys = range(0, 5000).map((index) => '語'.repeat(100) + index)
  const summary = render([table({ missing: ids(keys) })])
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(1024 * 1024)
  expect(summary).toContain('and 4,000 more')
})

function nodesOf(markdown: string): Nodes[] {
  const flatten = (node: Nodes): Nodes[] => [node, ...('children' in node ? node.children.flatMap(flatten) : [])]
  return flatten(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }))
}

/** Everything but text, inline code, and the paragraphs of a quoted message, which has one for each line. */
function structureOf(nodes: Nodes[]): string[] {
  const quoted = new Set<Nodes>(nodes.flatMap((node) => (node.type === 'blockquote' ? node.children : [])))
  return nodes
    .filter((node) => node.type !== 'paragraph' || !quoted.has(node))
    .filter(({ type }) => type !== 'text' && type !== 'inlineCode')
    .map((node) => (node.type === 'html' ? node.value : node.type))
}

test.each([1, 3])('hostile text stays text in the Markdown of %i tables', (tables) => {
  const expected = structureOf(nodesOf(renderMarkdown(filledWith('word', { tables }), SUMMARY_LIMIT)))
  const property = fc.property(hostile, (text) => {
    fc.pre(text.trim() !== '')
    const nodes = nodesOf(renderMarkdown(filledWith(text, { tables }), SUMMARY_LIMIT))
    expect(structureOf(nodes)).toEqual(expected)
    // GitHub looks for these in any text outside code, however it was escaped.
    const prose = nodes.map((node) => (node.type === 'text' ? node.value : ' ')).join('')
    expect(prose).not.toMatch(/[@#$<[`]|GH-\d|deadbeef|:\w+:|www\./)
  })
  fc.assert(property, { seed: 1, numRuns: 150 })
})

test('a report of any size fits, with its verdict and every fold closed', () => {
  const size = fc.record({ tables: fc.constantFrom(1, 3, 12), items: fc.constantFrom(1, 12, 40) })
  const property = fc.property(hostile, fc.constantFrom(1, 10, 60), size, (text, times, sizes) => {
    const sample = filledWith(text.repeat(times), sizes)
    for (const limit of [COMMENT_LIMIT, SUMMARY_LIMIT]) {
      const markdown = renderMarkdown(sample, limit)
      expect(limit.sizeOf(markdown)).toBeLessThanOrEqual(limit.most)
      expect(markdown).toMatch(/^## [\s\S]*(<\/sub>|listed key\._)\n\n$/)
      expect(markdown.match(/^<details>/gm)?.length).toBe(markdown.match(/^<\/details>$/gm)?.length)
    }
  })
  // Pipes and lone marks grow the most when they are escaped.
  const examples = ['|', '| a ', '\\|'].flatMap((text) =>
    [1, 6].map((tables): [string, number, { tables: number; items: number }] => [text, 1000, { tables, items: 12 }]),
  )
  fc.assert(property, { seed: 1, numRuns: 20, examples })
})
