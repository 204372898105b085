// A row's segment and slice. file/reader.ts does the same in TypeScript, and the two must agree on every row.
import { type Grid, type IdGrid, segmentStart } from '../../model/grid.js'
import { SLICE_BLOCK } from '../../model/portable.js'
import type { Field, Read, Slice } from '../../model/reader.js'
import type { Dialect } from './engine.js'
import { hashOf, portableText } from './hashes.js'

const INT64_MAX = 2n ** 63n - 1n
/** Fixed, so that a key is in the same bucket in every run. */
const BUCKET_SALT = '9e3779b97f4a7c15'

/** Whether the grid's arithmetic needs more than 64 bits with a sign. */
export function isWide(grid: IdGrid): boolean {
  const lastStart = segmentStart(grid, grid.count - 1)
  return [-grid.from, lastStart, lastStart - grid.from, grid.width].some((size) => size > INT64_MAX)
}

export function segmentOf(dialect: Dialect, { key, salt }: Read, grid: Grid): string {
  if ('buckets' in grid) {
    return dialect.bitAnd(salt ? dialect.nativeKeyHash(key, BUCKET_SALT) : hashOf(dialect, key), grid.buckets - 1)
  }
  const name = dialect.name((key[0] as Field).column.name)
  const lastStart = segmentStart(grid, grid.count - 1)
  const wide = isWide(grid)
  const offset = dialect.divide(`(${dialect.integer(name, wide)} - (${grid.from}))`, grid.width, wide)
  return `case when ${name} >= ${lastStart} then ${grid.count - 1} when ${name} > ${grid.from} then ${offset} else 0 end`
}

export function sliceOf(dialect: Dialect, key: Field[], { by, count }: Slice): string {
  if (by === 'hash') {
    // Other bits than a bucket's, so that a slice's rows still spread over all buckets.
    const bits = dialect.sha256Word(portableText(dialect, key), 1)
    return `${dialect.bitAnd(bits, 2 ** 31 - 1)} % ${count}`
  }
  const name = dialect.name((key[0] as Field).column.name)
  return `coalesce(abs(${dialect.divide(name, SLICE_BLOCK, false)}) % ${count}, 0)`
}
