// Conditions that let an index, or the order of pages, serve a read.
import { display } from '../../model/canonical.js'
import { type Bounds, type IdGrid, segmentBounds } from '../../model/grid.js'
import { SLICE_BLOCK } from '../../model/portable.js'
import type { Field, Read } from '../../model/reader.js'
import type { Dialect } from './engine.js'

export function within(dialect: Dialect, { column, form }: Field, { from, before }: Bounds): string {
  const name = dialect.name(column.name)
  const is = (operator: string, cell: string): string =>
    `${name} ${operator} ${dialect.literal(column, form, display(form, cell))}`
  if (from !== undefined) return before === undefined ? is('>=', from) : `${is('>=', from)} and ${is('<', before)}`
  return before === undefined ? 'true' : `${is('<', before)} or ${name} is null`
}

/** What is left of each of some bounds on ids within `outer`. */
export function clipped(all: Bounds[], outer: Bounds): Bounds[] {
  const isBelow = (a?: string, b?: string): boolean => a !== undefined && b !== undefined && BigInt(a) < BigInt(b)
  return all
    .map(({ from, before }) => ({
      from: isBelow(from, outer.from) ? outer.from : (from ?? outer.from),
      before: isBelow(outer.before, before) ? outer.before : (before ?? outer.before),
    }))
    .filter(({ from, before }) => from === undefined || before === undefined || isBelow(from, before))
}

/** The ids that sorted segments cover, with neighbours joined. */
export function boundsOfSegments(grid: IdGrid, segments: number[]): Bounds[] {
  const firsts = segments.filter((segment, index) => segments[index - 1] !== segment - 1)
  const lasts = segments.filter((segment, index) => segments[index + 1] !== segment + 1)
  return firsts.map((first, index) => segmentBounds(grid, first, lasts[index]))
}

/** The numbers from `from` to `to` that leave `index` when divided by `count`. */
function everyNth(from: bigint, to: bigint, index: bigint, count: bigint): bigint[] {
  const numbers: bigint[] = []
  for (let next = from + ((index - (from % count) + count) % count); next <= to; next += count) numbers.push(next)
  return numbers
}

/** Bounds that hold all of a slice's ids, or `undefined` where it would take more than `most`. */
export function boundsOfSlice({ slice, extent }: Read, most: number): Bounds[] | undefined {
  if (slice?.by !== 'blocks' || !extent) return undefined
  const [index, count] = [BigInt(slice.index), BigInt(slice.count)]
  const [first, last] = [extent.from / SLICE_BLOCK, extent.to / SLICE_BLOCK]
  if (count === 1n || (last - first) / count > most) return undefined

  const negative = everyNth(last < 0n ? -last : 1n, -first, index, count).map((block) => -block)
  const blocks = [...negative.reverse(), ...everyNth(first > 0n ? first : 0n, last, index, count)].map((block) => ({
    // Division rounds toward zero, so blocks reach away from it.
    from: String(block * SLICE_BLOCK - (block > 0n ? 0n : SLICE_BLOCK - 1n)),
    before: String(block * SLICE_BLOCK + (block < 0n ? 1n : SLICE_BLOCK)),
  }))
  // Rows may have arrived outside the extent since it was measured.
  const [from, before] = [String(extent.from), String(extent.to)]
  return [{ before: from }, ...clipped(blocks, { from, before }), { from: before }]
}
