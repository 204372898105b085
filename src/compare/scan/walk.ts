// The one walk through a table: cut it into ranges, take each as deep as the plan says, and keep a journal of them.
import { addDigests, type Digest, type Digests, rowsIn } from '../../model/digest.js'
import type { Grid } from '../../model/grid.js'
import { eachInTurn, eachSide, onBothSides, SIDES, type SideName, type Sides } from '../../model/sides.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'
import { type Difference, detached, type OnBatch } from '../rows/difference.js'
import { Narrowing, readsOf } from './narrow.js'
import { quickRows } from './quick.js'
import { extentOf, type Side } from './side.js'
import { cutByColumn, gridFor, isSmall, type Range, wholeTable } from './spans.js'

const SEGMENTS_IN_A_RANGE = 25
/** The first ranges are short, so that scattered drift shows before much has been read without a fine grid. */
const SHARE_OF_A_FIRST_RANGE = 1 / SEGMENTS_IN_A_RANGE
const MOST_REPORTED_SEGMENTS = 2 ** 16
/** A range that has found more differences than this is not journalled, and is read again by a resumed run. */
const MOST_TO_KEEP = 2000

export interface Cut {
  ranges: Range[]
  /** Where the walk stops at digests: the one grid that they are all taken on. */
  grid?: Grid
}

export interface FinishedRange {
  rows: Sides<number>
  differences: Difference[]
  digests?: Sides<[segment: number, digest: Digest][]>
}

/** What a stopped run had done of one table. The walk fills it in as it goes. */
export interface Journal {
  cut?: Cut
  finished: Map<number, FinishedRange>
}

export interface Walk {
  journal?: Journal
  /** Progress, in rows of the source. */
  onRows(rows: number): void
  /** Told every difference once. */
  onBatch: OnBatch
}

export interface Walked {
  rows: Sides<number>
  grid?: Grid
  digests: Sides<Digests>
}

/** The spans did not add up to a count of the whole, so the table must be read again, uncut. */
export class LostRows extends Error {}

export async function walkTable(plan: Plan, sides: Sides<Side>, { journal, onRows, onBatch }: Walk): Promise<Walked> {
  const estimates = await onBothSides((side) => sides[side].estimate())
  const cut = journal?.cut ?? { ranges: await rangesOf(plan, sides, estimates), grid: await reportedGrid(plan, sides) }
  if (journal) journal.cut = cut
  const narrowing = new Narrowing(plan, sides, cut.ranges)

  async function takeDigests(range: Range): Promise<FinishedRange> {
    const reads = readsOf(plan, range, cut.grid)
    const digests = await onBothSides((side) =>
      sides[side].digests(reads[side], side === 'source' ? onRows : undefined),
    )
    return {
      rows: eachSide((side) => rowsIn(digests[side])),
      differences: [],
      digests: eachSide((side) => [...digests[side]]),
    }
  }

  async function take(range: Range, index: number): Promise<FinishedRange> {
    // Differences that await a recheck are not final.
    let room = journal && !plan.options.recheck ? MOST_TO_KEEP : 0
    const differences: Difference[] = []
    const keep: OnBatch = (batch) => {
      room -= batch.differences.length
      if (room >= 0) differences.push(...detached(batch.differences))
      return onBatch(batch)
    }
    const finished =
      plan.depth === 'digests'
        ? await takeDigests(range)
        : { rows: await narrowing.compare(range, keep, onRows), differences }
    if (room >= 0) journal?.finished.set(index, finished)
    return finished
  }

  const walked: Walked = { rows: { source: 0, target: 0 }, grid: cut.grid, digests: eachSide(() => new Map()) }
  await eachInTurn(cut.ranges, plan.connections, async (range, index) => {
    const earlier = journal?.finished.get(index)
    if (earlier) {
      await onBatch({ differences: earlier.differences })
      onRows(earlier.rows.source)
    }
    const { rows, digests } = earlier ?? (await take(range, index))
    for (const side of SIDES) {
      walked.rows[side] += rows[side]
      addDigests(walked.digests[side], digests?.[side] ?? [])
    }
  })

  // A row that lies between two ranges of text may be lost on both sides alike, so no digest would show it.
  await onBothSides(async (side) => {
    const wasCut = !plan.isUncut && (cut.ranges.length > 1 || !isSmall(plan, estimates[side]))
    if (wasCut && mayLoseRows(plan, side) && (await sides[side].count(plan.reads[side])) !== walked.rows[side]) {
      throw new LostRows()
    }
  })
  return walked
}

function mayLoseRows({ tables, key: [leading] }: Plan, side: SideName): boolean {
  return tables[side].some(({ table: { columns, storedBy } }) =>
    columns.some(({ name, mayLoseRows }) => mayLoseRows && (name === storedBy || name === leading?.[side].column.name)),
  )
}

/** Whether every shard has an index on the leading key column, and all of them sort it alike. */
function sortsAlike({ tables, key: [leading] }: Plan): boolean {
  if (!leading || !isExact(leading) || SIDES.some((side) => leading[side].form.dropsPadding)) return false
  const sortings = SIDES.flatMap((side) =>
    tables[side].map(({ table }) => table.columns.find(({ name }) => name === leading[side].column.name)?.sorting),
  )
  const [first] = sortings
  const canBeSampled = first === 'integer' || SIDES.every((side) => tables[side].length <= 1)
  return first !== undefined && canBeSampled && sortings.every((sorting) => sorting === first)
}

/** Several ranges where both sides store their rows in key order. Otherwise one, which each side cuts for itself. */
async function rangesOf(plan: Plan, sides: Sides<Side>, estimates: Sides<number>): Promise<Range[]> {
  const larger = estimates.source >= estimates.target ? 'source' : 'target'
  const rows = estimates[larger]
  if (isSmall(plan, rows)) return [{ rows }]
  const leading = plan.key[0] as ColumnPair
  const extent = await extentOf(sides)
  if (plan.isUncut || !sortsAlike(plan)) return [wholeTable(rows, extent)]

  // Page numbers mean nothing to a later run, so a checkpoint needs ranges of keys, whatever they cost.
  const isStoredByKey = (side: SideName): Promise<boolean[]> =>
    sides[side].survey((surveys) => Promise.all(surveys.map((survey) => survey.isStoredBy(leading[side]))))
  if (
    !plan.options.checkpoint &&
    Object.values(await onBothSides(isStoredByKey))
      .flat()
      .includes(false)
  ) {
    return [wholeTable(rows, extent)]
  }

  const { slice } = plan.reads[larger]
  const most = Math.min(SEGMENTS_IN_A_RANGE * plan.options['segment-size'], quickRows(plan) ?? Infinity)
  const share = slice?.by === 'blocks' ? slice.count : 1
  const cutting = {
    field: leading[larger],
    rows,
    extent,
    spanRows: most * share,
    firstRows: most * share * SHARE_OF_A_FIRST_RANGE,
  }
  return sides[larger].survey((surveys) => cutByColumn(plan, surveys, plan.reads[larger], cutting))
}

/** From exact figures, so that the same rows always give the same segments. */
async function reportedGrid(plan: Plan, sides: Sides<Side>): Promise<Grid | undefined> {
  if (plan.depth === 'rows' || plan.stored) return plan.stored?.grid
  const counts = await onBothSides((side) => sides[side].count())
  const extent = await extentOf(sides)
  const whole = wholeTable(Math.max(counts.source, counts.target), extent)
  // A person can look up a segment of sparse ids too. A fingerprint keeps to buckets, which stay even as ids are added.
  const isSaved = plan.tables.target.length === 0
  return gridFor(isSaved ? whole : { ...whole, extent }, plan.options['segment-size'], MOST_REPORTED_SEGMENTS)
}
