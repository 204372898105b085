import { isDeepStrictEqual } from 'node:util'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { joinItems, textToCell } from '../../src/model/canonical.js'
import { settleJson } from '../../src/model/json.js'

const settle = (text: string) => settleJson({ kind: 'json' }, textToCell(text))

test.for([
  ['{"a":1,"b":[true,null]}', ' { "b" : [ true, null ],\n"a" : 1 } '],
  ['[100, 0, 0.5]', '[1.00E+2, -0.0, 5e-1]'],
  ['"é😀/"', String.raw`"\u00e9\ud83d\ude00\/"`],
  ['{"a":1,"a":2}', '{"a":2}'],
  ['not JSON', 'not JSON'],
] as const)('%s equals %s', ([a, b]) => {
  expect(settle(a)).toBe(settle(b))
})

test.for([
  ['9007199254740993', '9007199254740992'],
  ['0.10000000000000000001', '0.1'],
  ['1e400', '1e401'],
  ['1', '"1"'],
  ['1', '"n1e0"'],
  ['[1,2]', '[2,1]'],
  ['[[]]', '[]'],
  ['{"a":null}', '{}'],
  ['{"__proto__":{"a":1}}', '{"__proto__":{"a":2}}'],
  [String.raw`"\ud800"`, String.raw`"\ud801"`],
  [String.raw`["\\",1.0,"1.0"]`, String.raw`["\\",1,"1"]`],
  ['{1:2}', '{1.0:2}'],
  ['01', '1'],
  ['', 'null'],
  ['{"a":1', '{"a": 1'],
] as const)('%s differs from %s', ([a, b]) => {
  expect(settle(a)).not.toBe(settle(b))
})

test('white space never counts', () => {
  const property = fc.property(fc.jsonValue(), (value) => {
    expect(settle(JSON.stringify(value, null, 2))).toBe(settle(JSON.stringify(value)))
  })
  fc.assert(property, { seed: 1 })
})

test('JSON is settled inside lists, where NULL is not null', () => {
  const inList = (...items: (string | null)[]) =>
    settleJson({ kind: 'list', items: [{ kind: 'json' }] }, joinItems(items))
  expect(inList('[ 1.0 ]', null)).toBe(inList('[1]', null))
  expect(inList(null)).not.toBe(inList('null'))
})

test.for([
  ['deep arrays', (leaf: string) => `${'['.repeat(100_000)}${leaf}${']'.repeat(100_000)}`],
  ['deep objects', (leaf: string) => `${'{"a":'.repeat(20_000)}${leaf}${'}'.repeat(20_000)}`],
  ['a long array', (leaf: string) => `[${leaf}${',1'.repeat(100_000)}]`],
  ['millions of escapes', (leaf: string) => `["${'\\n'.repeat(7_000_000)}",${leaf}]`],
] as const)('one number counts by its value within %s', ([, around]) => {
  const settled = settle(around('10'))
  expect(settle(around('1e1'))).toBe(settled)
  expect(settle(around('11'))).not.toBe(settled)
})

test('values are equal just where their parsed forms are', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(1, '1', null, '#', ',', 'é'.repeat(5000)),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', '1'), tie('value'), { noNullPrototype: true }),
    ),
  }))
  const values = fc.sample(value, { seed: 1, numRuns: 300 })
  const settled = values.map((one) => settle(JSON.stringify(one)))
  const firstEqual = values.map((one) => values.findIndex((other) => isDeepStrictEqual(one, other)))
  expect(settled.map((one) => settled.indexOf(one))).toEqual(firstEqual)
})

test('a text is JSON just where JSON.parse takes it', () => {
  const isJson = (text: string) => {
    try {
      return JSON.parse(text) !== undefined
    } catch {
      return false
    }
  }
  const piece = fc.constantFrom(...'[]{},:"\\ \n\f01-.e', '', '"a"', 'null', '"a":1')
  const json = fc.jsonValue({ maxDepth: 2 }).map((value) => JSON.stringify(value))
  const property = fc.property(json, fc.nat(), fc.nat(2), piece, (valid, place, removed, added) => {
    const at = place % (valid.length + 1)
    const text = valid.slice(0, at) + added + valid.slice(at + removed)
    // What is not JSON equals only the same bytes.
    expect(settle(text) === settle(`${text} `)).toBe(isJson(text))
  })
  fc.assert(property, { seed: 1, numRuns: 5000 })
})
