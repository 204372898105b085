import { messageOf } from '../model/errors.js'
import type { Reader } from '../model/reader.js'
import { type TableResult, uncounted } from '../model/result.js'
import { eachSide, onBothSides, SIDES, type Sides } from '../model/sides.js'
import { Findings } from './findings.js'
import type { Plan } from './plan/plan.js'
import { explainChanges, readyQueries } from './rows/explain.js'
import { Recheck } from './rows/recheck.js'
import type { DifferenceListener } from './rows/rows.js'
import { compareChecksums } from './scan/checksums.js'
import { openSide } from './scan/shards.js'
import { type Journal, walkTable } from './scan/walk.js'

export interface Context {
  signal: AbortSignal
  /** Lets work begin once few enough tables are being read. */
  inTurn<T>(work: () => Promise<T>): Promise<T>
  onRows(rows: number): void
  /** Told every difference once. */
  listener?: DifferenceListener
  journal?: Journal
}

type Details = Partial<TableResult> & { qualifiers: string[] }

/** Readers hold their snapshots for as long as the work takes, and no longer. */
export function withReaders<T>(
  plan: Plan,
  { inTurn, signal }: Pick<Context, 'inTurn' | 'signal'>,
  work: (readers: Sides<Reader>) => Promise<T>,
): Promise<T> {
  return inTurn(async () => {
    signal.throwIfAborted()
    const readers = eachSide((side) => openSide(side, plan.tables[side]))
    try {
      return await work(readers)
    } finally {
      await onBothSides((side) => readers[side].close())
    }
  })
}

export async function compareTable(plan: Plan, context: Context): Promise<TableResult> {
  const hasOnlyDigests = plan.options.check === 'checksums' || SIDES.some((side) => plan.shapes[side].fingerprint)
  const details: Details =
    plan.columns.length === 0 ? { qualifiers: [] } : await (hasOnlyDigests ? byChecksums : byRows)(plan, context)
  const differences = [
    details.missing?.count,
    details.extra?.count,
    details.changed?.count,
    details.segments?.differing,
  ]
  const hasDrift = differences.some(Boolean) || plan.schema.some(({ allowed }) => !allowed)
  const isEmpty = details.sourceRows === 0 && details.targetRows === 0
  return uncounted(plan.name, hasDrift ? 'drift' : 'match', {
    key: plan.key.map(({ name }) => name),
    keyOrigin: plan.columns.length > 0 ? plan.keyOrigin : undefined,
    schema: plan.schema,
    ...details,
    qualifiers: [...plan.qualifiers, ...details.qualifiers, ...(isEmpty ? ['no rows on either side'] : [])],
  })
}

async function byChecksums(plan: Plan, context: Context): Promise<Details> {
  const found = await withReaders(plan, context, (readers) =>
    compareChecksums(plan, readers, context.signal, context.onRows),
  )
  const comparesJsonText = found.segments.differing > 0 && plan.columns.some(({ isJson }) => isJson)
  return { ...found, qualifiers: ['checksums only', ...(comparesJsonText ? ['JSON compared as text'] : [])] }
}

async function byRows(plan: Plan, context: Context): Promise<Details> {
  const findings = new Findings(plan)
  const report: DifferenceListener = {
    sourceRows: context.listener?.sourceRows,
    onDifferences(differences) {
      findings.add(differences)
      context.listener?.onDifferences(differences)
    },
  }
  const details: Details = { qualifiers: context.journal?.finished.size ? ['resumed from a checkpoint'] : [] }
  const explain = async (readers: Sides<Reader>): Promise<void> => {
    if (findings.total === 0) return
    details.queries = readyQueries(plan, readers, findings)
    try {
      details.changedRows = await explainChanges(plan, readers, findings, context.signal)
    } catch (error) {
      context.signal.throwIfAborted()
      details.qualifiers.push(`changed columns unknown (${messageOf(error)})`)
    }
  }

  const patience = plan.options.recheck
  const recheck = patience ? new Recheck(plan, report, context.signal) : undefined
  const rows = await withReaders(plan, context, async (readers) => {
    const counts = await walkTable(plan, readers, { ...context, findings, report, recheck })
    if (!recheck) await explain(readers)
    return counts
  })
  if (recheck && patience) {
    await recheck.run(patience, (work) => withReaders(plan, context, work))
    await withReaders(plan, context, explain)
    if (recheck.resolved > 0)
      details.qualifiers.push(`${recheck.resolved} ${recheck.resolved === 1 ? 'key' : 'keys'} agreed on recheck`)
    if (recheck.skipped > 0) details.qualifiers.push(`${recheck.skipped} keys were too many to recheck`)
  }
  return {
    sourceRows: rows.source,
    targetRows: rows.target + (recheck?.caughtUp ?? 0),
    ...findings.summary(),
    ...details,
  }
}
