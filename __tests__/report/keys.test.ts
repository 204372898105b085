import { expect, test } from 'vitest'
import { keyLines, keySpan, strip } from '../../src/report/keys.js'
import { plainText } from '../../src/report/text.js'
import { ids, range } from './samples.js'

test('runs are folded, and counted past the listed keys and past 2^53', () => {
  const runs: [string, string][] = [
    ['-9', '-5'],
    ['7', '7'],
    ['9007199254740993', '9007199254740995'],
  ]
  const { preview } = keyLines({ count: 20, keys: [[null], ['-9']], runs }, 100)
  expect(plainText(preview)).toBe('NULL, -9 – -5, 7, 9007199254740993–9007199254740995 and 10 more')
})

test('a long list is split into a preview and the rest', () => {
  const { preview, rest } = keyLines(ids(range(1, 30), { count: 1000 }), 25)
  expect(plainText(preview)).toMatch(/^1, 2, .* 10 and 990 more$/)
  expect(plainText(rest)).toMatch(/^11, .* 25 and 975 more$/)
})

test.each([
  [['a', null], '(a, NULL)'],
  [['a, b', 'NULL'], '("a, b", "NULL")'],
  [[''], '""'],
])('the key %j is shown as %s', (key, shown) => {
  expect(keySpan(key).text).toBe(shown)
})

test.each([
  [[0, 0, 0, 0, 0, 0, 0, 900], '1 ·······█ 80 all at the high end'],
  [[0, 0, 900, 0, 0, 1, 0, 0], '1 ··█··▁·· 80 mostly in one stretch'],
  [[8, 4, 8, 0, 8, 2, 8, 8], '1 █▄█·█▂██ 80 spread out'],
  [[1, 0, 0, 0, 0, 0, 0, 1], '1 █······█ 80'],
])('the strip of %j', (counts, shown) => {
  expect(plainText(strip({ from: '1', to: '80', counts }))).toBe(shown)
})
