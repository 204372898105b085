// The first stage for one range: narrows its drift down to a few small segments, whose rows the second stage reads.
import { type Digests, differingSegments, digestOf, rowsIn } from '../../model/digest.js'
import type { Grid } from '../../model/grid.js'
import type { Field, Read } from '../../model/reader.js'
import { eachSide, onBothSides, SIDES, type Sides } from '../../model/sides.js'
import { isExact, type Plan } from '../plan/plan.js'
import type { OnBatch } from '../rows/difference.js'
import { Precedent } from '../rows/precedent.js'
import { type Arrival, compareRows } from '../rows/rows.js'
import { QuickDigests } from './quick.js'
import type { Side } from './side.js'
import { gridFor, isSmall, type Range } from './spans.js'

/** The share of `segment-size` in a fine segment. A whole table gets coarser ones, since each span returns them all. */
const FINE = { range: 1 / 200, table: 1 / 100 }
const MOST_FINE_SEGMENTS = 2 ** 15
/** Where this share of keys differs, nearly every fine segment does, so fewer of them save memory and lose nothing. */
const DENSE = { share: 1 / 10, segments: 2 ** 10 }
/** Up to this share of `segment-size`, reading all rows is quicker than narrowing them down. */
const FEW = 1 / 5
const ATTEMPTS = 3

export function readsOf(plan: Plan, { from, before, extent }: Range, grid?: Grid): Sides<Read> {
  const isOneRange = from === undefined && before === undefined
  return eachSide((side) => {
    const read = plan.reads[side]
    return { ...read, extent, grid, span: isOneRange ? undefined : { from, before, by: read.key[0] as Field } }
  })
}

export class Narrowing {
  private readonly quick: QuickDigests
  private readonly precedent = new Precedent()
  private readonly isOneRange: boolean
  /** While ranges hold drift, the next one skips its totals, and so is hashed only once. A hint, and nothing more. */
  private expectsDrift: boolean
  private expectsDenseDrift = false

  constructor(
    private readonly plan: Plan,
    private readonly sides: Sides<Side>,
    ranges: Range[],
  ) {
    this.quick = new QuickDigests(plan, sides, ranges)
    this.isOneRange = ranges.length === 1
    // A large table in one range has no earlier range to learn from.
    this.expectsDrift = this.isOneRange && !isSmall(plan, ranges[0]?.rows ?? 0)
  }

  /** Returns the range's row counts. `onRows` is told of the source's rows as they are first hashed. */
  async compare(range: Range, onBatch: OnBatch, onRows: (rows: number) => void): Promise<Sides<number>> {
    const segmentSize = this.plan.options['segment-size']
    const totalsRead = readsOf(this.plan, range)
    const totals = this.expectsDrift ? undefined : await this.digests(totalsRead, onRows)
    let { rows } = range
    if (totals) {
      const counted = Math.max(rowsIn(totals.source), rowsIn(totals.target))
      const isDone = differingSegments(totals).length === 0 || counted <= segmentSize * FEW
      if (isDone) return this.accountFor(totalsRead, totals, onBatch)
      rows = Math.max(counted, range.extent ? rows : 0)
    }

    const fineRows = Math.ceil(segmentSize * (this.isOneRange && !totals ? FINE.table : FINE.range))
    const mostSegments = this.expectsDenseDrift ? DENSE.segments : MOST_FINE_SEGMENTS
    const reads = readsOf(this.plan, range, gridFor({ ...range, rows }, fineRows, mostSegments))
    const fine = await this.digests(reads, totals ? undefined : onRows)
    this.expectsDrift = differingSegments(fine).length > 0
    if (totals && !this.expectsDrift) this.quick.giveUp()
    let differing = 0
    const counts = await this.accountFor(reads, fine, (batch) => {
      differing += batch.differences.length
      return onBatch(batch)
    })
    this.expectsDenseDrift = differing > counts.source * DENSE.share
    return counts
  }

  private async digests(reads: Sides<Read>, onRows?: (rows: number) => void): Promise<Sides<Digests>> {
    const quick = await this.quick.take(reads)
    if (quick) onRows?.(rowsIn(quick.source))
    return quick ?? this.sums(reads, onRows)
  }

  private sums(reads: Sides<Read>, onRows?: (rows: number) => void): Promise<Sides<Digests>> {
    return onBothSides((side) => this.sides[side].digests(reads[side], side === 'source' ? onRows : undefined))
  }

  /**
   * Reads the rows behind differing digests. They must account for the difference: by a key that differs or, with JSON
   * or a tolerance, by all having arrived. Otherwise the table was written to, or a read was wrong.
   */
  private async accountFor(reads: Sides<Read>, first: Sides<Digests>, onBatch: OnBatch): Promise<Sides<number>> {
    const mayAgreeAnyway = !this.plan.columns.every(isExact)
    /** For the segments that were read again, the rows that they held when last read. */
    const latest = new Map<number, Sides<number>>()
    const rowsOf = (segment: number, digests = first): Sides<number> =>
      eachSide((side) => digestOf(digests[side], segment).rows)

    let open = differingSegments(first)
    for (let attempt = 1; open.length > 0; attempt += 1) {
      const expected = new Map(open.map((segment) => [segment, latest.get(segment) ?? rowsOf(segment)]))
      const arrivals = await compareRows(this.plan, this.sides, { reads, expected }, onBatch, this.precedent)
      const unexplained = open.filter((segment) => {
        const { differs, ...arrived } = arrivals.get(segment) as Arrival
        latest.set(segment, arrived)
        return !differs && !(mayAgreeAnyway && SIDES.every((side) => arrived[side] === expected.get(segment)?.[side]))
      })
      if (unexplained.length === 0) break
      if (unexplained.length > open.length / 2) this.quick.giveUp()
      if (attempt === ATTEMPTS) {
        throw new Error(
          'checksums keep differing with no differing row behind them. Rows are changing while they are read, or a view or filter gives other rows each time.',
        )
      }
      const again = await this.sums(eachSide((side) => ({ ...reads[side], segments: unexplained })))
      for (const segment of unexplained) latest.set(segment, rowsOf(segment, again))
      const differing = new Set(differingSegments(again))
      open = unexplained.filter((segment) => differing.has(segment))
    }
    return eachSide((side) =>
      [...latest].reduce((sum, [segment, rows]) => sum + rows[side] - rowsOf(segment)[side], rowsIn(first[side])),
    )
  }
}
