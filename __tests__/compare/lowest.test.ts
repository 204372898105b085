import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Lowest, Runs } from '../../src/compare/findings/lowest.js'

test('the lowest keys have their whole tallies, in whatever order they come', () => {
  const property = fc.property(fc.array(fc.nat(60), { size: 'large' }), fc.nat(6), (keys, most) => {
    const lowest = new Lowest<number, number[]>(most, (a, b) => a - b)
    for (const key of keys) lowest.at(key, () => [])?.push(key)
    const expected = [...new Set(keys)].sort((a, b) => a - b).slice(0, most)
    expect(lowest.sorted()).toEqual(expected.map((key) => [key, keys.filter((one) => one === key)]))
  })
  fc.assert(property, { seed: 1 })
})

test('runs have no false gap, in whatever order their ids come', () => {
  const runs = new Runs(3)
  for (let step = 0n; step < 10_007n; step += 1n) runs.add(((step * 7919n) % 10_007n) - 5000n)
  for (const id of [2n ** 64n - 1n, 9000n, 2n ** 63n]) runs.add(id)
  expect(runs.list()).toEqual([
    ['-5000', '5006'],
    ['9000', '9000'],
    ['9223372036854775808', '9223372036854775808'],
  ])
})
