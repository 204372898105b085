// The first stage, and the decision of which rows the second has to read.
import pLimit from 'p-limit'
import { type Digests, differingSegments, digestOf, rowsIn } from '../../model/digest.js'
import { type Grid, type Span, segmentCount } from '../../model/grid.js'
import type { Read, Reader } from '../../model/reader.js'
import { allFinished, eachSide, onBothSides, SIDES, type Sides } from '../../model/sides.js'
import { isExact, type Plan } from '../plan/plan.js'
import { retrying } from '../retry.js'
import { type DifferenceListener, type RowRequest, RowStage } from '../rows/rows.js'
import { gridFor, quickRows } from './layout.js'

/** Drift is narrowed to this share of a segment before rows are read. A whole table's many groups outgrow the cache. */
const FINE = { span: 1 / 200, table: 1 / 100 }
/** Up to this share of a segment, reading the rows is quicker than narrowing them down. */
const FEW = 1 / 5
/** A table of up to this many segments is not worth cutting. */
export const SMALL_TABLE_SEGMENTS = 5
const ATTEMPTS = 3
/** A span may be so many times its planned size before a server is likely to cut its quick digest. */
const QUICK_HEADROOM = 2

export const spanReads = (plan: Plan, { range, stretch, extent }: Span, grid?: Grid): Sides<Read> =>
  eachSide((side) => ({ ...plan.reads[side], range, stretch, extent, grid }))

/** Works through spans `concurrency` at a time, and starts no more once one has failed. */
export async function eachSpan(
  plan: Plan,
  spans: Span[],
  work: (span: Span, index: number) => Promise<void>,
): Promise<void> {
  const limit = pLimit(plan.options.concurrency)
  let hasFailed = false
  const guarded = async (span: Span, index: number): Promise<void> => {
    try {
      if (!hasFailed) await work(span, index)
    } catch (error) {
      hasFailed = true
      throw error
    }
  }
  await allFinished(spans.map((span, index) => limit(guarded, span, index)))
}

/** Naming most of the segments would only lengthen the query; rows of the others are dropped as they arrive. */
export function onlySegments(reads: Sides<Read>, segments: number[]): Sides<Read> {
  const isMost = segments.length > segmentCount(reads.source.grid) / 2
  return eachSide((side) => ({ ...reads[side], segments: isMost ? undefined : segments }))
}

export class Scan {
  private readonly rowStage: RowStage
  /** While spans hold drift, the next starts on the fine grid, and so is hashed only once. */
  private expectsDrift: boolean
  /** Given up once quick digests have failed, or have differed for no reason. */
  private isQuick: boolean

  constructor(
    private readonly plan: Plan,
    private readonly readers: Sides<Reader>,
    private readonly signal: AbortSignal,
    spans: Span[],
  ) {
    this.rowStage = new RowStage(plan, readers, signal)
    // Many rows with one leading value make a span too long for quick digests.
    const mostRows = QUICK_HEADROOM * (quickRows(plan) ?? 0)
    this.isQuick = spans.length > 1 && mostRows > 0 && spans.every(({ rows }) => rows <= mostRows)
    // A large table in one span has no earlier span to learn from.
    this.expectsDrift =
      spans.length === 1 && (spans[0] as Span).rows > SMALL_TABLE_SEGMENTS * plan.options['segment-size']
  }

  /** Returns the span's row counts. `listen` is called only where rows have to be read. */
  async compare(span: Span, listen: (request: RowRequest) => Promise<DifferenceListener>): Promise<Sides<number>> {
    const segmentSize = this.plan.options['segment-size']
    let { rows } = span
    if (!this.expectsDrift) {
      const reads = spanReads(this.plan, span)
      const totals = await this.firstDigests(reads)
      const counts = eachSide((side) => rowsIn(totals[side]))
      if (differingSegments(totals.source, totals.target).length === 0) return counts
      if (Math.max(counts.source, counts.target) <= segmentSize * FEW) return this.settle(reads, totals, listen)
      rows = Math.max(counts.source, counts.target, span.extent ? rows : 0)
    }
    const reads = spanReads(
      this.plan,
      span,
      gridFor({ ...span, rows }, Math.ceil(segmentSize * FINE[span.extent || span.stretch ? 'span' : 'table'])),
    )
    return this.settle(reads, await this.firstDigests(reads), listen)
  }

  private async firstDigests(reads: Sides<Read>): Promise<Sides<Digests>> {
    if (!this.isQuick) return this.digests(reads)
    try {
      return await this.digests(eachSide((side) => ({ ...reads[side], isQuick: true })))
    } catch {
      // They need more of the server's memory. Any other cause will fail the exact digests too.
      this.isQuick = false
      return this.digests(reads)
    }
  }

  private digests(reads: Sides<Read>): Promise<Sides<Digests>> {
    return onBothSides((side) => retrying(this.signal, () => this.readers[side].digests(reads[side])))
  }

  /**
   * Reads the rows behind differing digests. They must account for the difference: by a key that differs, or,
   * where the runner settles columns, by all having arrived. Otherwise the table was written to, or a read was wrong.
   */
  private async settle(
    reads: Sides<Read>,
    first: Sides<Digests>,
    listen: (request: RowRequest) => Promise<DifferenceListener>,
  ): Promise<Sides<number>> {
    const canSettle = !this.plan.columns.every(isExact)
    const counts = eachSide((side) => rowsIn(first[side]))
    const countsIn = (digests: Sides<Digests>, segment: number): Sides<number> =>
      eachSide((side) => digestOf(digests[side], segment).rows)
    const recount = (before: Sides<number>, now: Sides<number>): void => {
      for (const side of SIDES) counts[side] += now[side] - before[side]
    }
    let digests = first
    let open = differingSegments(first.source, first.target)
    // Only totals that differed lead here while no drift is expected.
    if (open.length === 0 && !this.expectsDrift) this.isQuick = false
    this.expectsDrift = open.length > 0

    for (let attempt = 1; open.length > 0; attempt += 1) {
      const expected = new Map(open.map((segment) => [segment, countsIn(digests, segment)]))
      const request = { reads: onlySegments(reads, open), expected }
      const unexplained: number[] = []
      for (const [segment, arrived] of await this.rowStage.compare(request, await listen(request))) {
        const before = countsIn(digests, segment)
        if (arrived.differs) recount(before, arrived)
        else if (!canSettle || SIDES.some((side) => arrived[side] !== before[side])) unexplained.push(segment)
      }
      if (unexplained.length === 0) break
      if (unexplained.length > open.length / 2) this.isQuick = false
      if (attempt === ATTEMPTS) {
        throw new Error(
          'checksums keep differing with no differing row behind them. Rows are changing while they are read, or a view or filter gives other rows each time.',
        )
      }
      const again = await this.digests(onlySegments(reads, unexplained))
      for (const segment of unexplained) recount(countsIn(digests, segment), countsIn(again, segment))
      const differing = new Set(differingSegments(again.source, again.target))
      open = unexplained.filter((segment) => differing.has(segment))
      digests = again
    }
    return counts
  }
}
