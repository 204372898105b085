import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boundsOfSlice } from '../../../src/engines/sql/bounds.js'
import { SLICE_BLOCK } from '../../../src/model/portable.js'
import type { Read } from '../../../src/model/reader.js'

const rangesOf = (index: number, count: number, from: bigint, to: bigint) =>
  boundsOfSlice({ slice: { index, count, by: 'blocks' }, extent: { from, to } } as Read, 1000)

test("within the extent, the ranges hold exactly the slice's keys, and outside it all", () => {
  const id = fc.bigInt(-9000n, 9000n)
  const nearEdge = fc.tuple(fc.bigInt(-9n, 9n), fc.bigInt(-1n, 1n)).map(([block, step]) => block * SLICE_BLOCK + step)
  const property = fc.property(fc.nat(), fc.integer({ min: 2, max: 5 }), id, id, nearEdge, (n, count, a, b, key) => {
    const [low, high] = a < b ? [a, b] : [b, a]
    const isRead = rangesOf(n % count, count, low, high)?.some(
      ({ from = key, before = key + 1n }) => BigInt(from) <= key && key < BigInt(before),
    )
    const isMember = Math.abs(Number(key / SLICE_BLOCK)) % count === n % count
    expect(isRead).toBe(isMember || key < low || key >= high)
  })
  fc.assert(property, { numRuns: 2000 })
})

test('a small sample of sparse ids is a few ranges', () => {
  expect(rangesOf(1, 1e9, 0n, SLICE_BLOCK * 10n ** 11n)).toHaveLength(102)
})
