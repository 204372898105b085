// How a table is cut. Every choice here affects speed alone: spans and grids always cover every possible key.
import { ascending, type Extent, type Grid, type Span, spanning } from '../../model/grid.js'
import type { Reader } from '../../model/reader.js'
import { allFinished, SIDES, type SideName, type Sides } from '../../model/sides.js'
import { isInteger, type Plan } from '../plan/plan.js'

const SEGMENTS_IN_A_SPAN = 25
/** The first spans are short, so that scattered drift shows before much has been read without a fine grid. */
const SEGMENTS_IN_A_FIRST_SPAN = 2
const MOST_SEGMENTS_IN_A_GRID = 2 ** 16
/** Ids count as dense while at least this share of them is in use. */
const LEAST_DENSITY = 0.25
/** Rows that are larger than this allows are hashed no faster together. */
const LEAST_QUICK_ROWS = 2000
const MOST_EVEN_STEPS = 50_000
const MOST_SAMPLED_STEPS = 512
const SAMPLES_IN_A_STEP = 8
/** A step this many times wider or narrower than its neighbour starts a new span, since a span's grid is even. */
const UNEVEN = 5n

export interface Layout {
  spans: Span[]
  /** Of the leading key column, where that is an integer and was measured. */
  extent?: Extent
  /** The order that the spans' stretches rest on. */
  keyOrder?: string
}

const widthOf = ({ from, to }: Extent): bigint => to - from + 1n

export function estimatedRows({ tables }: Pick<Plan, 'tables'>, side: SideName): number | undefined {
  const estimates = tables[side].map(({ table }) => table.rows)
  return estimates.includes(undefined) ? undefined : (estimates as number[]).reduce((sum, rows) => sum + rows, 0)
}

export async function countRows(plan: Plan, readers: Sides<Reader>, mustCount: boolean): Promise<Sides<number>> {
  const [source, target] = await allFinished(
    SIDES.map(async (side) => {
      const estimate = estimatedRows(plan, side)
      return (estimate === undefined || mustCount ? await readers[side].survey?.count() : undefined) ?? estimate ?? 0
    }),
  )
  return { source, target } as Sides<number>
}

export async function measureExtent({ key: [leading] }: Plan, readers: Sides<Reader>): Promise<Extent | undefined> {
  if (!leading || !isInteger(leading)) return undefined
  return spanning(await allFinished(SIDES.map(async (side) => readers[side].survey?.extent(leading[side]))))
}

/** How many rows a span may hold for quick digests, which need one table on each side that is read in key order. */
export function quickRows({ key: [leading], tables, reads }: Plan): number | undefined {
  const limits = SIDES.map((side) => {
    const [only, ...more] = tables[side]
    const isOrdered = more.length === 0 && only?.table.primaryKey[0] === leading?.[side].column.name
    const quick = only?.table.quick
    return isOrdered && quick && (quick.beatsNative || !reads[side].salt) ? Math.floor(quick.rows) : 0
  })
  return Math.min(...limits) >= LEAST_QUICK_ROWS ? Math.min(...limits) : undefined
}

export const rowsInASpan = (plan: Plan): number =>
  Math.min(SEGMENTS_IN_A_SPAN * plan.options['segment-size'], quickRows(plan) ?? Infinity)

/** The table as one span. */
export function wholeTable(rows: number, extent?: Extent): Span {
  const isDense = extent && rows >= Number(widthOf(extent)) * LEAST_DENSITY
  return isDense ? { range: {}, extent, rows: Math.max(rows, Number(widthOf(extent)) / 2) } : { range: {}, rows }
}

/** Several spans where an index can serve them, since each would otherwise cost a full scan. */
export async function planLayout(plan: Plan, readers: Sides<Reader>, counts: Sides<number>): Promise<Layout> {
  const { concurrency, slice } = plan.options
  const spanRows = rowsInASpan(plan)
  const segmentSize = Math.min(plan.options['segment-size'], spanRows)
  const [leading] = plan.key
  const extent = await measureExtent(plan, readers)
  const whole = wholeTable(Math.max(counts.source, counts.target), extent)
  const isIndexed = SIDES.every((side) =>
    plan.tables[side].every(({ table }) => table.indexed.includes(leading?.[side].column.name ?? '')),
  )
  if (!extent || !leading || !isIndexed) return { spans: [whole], extent }

  const isEven = whole.extent && plan.key.length === 1
  const stepCount = Math.min(Math.ceil(whole.rows / segmentSize) || 1, isEven ? MOST_EVEN_STEPS : MOST_SAMPLED_STEPS)
  let steps = evenSteps(extent, stepCount, whole.rows)
  if (!isEven) {
    const side = counts.source >= counts.target ? 'source' : 'target'
    const share = Math.min(1, (stepCount * SAMPLES_IN_A_STEP) / (counts[side] || 1))
    const sample = (await readers[side].survey?.sample(leading[side], share)) ?? []
    steps = sampledSteps(extent, sample.map(BigInt), share)
  }
  const stepRows = whole.rows / stepCount / (slice?.count ?? 1)
  const mostSteps = Math.max(1, Math.floor(spanRows / Math.max(1, stepRows)))
  return { spans: joinSteps(steps, mostSteps, concurrency), extent }
}

type Step = Extent & { rows: number }

function evenSteps(extent: Extent, count: number, rows: number): Step[] {
  const starts = Array.from(
    { length: count + 1 },
    (_, index) => extent.from + (widthOf(extent) * BigInt(index)) / BigInt(count),
  )
  const distinct = [...new Set(starts)]
  return distinct
    .slice(1)
    .map((next, index) => ({ from: distinct[index] as bigint, to: next - 1n, rows: rows / (distinct.length - 1) }))
}

function sampledSteps(extent: Extent, sample: bigint[], share: number): Step[] {
  const keys = sample.filter((key) => key >= extent.from && key <= extent.to).sort(ascending)
  const steps: Step[] = []
  let step: Step = { ...extent, rows: 0 }
  for (const [index, key] of keys.entries()) {
    if (step.rows * share >= SAMPLES_IN_A_STEP && key !== keys[index - 1]) {
      steps.push({ ...step, to: key - 1n })
      step = { from: key, to: extent.to, rows: 0 }
    }
    step.rows += 1 / share
  }
  return [...steps, step]
}

function joinSteps(steps: Step[], mostSteps: number, concurrency: number): Span[] {
  // Equal shares for all connections, so that none is left with a long last span.
  const rounds = Math.ceil(steps.length / (mostSteps * concurrency))
  const usual = Math.ceil(steps.length / (rounds * concurrency))
  const first = Math.ceil((mostSteps * SEGMENTS_IN_A_FIRST_SPAN) / SEGMENTS_IN_A_SPAN)
  const groups: Step[][] = []
  for (const step of steps) {
    const group = groups.at(-1) ?? []
    const [width, groupWidth] = [widthOf(step), widthOf(group[0] ?? step)]
    const isFull = group.length >= (groups.length <= concurrency ? Math.min(first, usual) : usual)
    if (group.length === 0 || isFull || width > groupWidth * UNEVEN || groupWidth > width * UNEVEN) groups.push([step])
    else group.push(step)
  }
  return groups.map((group, index) => {
    const extent = { from: (group[0] as Step).from, to: (group.at(-1) as Step).to }
    const range = {
      from: index === 0 ? undefined : extent.from,
      to: index === groups.length - 1 ? undefined : extent.to,
    }
    return { range, extent, rows: group.reduce((sum, step) => sum + step.rows, 0) }
  })
}

/** Ranges where the span has enough distinct ids for that, and otherwise hash buckets. */
export function gridFor({ extent, rows }: Span, segmentRows: number): Grid | undefined {
  const wanted = Math.min(Math.ceil(rows / segmentRows), MOST_SEGMENTS_IN_A_GRID)
  if (wanted <= 1) return undefined
  if (!extent || widthOf(extent) * 2n < wanted) return { buckets: 2 ** Math.round(Math.log2(wanted)) }
  const width = (widthOf(extent) - 1n) / BigInt(wanted) + 1n
  return { from: extent.from, width, count: Number((widthOf(extent) - 1n) / width) + 1 }
}
