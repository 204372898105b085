import pLimit from 'p-limit'
import { loneTerms } from '../compare/findings/change-id.js'
import { sliceOf } from '../compare/findings/slices.js'
import { withVerdict } from '../compare/findings/verdict.js'
import { planFingerprint, planTable } from '../compare/plan/build.js'
import { needsManyLocks } from '../compare/plan/locks.js'
import type { Plan } from '../compare/plan/plan.js'
import { refuseSelfComparison } from '../compare/plan/refusals.js'
import { LostRows } from '../compare/scan/walk.js'
import { idOfPair, type TablePair } from '../compare/select/selection.js'
import { type Context, compareTable, takeDigests } from '../compare/table.js'
import type { Options } from '../config/options.js'
import { messageOf, OutageError } from '../model/errors.js'
import { type Progress, type TableResult, uncounted } from '../model/result.js'
import { SIDES } from '../model/sides.js'
import { altered } from './discovery.js'
import type { Outputs } from './outputs.js'

const ATTEMPTS = 3

const rowsOf = ({ tables, options }: TablePair): number =>
  tables.source.reduce((sum, { table }) => sum + (table.rows ?? 0), 0) / (options.slice?.count ?? 1)

/** Compares all tables, `concurrency` at a time. One table's error leaves the others' results standing. */
export class Comparison {
  /** Whether some table's error was that of a lost server. */
  hasLostAServer = false
  private readonly byPair = new Map<string, TableResult>()
  private readonly context: Context
  private readonly progress: Progress = { tablesDone: 0, tables: 0, rowsDone: 0, rowsExpected: 0 }

  constructor(
    private readonly options: Options,
    private readonly outputs: Outputs,
    signal: AbortSignal,
    private readonly onProgress?: (progress: Progress) => void,
  ) {
    const [inTurn, alone] = [pLimit(options.concurrency), pLimit(1)]
    this.context = {
      signal,
      inTurn: (plan, work) => (needsManyLocks(plan) ? alone(inTurn, work) : inTurn(work)) as ReturnType<typeof work>,
      onRows: (rows) => this.advance('rowsDone', rows),
    }
  }

  /** In the order of the pairs. */
  get results(): TableResult[] {
    return [...this.byPair.values()]
  }

  /** A verdict must rest on the columns that a table had when it was read. So one that was altered is compared anew. */
  async run(pairs: TablePair[], attempt = 1): Promise<void> {
    // This fixes the order of the results, and stands only where no attempt is left.
    for (const pair of pairs)
      this.record(pair, this.failure(pair, new Error('it was altered each time that it was read.')))
    if (pairs.length === 0 || attempt > ATTEMPTS) return
    this.advance('tables', pairs.length)
    this.advance(
      'rowsExpected',
      pairs.reduce((sum, pair) => sum + rowsOf(pair), 0),
    )
    // The largest start first, so that none of them runs alone at the end.
    await Promise.all(pairs.toSorted((a, b) => rowsOf(b) - rowsOf(a)).map((pair) => this.finish(pair)))
    await this.run(await altered(pairs, this.context.signal), attempt + 1)
  }

  private async finish(pair: TablePair): Promise<void> {
    this.record(pair, await this.resultOf(pair).catch((error) => this.failure(pair, error)))
    this.advance('tablesDone', 1)
  }

  private record(pair: TablePair, result: TableResult): void {
    const isRenamed = this.options.target && pair.targetName !== pair.name
    const { isView } = (pair.tables.source[0] ?? pair.tables.target[0])?.table ?? {}
    this.byPair.set(idOfPair(pair), {
      ...result,
      ...(isRenamed && { targetName: pair.targetName }),
      ...(isView && { isView }),
    })
  }

  private async resultOf(pair: TablePair): Promise<TableResult> {
    const { fingerprint } = this.outputs
    if (fingerprint && pair.tables.source.length > 0) {
      const plan = planFingerprint(pair)
      const saved = fingerprint.add(plan, await this.withJournal(plan, takeDigests))
      if (!this.options.target) return saved
    }

    const [only, other] = SIDES.filter((side) => pair.tables[side].length > 0)
    if (!other && this.options['repair-sql']) {
      throw new Error(`it is in the ${only} only, which repair-sql cannot mend. Create or exclude it first.`)
    }
    if (!other)
      return withVerdict(uncounted(pair.name, 'drift', { onlyIn: only, slice: sliceOf(pair) }), loneTerms(pair))
    refuseSelfComparison(pair)

    return this.withJournal(planTable(pair), async (plan, context) =>
      compareTable(plan, context, await Promise.all(this.outputs.recorders.map((recorder) => recorder.begin(plan)))),
    )
  }

  /** With the table's journal, and once more, uncut, if its spans have lost rows. */
  private async withJournal<T>(plan: Plan, read: (plan: Plan, context: Context) => Promise<T>): Promise<T> {
    try {
      return await read(plan, { ...this.context, journal: this.outputs.checkpoint?.journalOf(plan) })
    } catch (error) {
      if (error instanceof LostRows && !plan.isUncut) return this.withJournal({ ...plan, isUncut: true }, read)
      throw error
    }
  }

  private failure({ name }: TablePair, error: unknown): TableResult {
    const { signal } = this.context
    this.hasLostAServer ||= error instanceof OutageError
    return uncounted(name, 'error', { error: messageOf(signal.aborted ? signal.reason : error) })
  }

  private advance(figure: keyof Progress, by: number): void {
    this.progress[figure] += by
    this.onProgress?.({ ...this.progress })
  }
}
