import pLimit from 'p-limit'
import { planTable } from '../compare/plan/plan.js'
import { refuseSelfComparison } from '../compare/plan/refusals.js'
import { estimatedRows } from '../compare/scan/layout.js'
import type { TablePair } from '../compare/select/selection.js'
import { type Context, compareTable, withReaders } from '../compare/table.js'
import type { Options } from '../config/options.js'
import { messageOf } from '../model/errors.js'
import { type Progress, type TableResult, uncounted } from '../model/result.js'
import type { SideName } from '../model/sides.js'
import type { Outputs } from './outputs.js'
import { allOf } from './recorder.js'

function onlyIn({ tables: { source, target } }: TablePair): SideName | undefined {
  if (source.length === 0) return 'target'
  return target.length === 0 ? 'source' : undefined
}

/** Compares all tables, `concurrency` at a time. One table's error leaves the others' results standing. */
export async function compareTables(
  pairs: TablePair[],
  options: Options,
  outputs: Outputs,
  { signal, onProgress }: { signal: AbortSignal; onProgress?: (progress: Progress) => void },
): Promise<TableResult[]> {
  const sizeOf = (pair: TablePair): number => (estimatedRows(pair, 'source') ?? 0) / (pair.options.slice?.count ?? 1)
  const progress = {
    tablesDone: 0,
    tables: pairs.length,
    rowsDone: 0,
    rowsExpected: pairs.reduce((sum, pair) => sum + sizeOf(pair), 0),
  }
  const advance = (tables: number, rows: number): void => {
    progress.tablesDone += tables
    progress.rowsDone += rows
    onProgress?.({ ...progress })
  }
  const context: Context = { signal, inTurn: pLimit(options.concurrency), onRows: (rows) => advance(0, rows) }

  async function resultOf(pair: TablePair): Promise<TableResult> {
    const saved = pair.tables.source.length > 0 ? await outputs.fingerprint?.add(pair, context) : undefined
    if (saved && !options.target) return saved
    const side = onlyIn(pair)
    if (side && options['repair-sql'])
      throw new Error(`it is in the ${side} only, which repair-sql cannot mend. Create or exclude it first.`)
    if (side) return uncounted(pair.name, 'drift', { onlyIn: side })
    refuseSelfComparison(pair)
    const plan = planTable(pair)
    const journal = outputs.checkpoint?.journalOf(plan)
    const listeners = await Promise.all(outputs.recorders.map((recorder) => recorder.listenerFor(plan)))
    const result = await compareTable(plan, { ...context, journal, listener: allOf(listeners) })
    for (const { check } of listeners) if (check) await withReaders(plan, context, check)
    return result
  }

  async function finish(pair: TablePair): Promise<TableResult> {
    const result = await resultOf(pair).catch((error) =>
      uncounted(pair.name, 'error', { error: messageOf(signal.aborted ? signal.reason : error) }),
    )
    advance(1, 0)
    return options.target && pair.targetName !== pair.name ? { ...result, targetName: pair.targetName } : result
  }

  advance(0, 0)
  // The largest start first, so that none of them runs alone at the end.
  const started = new Map(pairs.toSorted((a, b) => sizeOf(b) - sizeOf(a)).map((pair) => [pair, finish(pair)]))
  return Promise.all(pairs.map((pair) => started.get(pair) as Promise<TableResult>))
}
