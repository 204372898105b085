// Takes a table span by span, and keeps the journal from which a stopped run goes on.
import type { Span } from '../../model/grid.js'
import type { Reader } from '../../model/reader.js'
import { SIDES, type Sides } from '../../model/sides.js'
import type { Findings } from '../findings.js'
import type { Plan } from '../plan/plan.js'
import { retrying } from '../retry.js'
import type { Recheck } from '../rows/recheck.js'
import { type Difference, type DifferenceListener, detached } from '../rows/rows.js'
import { countRows, type Layout, measureExtent, planLayout, wholeTable } from './layout.js'
import { eachSpan, Scan, SMALL_TABLE_SEGMENTS } from './scan.js'
import { heldEveryRow, planStretches, sortsAlike } from './stretches.js'

/** A span with more differences than this is read again by a resumed run. */
const MOST_DIFFERENCES_TO_KEEP = 2000

export interface FinishedSpan {
  rows: Sides<number>
  differences: Difference[]
}

/** What a stopped run had done of one table. The comparison fills it in as it goes. */
export interface Journal {
  layout?: Layout
  finished: Map<number, FinishedSpan>
}

interface Walk {
  signal: AbortSignal
  onRows(rows: number): void
  journal?: Journal
  findings: Findings
  report: DifferenceListener
  recheck?: Recheck
}

/** Returns each side's row count. */
export async function walkTable(plan: Plan, readers: Sides<Reader>, walk: Walk): Promise<Sides<number>> {
  const { signal, journal, findings, recheck } = walk
  const layout = journal?.layout ?? (await retrying(signal, () => layOut(plan, readers)))
  if (journal) journal.layout = layout
  const counts = await walkSpans(plan, readers, layout, walk)

  // Differences that await a recheck are not among the findings, and may yet end in a match.
  if (!layout.keyOrder || findings.total > 0 || (await retrying(signal, () => heldEveryRow(plan, readers, counts)))) {
    return counts
  }
  recheck?.forget()
  return walkSpans(plan, readers, { spans: [wholeTable(counts.source)] }, { ...walk, journal: undefined })
}

async function layOut(plan: Plan, readers: Sides<Reader>): Promise<Layout> {
  const counts = await countRows(plan, readers, false)
  const rows = Math.max(counts.source, counts.target)
  if (rows <= SMALL_TABLE_SEGMENTS * plan.options['segment-size']) return { spans: [wholeTable(rows)] }
  return (sortsAlike(plan) ? planStretches : planLayout)(plan, readers, counts)
}

async function walkSpans(plan: Plan, readers: Sides<Reader>, layout: Layout, walk: Walk): Promise<Sides<number>> {
  const { signal, journal, onRows, findings, report, recheck } = walk
  findings.extent = layout.extent
  const scan = new Scan(plan, readers, signal, layout.spans)
  // Differences that await a recheck are not final.
  const mostToKeep = journal && !recheck ? MOST_DIFFERENCES_TO_KEEP : 0

  async function compareSpan(span: Span, index: number): Promise<Sides<number>> {
    let differences: Difference[] | undefined = []
    const rows = await scan.compare(span, async (request) => {
      findings.extent ??= layout.extent = await retrying(signal, () => measureExtent(plan, readers))
      const listener = recheck?.listenerFor(request) ?? report
      return {
        ...listener,
        onDifferences(found) {
          const canKeep = differences && differences.length + found.length <= mostToKeep
          differences = canKeep ? differences?.concat(detached(found)) : undefined
          listener.onDifferences(found)
        },
      }
    })
    if (differences) journal?.finished.set(index, { rows, differences })
    return rows
  }

  const counts = { source: 0, target: 0 }
  await eachSpan(plan, layout.spans, async (span, index) => {
    const earlier = journal?.finished.get(index)
    if (earlier) report.onDifferences(earlier.differences)
    const rows = earlier?.rows ?? (await compareSpan(span, index))
    for (const side of SIDES) counts[side] += rows[side]
    onRows(rows.source)
  })
  return counts
}
