// Cuts a table in the order in which it is stored. Every choice here affects speed alone: the cuts cover every row.
import { compareCells } from '../../model/canonical.js'
import { type Bounds, type Extent, type Grid, widthOf } from '../../model/grid.js'
import type { Field, Read, Span, Survey } from '../../model/reader.js'
import { allFinished } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import { ownField } from '../plan/columns.js'
import type { Plan } from '../plan/plan.js'

/** A table of up to this many segments is not worth cutting. */
const SMALL_TABLE_SEGMENTS = 5
/** Each of a side's own spans returns a digest for every segment of the table, so they are long. */
const SEGMENTS_IN_AN_OWN_SPAN = 100
/** Fifty marks for each span make it unlikely that one is half again its planned size. */
const MARKS_IN_A_SPAN = 50
const MOST_MARKS = 100_000
/** Ids count as dense while at least this share of them is in use. */
const LEAST_DENSITY = 0.25

/** The keys within bounds on the leading key column, which both sides compare as one. */
export interface Range extends Bounds {
  /** Where its ids lie, if they lie evenly enough for a grid. Like `rows`, this is an estimate. */
  extent?: Extent
  rows: number
}

interface Cutting {
  field: Field
  rows: number
  extent?: Extent
  spanRows: number
  /** For the first span of each connection. */
  firstRows?: number
}

export const isSmall = ({ options }: Plan, rows: number): boolean =>
  rows <= SMALL_TABLE_SEGMENTS * options['segment-size']

const isDense = (rows: number, extent?: Extent): extent is Extent =>
  extent !== undefined && rows >= Number(widthOf(extent)) * LEAST_DENSITY

export function wholeTable(rows: number, extent?: Extent): Range {
  return isDense(rows, extent) ? { extent, rows: Math.max(rows, Number(widthOf(extent)) / 2) } : { rows }
}

/** Equal shares for all connections, so that none is left with a long last span. */
const evenShare = (total: number, most: number, connections: number): number =>
  total / (Math.ceil(total / (most * connections)) * connections)

/** Sorted values of the column, `rowsEach` rows apart: worked out for dense ids, and otherwise sampled. */
async function marksOf(surveys: Survey[], read: Read, cutting: Cutting, rowsEach: number): Promise<string[]> {
  const { field, rows, extent } = cutting
  if (isDense(rows, extent) && rows <= 2 * Number(widthOf(extent))) {
    const count = BigInt(Math.ceil(rows / rowsEach))
    return Array.from({ length: Number(count) }, (_, at) => `${extent.from + (widthOf(extent) * BigInt(at)) / count}`)
  }
  const marks = (await allFinished(surveys.map((survey) => survey.sample(read, field, 1 / rowsEach)))).flat()
  // Only ids are ever sampled from several shards.
  return surveys.length > 1 ? marks.sort((a, b) => compareCells(field.form, a, b)) : marks
}

export async function cutByColumn(plan: Plan, surveys: Survey[], read: Read, cutting: Cutting): Promise<Range[]> {
  const { rows, extent, spanRows, firstRows = Infinity } = cutting
  const rowsEach = Math.max(1, Math.min(spanRows, rows / plan.connections) / MARKS_IN_A_SPAN, rows / MOST_MARKS)
  const marks = await marksOf(surveys, read, cutting, rowsEach)
  const usual = evenShare(marks.length * rowsEach, spanRows, plan.connections)
  const starts = [0]
  for (const [index, mark] of marks.entries()) {
    const size = starts.length <= plan.connections ? Math.min(usual, firstRows) : usual
    if ((index - (starts.at(-1) as number)) * rowsEach >= size && mark !== marks[index - 1]) starts.push(index)
  }
  return starts.map((start, index) => {
    const own = marks.slice(start, starts[index + 1])
    const bounds = { from: start === 0 ? undefined : marks[start], before: marks[start + own.length] }
    return { ...bounds, extent: extent && evenExtent(bounds, own, extent), rows: own.length * rowsEach }
  })
}

/** Ids that huddle at one end of their range would put most of its rows into one segment. */
function evenExtent({ from, before }: Bounds, marks: string[], whole: Extent): Extent | undefined {
  const extent = { from: from ? BigInt(from) : whole.from, to: before ? BigInt(before) - 1n : whole.to }
  const middle = Number(BigInt(marks[marks.length >> 1] ?? 0) - extent.from) / Number(widthOf(extent))
  return extent.from <= extent.to && Math.abs(middle - 0.5) < 0.4 ? extent : undefined
}

/** Page numbers apply to every partition at once, so a span takes the same pages of each. */
function cutByPages(files: number[], share: number): Bounds[] {
  const pagesFrom = (page: number): number => files.reduce((sum, size) => sum + Math.max(0, size - page), 0)
  const spanPages = pagesFrom(0) * share
  const cuts: string[] = []
  for (let page = 0; pagesFrom(page) > spanPages * 1.5; cuts.push(String(page))) {
    page += Math.ceil(spanPages / files.filter((size) => size > page).length)
  }
  return [undefined, ...cuts].map((from, index) => ({ from, before: cuts[index] }))
}

/** How one side reads a table that the other does not store in the same order. None, for a single query. */
export async function ownSpans(plan: Plan, table: Table, survey: Survey, read: Read): Promise<Span[]> {
  const column = table.columns.find(({ name, sorting }) => sorting && name === table.storedBy)
  if (!(table.pages || column) || isSmall(plan, table.rows ?? 0)) return []
  // An index may serve a filter, and would then be read again for each span.
  const rows = read.filters.length > 0 ? await survey.count({ ...read, slice: undefined }) : (table.rows as number)
  if (isSmall(plan, rows)) return []

  const spanRows = SEGMENTS_IN_AN_OWN_SPAN * plan.options['segment-size']
  if (!column) {
    const share = evenShare(rows, spanRows, plan.connections) / rows
    return cutByPages(table.pages as number[], share).map((bounds) => ({ ...bounds, by: 'page' }))
  }
  const field = ownField(column)
  const extent = column.sorting === 'integer' ? await survey.extent(field) : undefined
  const ranges = await cutByColumn(plan, [survey], read, { field, rows, extent, spanRows })
  return ranges.map(({ from, before }) => ({ from, before, by: field }))
}

/** By id where the range has enough distinct ids for that, and otherwise by hash. */
export function gridFor({ extent, rows }: Range, segmentRows: number, mostSegments: number): Grid | undefined {
  const wanted = Math.min(Math.ceil(rows / segmentRows), mostSegments)
  if (wanted <= 1) return undefined
  if (!extent || widthOf(extent) * 2n < wanted) return { buckets: 2 ** Math.round(Math.log2(wanted)) }
  const width = (widthOf(extent) - 1n) / BigInt(wanted) + 1n
  return { from: extent.from, width, count: Number((widthOf(extent) - 1n) / width) + 1 }
}
