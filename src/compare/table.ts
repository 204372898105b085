// One table, from its plan to its result.
import { messageOf } from '../model/errors.js'
import type { Extent } from '../model/grid.js'
import { type SliceResult, type TableResult, uncounted } from '../model/result.js'
import type { Sides } from '../model/sides.js'
import { fetchValues, keyCandidates, readyQueries, type ValuesOf } from './findings/explain.js'
import { Findings } from './findings/findings.js'
import { sliceOf } from './findings/slices.js'
import { recheckQualifiers, withVerdict } from './findings/verdict.js'
import type { Plan } from './plan/plan.js'
import type { Batch } from './rows/difference.js'
import { Recheck } from './rows/recheck.js'
import { differingChecksums } from './scan/checksums.js'
import { extentOf, type Side, withSides } from './scan/side.js'
import { type Walk, type Walked, walkTable } from './scan/walk.js'

/** Takes in one table's differences, to write a file from them. */
export interface Consumer extends Pick<Plan, 'carried'> {
  /** Told every final difference that is drift once, in batches that are not empty. */
  onBatch(batch: Batch): void
  /** A last look at both sides, once the table is compared. */
  finish?(sides: Sides<Side>): Promise<void>
}

export interface Context extends Omit<Walk, 'onBatch'> {
  signal: AbortSignal
  /** Lets work on a table begin once few enough others are being read. */
  inTurn<T>(plan: Plan, work: () => Promise<T>): Promise<T>
}

/** `terms` is absent where rows were not read, so that their drift has no id. */
type Details = Partial<TableResult> & { qualifiers: string[]; terms?: bigint; ofSlice?: Partial<SliceResult> }

function withSidesInTurn<T>(plan: Plan, context: Context, work: (sides: Sides<Side>) => Promise<T>): Promise<T> {
  return context.inTurn(plan, () => withSides(plan, context.signal, work))
}

export async function compareTable(plan: Plan, context: Context, consumers: Consumer[] = []): Promise<TableResult> {
  const slice = sliceOf(plan)
  const isResumed = Boolean(context.journal?.finished.size)
  const { terms, ofSlice, ...details }: Details =
    plan.columns.length === 0
      ? { qualifiers: [], terms: plan.options.check === 'schema' ? 0n : undefined }
      : await (plan.depth === 'rows' ? byRows : byChecksums)(plan, context, consumers)
  const table = uncounted(plan.name, 'match', {
    key: plan.key.map(({ name }) => name),
    keyOrigin: plan.columns.length > 0 ? plan.keyOrigin : undefined,
    schema: plan.schema,
    schemaObjects: plan.schemaObjects,
    ...details,
    ...(slice && { slice: { ...slice, ...ofSlice } }),
    qualifiers: [...plan.qualifiers, ...(isResumed ? ['resumed from a checkpoint'] : []), ...details.qualifiers],
  })
  return withVerdict(table, terms)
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
  const details: Details = { qualifiers: plan.options['allow-missing-rows'] ? ['missing rows allowed'] : [] }
  const ofSlice: Partial<SliceResult> = {}
  let valuesOf: ValuesOf | undefined
  let extent: Extent | undefined

  function report(batch: Batch): void {
    findings.add(batch.differences, extent)
    const differences = consumers.length > 0 ? batch.differences.filter(({ isAllowed }) => !isAllowed) : []
    if (differences.length > 0) for (const consumer of consumers) consumer.onBatch({ ...batch, differences })
  }

  async function finish(sides: Sides<Side>): Promise<void> {
    if (findings.drift === 0) return
    for (const consumer of consumers) await consumer.finish?.(sides)
    details.queries = readyQueries(plan, sides, findings.listed)
    try {
      valuesOf = await fetchValues(plan, sides, findings.shown)
      if (plan.key.length === 0) details.keyCandidates = await keyCandidates(plan, sides)
    } catch (error) {
      context.signal.throwIfAborted()
      details.qualifiers.push(`drift not explained (${messageOf(error)})`)
    }
  }

  const { rows } = await withSidesInTurn(plan, context, async (sides) => {
    async function onBatch(batch: Batch): Promise<void> {
      if (batch.differences.length === 0) return
      extent ??= await extentOf(sides)
      report(recheck?.hold(batch) ?? batch)
    }
    const walked = await walkTable(plan, sides, { ...context, onBatch })
    if (plan.options['allow-missing-rows'] && plan.options.slice && walked.rows.target === 0) {
      ofSlice.hasTargetRowsElsewhere = (await sides.target.count({ ...plan.reads.target, slice: undefined })) > 0
    }
    if (!recheck) await finish(sides)
    return walked
  })
  if (recheck) {
    report(await recheck.run(context.signal, (work) => withSidesInTurn(plan, context, work)))
    await withSidesInTurn(plan, context, finish)
    ofSlice.rechecked = { agreed: recheck.agreed, skipped: recheck.skipped }
    details.qualifiers.push(...recheckQualifiers(ofSlice.rechecked))
  }
  // Keys that agree have as many rows on each side, so this also holds after a recheck.
  return {
    sourceRows: rows.source,
    targetRows: rows.source + findings.surplus,
    ...findings.summary(valuesOf),
    ...details,
    terms: findings.terms,
    ofSlice: plan.options.slice && { ...ofSlice, ...findings.ofSlice() },
  }
}
