// Comparing, or keeping, the first stage's digests alone.
import { isDeepStrictEqual } from 'node:util'
import { type Digests, differingSegments, digestOf, rowsIn } from '../../model/digest.js'
import { type Grid, type KeyRange, type Span, segmentCount, segmentRange } from '../../model/grid.js'
import type { Reader } from '../../model/reader.js'
import type { DifferingSegment, TableResult } from '../../model/result.js'
import { onBothSides, SIDES, type Sides } from '../../model/sides.js'
import { isInteger, type Plan } from '../plan/plan.js'
import { retrying } from '../retry.js'
import { countRows, gridFor, measureExtent, planLayout, wholeTable } from './layout.js'
import { eachSpan, spanReads } from './scan.js'

type Checksums = Pick<TableResult, 'sourceRows' | 'targetRows'> & { segments: NonNullable<TableResult['segments']> }

export async function compareChecksums(
  plan: Plan,
  readers: Sides<Reader>,
  signal: AbortSignal,
  onRows: (rows: number) => void,
): Promise<Checksums> {
  const stored = storedSegments(plan)
  if (stored?.grid && 'width' in stored.grid && !isInteger(plan.key[0])) {
    throw new Error(
      `the fingerprint's segments are ranges of "${plan.key[0]?.name}", which must be an integer on both sides.`,
    )
  }
  const { spans } = stored
    ? { spans: [wholeTable(0)] }
    : await retrying(signal, async () => planLayout(plan, readers, await countRows(plan, readers, true)))

  const result: Checksums = { sourceRows: 0, targetRows: 0, segments: { total: 0, differing: 0, listed: [] } }
  const listed: DifferingSegment[][] = []
  let countsDiffer = false
  await eachSpan(plan, spans, async (span, index) => {
    const grid = stored ? stored.grid : gridFor(span, plan.options['segment-size'])
    const reads = spanReads(plan, span, grid)
    const digests = await onBothSides((side) => retrying(signal, () => readers[side].digests(reads[side])))
    const differing = differingSegments(digests.source, digests.target)
    for (const side of SIDES) result[`${side}Rows`] = (result[`${side}Rows`] ?? 0) + rowsIn(digests[side])
    countsDiffer ||= differing.some((one) => digestOf(digests.source, one).rows !== digestOf(digests.target, one).rows)
    result.segments.total += segmentCount(grid)
    result.segments.differing += differing.length
    listed[index] = differing
      .slice(0, plan.options['max-listed'])
      .map((segment) => describe(span, grid, segment, digests))
    onRows(rowsIn(digests.source))
  })
  result.segments.listed = listed.flat().slice(0, plan.options['max-listed'])

  if (result.segments.differing > 0 && !countsDiffer) refuseUnlikeJson(plan)
  return result
}

/** The segments that a fingerprint dictates. Two that were cut differently can still compare their totals. */
function storedSegments({ shapes }: Plan): { grid?: Grid } | undefined {
  const [first, ...rest] = SIDES.flatMap((side) => shapes[side].fingerprint ?? [])
  const isCutAlike = rest.every(({ key, grid }) => isDeepStrictEqual([key, grid], [first?.key, first?.grid]))
  return first && { grid: isCutAlike ? first.grid : undefined }
}

/** Digests hash JSON as it is printed, which says something only where both sides print it alike. */
function refuseUnlikeJson({ shapes, columns }: Plan): void {
  const [source, target] = SIDES.map((side) => shapes[side].fingerprint?.engine ?? shapes[side].engine)
  const json = columns.find((column) => column.isJson && !(source === target && column.source.raw))
  if (json) {
    throw new Error(
      `checksums differ, but cannot tell whether the JSON in "${json.name}" is only spelled differently. Compare rows, or exclude it.`,
    )
  }
}

function describe(span: Span, grid: Grid | undefined, segment: number, digests: Sides<Digests>): DifferingSegment {
  const range: KeyRange = grid && 'width' in grid ? segmentRange(grid, segment, span.range) : span.range
  return {
    from: range.from?.toString() ?? null,
    to: range.to?.toString() ?? null,
    ...(grid && 'buckets' in grid && { bucket: { index: segment, of: grid.buckets } }),
    sourceRows: digestOf(digests.source, segment).rows,
    targetRows: digestOf(digests.target, segment).rows,
  }
}

/** The source's portable digests, on one grid, so that any later reader needs a single pass. */
export function takeDigests(
  plan: Plan,
  reader: Reader,
  signal: AbortSignal,
): Promise<{ grid?: Grid; digests: Digests }> {
  return retrying(signal, async () => {
    const readers = { source: reader, target: { ...reader, survey: undefined } }
    const { source: rows } = await countRows(plan, readers, true)
    const grid = gridFor(wholeTable(rows, await measureExtent(plan, readers)), plan.options['segment-size'])
    return { grid, digests: await reader.digests({ ...plan.reads.source, salt: undefined, grid }) }
  })
}
