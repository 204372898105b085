import type { KeyRange } from '../../model/grid.js'
import { SLICE_BLOCK } from '../../model/portable.js'
import type { Read } from '../../model/reader.js'

/** The numbers from `from` to `to` that leave `index` when divided by `count`. */
function everyNth(from: bigint, to: bigint, index: bigint, count: bigint): bigint[] {
  const numbers: bigint[] = []
  for (let next = from + ((index - (from % count) + count) % count); next <= to; next += count) numbers.push(next)
  return numbers
}

/** Ranges that hold all of a slice's keys within `read.range`, or `undefined` where it would take more than `most`. */
export function sliceRanges({ slice, extent, range = {} }: Read, most: number): KeyRange[] | undefined {
  if (slice?.by !== 'blocks' || !extent) return undefined
  const count = BigInt(slice.count)
  const [first, last] = [extent.from / SLICE_BLOCK, extent.to / SLICE_BLOCK]
  if (count === 1n || (last - first) / count > most) return undefined

  // Rows may have arrived outside the extent since it was measured.
  const ranges: KeyRange[] = [{ from: range.from, to: extent.from }]
  const index = BigInt(slice.index)
  const negative = everyNth(last < 0n ? -last : 1n, -first, index, count).map((block) => -block)
  for (const block of [...negative.reverse(), ...everyNth(first > 0n ? first : 0n, last, index, count)]) {
    // Division rounds toward zero, so blocks reach away from it.
    const from = block * SLICE_BLOCK - (block > 0n ? 0n : SLICE_BLOCK - 1n)
    const to = block * SLICE_BLOCK + (block < 0n ? 0n : SLICE_BLOCK - 1n)
    ranges.push({ from: from > extent.from ? from : extent.from, to: to < extent.to ? to : extent.to })
  }
  return [...ranges, { from: extent.to, to: range.to }]
}
