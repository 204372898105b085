/** Cells of one column, in the server's own order. A missing end is open, and NULL lies before every value. */
export interface Bounds {
  from?: string
  before?: string
}

/** The lowest and the highest value of an integer column. */
export interface Extent {
  from: bigint
  to: bigint
}

/** Segments of `width` ids each, counted from `from`. The first and the last are open, so that every id has one. */
export interface IdGrid {
  from: bigint
  width: bigint
  count: number
}

/** Segments by a hash of the key, so that nothing depends on two servers sorting alike. A power of two. */
export interface BucketGrid {
  buckets: number
}

/** The rule that puts each row into a segment. */
export type Grid = IdGrid | BucketGrid

export const ascending = (a: bigint, b: bigint): number => (a < b ? -1 : a > b ? 1 : 0)

export const widthOf = ({ from, to }: Extent): bigint => to - from + 1n

export const segmentCount = (grid?: Grid): number => (!grid ? 1 : 'buckets' in grid ? grid.buckets : grid.count)

export const segmentStart = (grid: IdGrid, segment: number): bigint => grid.from + BigInt(segment) * grid.width

export function segmentBounds(grid: IdGrid, first: number, last = first): Bounds {
  return {
    from: first === 0 ? undefined : String(segmentStart(grid, first)),
    before: last === grid.count - 1 ? undefined : String(segmentStart(grid, last + 1)),
  }
}

export function spanning(extents: (Extent | undefined)[]): Extent | undefined {
  return extents.reduce(
    (a, b) => (a && b ? { from: a.from < b.from ? a.from : b.from, to: a.to > b.to ? a.to : b.to } : (a ?? b)),
    undefined,
  )
}
