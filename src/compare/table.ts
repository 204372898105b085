// One table, from its plan to its result.
import { messageOf } from '../model/errors.js'
import type { Extent } from '../model/grid.js'
import { type TableResult, uncounted } from '../model/result.js'
import type { Sides } from '../model/sides.js'
import { Findings } from './findings.js'
import type { Plan } from './plan/plan.js'
import { explainChanges, readyQueries } from './rows/explain.js'
import { Recheck } from './rows/recheck.js'
import type { Batch } from './rows/rows.js'
import { differingChecksums } from './scan/checksums.js'
import { extentOf, type Side, withSides } from './scan/side.js'
import { type Walk, type Walked, walkTable } from './scan/walk.js'

/** Takes in one table's differences, to write a file from them. */
export interface Consumer extends Pick<Plan, 'carried'> {
  /** Told every final difference once, in batches that are not empty. */
  onBatch(batch: Batch): void
  /** A last look at both sides, once the table is compared. */
  finish?(sides: Sides<Side>): Promise<void>
}

export interface Context extends Omit<Walk, 'onBatch'> {
  signal: AbortSignal
  /** Lets work on a table begin once few enough others are being read. */
  inTurn<T>(plan: Plan, work: () => Promise<T>): Promise<T>
}

type Details = Partial<TableResult> & { qualifiers: string[] }

function withSidesInTurn<T>(plan: Plan, context: Context, work: (sides: Sides<Side>) => Promise<T>): Promise<T> {
  return context.inTurn(plan, () => withSides(plan, context.signal, work))
}

export async function compareTable(plan: Plan, context: Context, consumers: Consumer[] = []): Promise<TableResult> {
  const isResumed = Boolean(context.journal?.finished.size)
  const details: Details =
    plan.columns.length === 0
      ? { qualifiers: [] }
      : await (plan.depth === 'rows' ? byRows : byChecksums)(plan, context, consumers)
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
    qualifiers: [
      ...plan.qualifiers,
      ...(isResumed ? ['resumed from a checkpoint'] : []),
      ...details.qualifiers,
      ...(isEmpty ? ['no rows on either side'] : []),
    ],
  })
}

/** For a plan whose depth is `digests`. */
export function takeDigests(plan: Plan, context: Context): Promise<Walked> {
  return withSidesInTurn(plan, context, (sides) => walkTable(plan, sides, { ...context, onBatch: () => undefined }))
}

async function byChecksums(plan: Plan, context: Context): Promise<Details> {
  const walked = await takeDigests(plan, context)
  const segments = differingChecksums(plan, walked)
  const comparesJsonText = segments.differing > 0 && plan.columns.some(({ isJson }) => isJson)
  const qualifiers = ['checksums only', ...(comparesJsonText ? ['JSON compared as text'] : [])]
  return { sourceRows: walked.rows.source, targetRows: walked.rows.target, segments, qualifiers }
}

async function byRows(bare: Plan, context: Context, consumers: Consumer[]): Promise<Details> {
  const plan = { ...bare, carried: consumers.find(({ carried }) => carried)?.carried }
  const findings = new Findings(plan)
  const recheck = plan.options.recheck ? new Recheck(plan) : undefined
  const details: Details = { qualifiers: [] }
  let extent: Extent | undefined

  function report(batch: Batch): void {
    findings.add(batch.differences, extent)
    if (batch.differences.length > 0) for (const consumer of consumers) consumer.onBatch(batch)
  }

  async function finish(sides: Sides<Side>): Promise<void> {
    if (findings.total === 0) return
    for (const consumer of consumers) await consumer.finish?.(sides)
    details.queries = readyQueries(plan, sides, findings.listed)
    try {
      details.changedRows = await explainChanges(plan, sides, findings.listed.changed)
    } catch (error) {
      context.signal.throwIfAborted()
      details.qualifiers.push(`changed columns unknown (${messageOf(error)})`)
    }
  }

  const { rows } = await withSidesInTurn(plan, context, async (sides) => {
    async function onBatch(batch: Batch): Promise<void> {
      if (batch.differences.length === 0) return
      extent ??= await extentOf(sides)
      report(recheck?.hold(batch) ?? batch)
    }
    const walked = await walkTable(plan, sides, { ...context, onBatch })
    if (!recheck) await finish(sides)
    return walked
  })
  if (recheck) {
    report(await recheck.run(context.signal, (work) => withSidesInTurn(plan, context, work)))
    await withSidesInTurn(plan, context, finish)
    const { agreed, skipped } = recheck
    if (agreed > 0) details.qualifiers.push(`${agreed} ${agreed === 1 ? 'key' : 'keys'} agreed on recheck`)
    if (skipped > 0) details.qualifiers.push(`${skipped} keys were too many to recheck`)
  }
  // Keys that agree have as many rows on each side, so this also holds after a recheck.
  return { sourceRows: rows.source, targetRows: rows.source + findings.surplus, ...findings.summary(), ...details }
}
