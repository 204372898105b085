import fc from 'fast-check'
import { expect, test } from 'vitest'
import { plainText } from '../../src/report/text.js'
import { valuePair } from '../../src/report/values.js'

function shown(source: string | null, target: string | null, wasCut = false) {
  const pair = valuePair({ source, target }, wasCut)
  return [plainText(pair.source), plainText(pair.target)]
}

test.each([
  [null, 'NULL', ['NULL', '"NULL"']],
  ['', ' ', ['""', '" "']],
  ['a b', 'a\u00a0b', ['"a b"', '"a\\u00a0b"']],
  ['a\\n', 'a\n', ['a\\n', '"a\\n"']],
  ['ab', 'a\u200bb', ['ab', '"a\\u200bb"']],
  ['\u00e9', 'e\u0301', ['"\\u00e9"', '"e\\u0301"']],
])('%j is told from %j', (source, target, expected) => {
  expect(shown(source, target)).toEqual(expected)
})

test('long values are shown around their first difference', () => {
  const [source, target] = shown(
    ...(['1', '2'].map((mark) => 'a'.repeat(500) + mark + 'z'.repeat(500)) as [string, string]),
  )
  expect(source).toMatch(/^…a{16}1z{31}…$/)
  expect(target).toMatch(/^…a{16}2z{31}…$/)
})

test('values that were cut before they differ say so', () => {
  expect(shown('abc', 'abc', true)[0]).toBe('abc… (differs further on)')
})

test('different values never look the same', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', ' ', '"', '\\', 'n', '\n', '\u200b', '😀', 'NULL'),
    size: 'medium',
  })
  const property = fc.property(text, text, text, (common, one, other) => {
    fc.pre(one !== other)
    const [source, target] = shown(common + one, common + other)
    expect(source).not.toBe(target)
  })
  fc.assert(property, { seed: 1, numRuns: 1000 })
})
