import fc from 'fast-check'
import { expect } from 'vitest'
import { uncounted } from '../../src/model/result.js'
import { column, ids, range, report, table } from './samples.js'

const MARKUP = [
  '|',
  '\\',
  '`',
  '```',
  '\n```\n',
  '*',
  '__',
  '~~',
  '$x$',
  '# ',
  '- ',
  '1. ',
  '> ',
  '---',
  '[^1]',
  '&lt;',
]
const HTML = ['<img src=x>', '</details>', '</sub>', '<!--', '[a](b)', '![a](b)', '[!NOTE]']
const LINKS = ['@octocat', '#12', 'GH-12', 'a/b#1', 'deadbeef', ':smile:', 'www.a.test', 'https://a.test', 'a@b.test']
const LOG = ['::error::', '\n  ::add-mask::', '##[error]', '\x1b[2J', '\x9b', '\u202e', '\u2028', '\ud800', '\0']
const FILLER = [' ', '    ', '\n', '\n\n', '\r', '\t', 'word', '7', '.', '"', '(', ')', '語', '😀']

export const hostile = fc.string({
  unit: fc.constantFrom(...MARKUP, ...HTML, ...LINKS, ...LOG, ...FILLER),
  minLength: 1,
})

/** A report with the text in every place that a database or a user can fill. */
export function filledWith(text: string, { tables = 1, items = 2 } = {}) {
  const many = <T>(make: (unique: string) => T) => range(0, items).map((index) => make(index + text))
  const drifted = table({
    name: text,
    targetName: text,
    key: [text, text],
    qualifiers: many(String),
    missing: ids(many(() => text)),
    changed: { count: items, keys: many((key) => [key, text]) },
    changedRows: many((name) => ({ key: [text], columns: [{ name, values: { source: text, target: name } }] })),
    changedColumns: many((name) =>
      column(name, 1, { examples: [{ key: [name], values: { source: name, target: text } }] }),
    ),
    accept: `${text}@0123456789abcdef`,
    schema: [
      ...many((column) => ({ aspect: 'type', column, source: text, target: text })),
      ...many((name) => ({ aspect: 'trigger', name, source: text, target: name })),
    ],
    groups: { column: text, others: 0, values: many((value) => ({ value, missing: 1, extra: 0, changed: 0 })) },
    segments: { total: 9, differing: 2, listed: many((to) => ({ from: text, to, sourceRows: 1, targetRows: 2 })) },
    queries: { source: `select '${text.replace(/[^\n -~]/g, '').slice(0, 100)}'` },
  })
  const others = [
    uncounted(text, 'error', { error: `${text}\n  exclude: ${text}` }),
    table({ name: text, qualifiers: [text] }),
    table({ name: text, key: [], keyOrigin: 'none', extra: ids([1]), keyCandidates: [[text]], accept: text }),
  ]
  const all = tables === 1 ? [drifted] : [...range(0, tables - 2).map(() => drifted), ...others]
  return report(all, { error: text, notes: [text], source: text, target: text, qualifiers: [text] })
}

/** Checks that no report can put a workflow command or an escape into a log by way of `print`. */
export function expectSafeInALog(print: (sample: ReturnType<typeof report>) => string) {
  const property = fc.property(hostile, fc.constantFrom(1, 3), (text, tables) => {
    const output = print(filledWith(text, { tables }))
    expect(output).not.toMatch(/^\s*::|##\[/m)
    expect(output.replaceAll('\n', '')).not.toMatch(/[\p{C}\u2028]/u)
  })
  fc.assert(property, { seed: 1, numRuns: 200 })
}
