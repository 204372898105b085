// What can be said of a table when the walk has stopped at its digests.
import { differingSegments, digestOf } from '../../model/digest.js'
import { segmentBounds, segmentCount } from '../../model/grid.js'
import type { DifferingSegment, TableResult } from '../../model/result.js'
import { SIDES } from '../../model/sides.js'
import type { Plan } from '../plan/plan.js'
import type { Walked } from './walk.js'

export function differingChecksums(plan: Plan, { grid, digests }: Walked): NonNullable<TableResult['segments']> {
  const differing = differingSegments(digests).map((segment): DifferingSegment => {
    const { from, before } = grid && 'width' in grid ? segmentBounds(grid, segment) : {}
    return {
      from: from ?? null,
      to: before ? String(BigInt(before) - 1n) : null,
      ...(grid && 'buckets' in grid && { bucket: { index: segment, of: grid.buckets } }),
      sourceRows: digestOf(digests.source, segment).rows,
      targetRows: digestOf(digests.target, segment).rows,
    }
  })
  if (differing.length > 0 && differing.every((one) => one.sourceRows === one.targetRows)) refuseUnlikeJson(plan)
  return {
    total: segmentCount(grid),
    differing: differing.length,
    listed: differing.slice(0, plan.options['max-listed']),
  }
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
