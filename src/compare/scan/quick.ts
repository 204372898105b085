// A quick digest is one hash over a segment's rows in key order, which some servers compute faster than a sum of row
// hashes. Equal ones prove as much as equal sums do. Unequal ones prove nothing, and they do not add.
import type { Digests } from '../../model/digest.js'
import type { Read } from '../../model/reader.js'
import { onBothSides, SIDES, type Sides } from '../../model/sides.js'
import type { Plan } from '../plan/plan.js'
import type { Side } from './side.js'
import type { Range } from './spans.js'

/** Rows so large that fewer fit into one quick digest are hashed no faster together. */
const LEAST_ROWS = 2000
/** A range may be this many times its planned size before a server is likely to cut its text short. */
const HEADROOM = 2

/** How many rows a quick digest may cover. It needs one table on each side, whose primary key leads with the key. */
export function quickRows({ key: [leading], tables, reads, depth }: Plan): number | undefined {
  const limits = SIDES.map((side) => {
    const [only, ...more] = tables[side]
    const isOrdered = more.length === 0 && only?.table.primaryKey[0] === leading?.[side].column.name
    const quick = only?.table.quick
    return isOrdered && quick && (quick.beatsNative || !reads[side].salt) ? Math.floor(quick.rows) : 0
  })
  return depth === 'rows' && Math.min(...limits) >= LEAST_ROWS ? Math.min(...limits) : undefined
}

export class QuickDigests {
  private isUseful: boolean

  constructor(
    plan: Plan,
    private readonly sides: Sides<Side>,
    ranges: Range[],
  ) {
    const mostRows = HEADROOM * (quickRows(plan) ?? 0)
    this.isUseful = ranges.length > 1 && ranges.every(({ rows }) => rows <= mostRows)
  }

  /** `undefined` where sums must be taken instead. */
  async take(reads: Sides<Read>): Promise<Sides<Digests> | undefined> {
    if (!this.isUseful) return undefined
    // They need more of the server's memory than sums do. A failure with any other cause will fail the sums too.
    return onBothSides((side) => this.sides[side].quickDigests(reads[side])).catch(() => this.giveUp())
  }

  /** For digests that differed where the rows do not, as when the sides sort rows with one id differently. */
  giveUp(): undefined {
    this.isUseful = false
  }
}
