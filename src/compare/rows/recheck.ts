import { setTimeout as sleep } from 'node:timers/promises'
import type { Reader } from '../../model/reader.js'
import type { Sides } from '../../model/sides.js'
import type { Plan } from '../plan/plan.js'
import { onlySegments } from '../scan/scan.js'
import { type Difference, type DifferenceListener, detached, type RowRequest, RowStage } from './rows.js'

/** More than this is not lag. */
const MOST_KEYS = 100_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 5000

const idOf = ({ key }: Difference): string => JSON.stringify(key)
const surplus = ({ copies }: Difference): number => copies.target - copies.source

/** Holds differences back, and reads their segments again until the keys agree or the time is up. */
export class Recheck {
  /** Keys that differed at first, and no longer do. */
  resolved = 0
  /** Keys past the limit, which were reported at once. */
  skipped = 0
  /** By how many rows the target has grown against the source, among the rechecked keys. */
  caughtUp = 0
  private readonly pending = new Map<RowRequest, Map<string, Difference>>()
  private held = 0

  constructor(
    private readonly plan: Plan,
    private readonly report: DifferenceListener,
    private readonly signal: AbortSignal,
  ) {}

  /** For a table that is about to be compared anew. */
  forget(): void {
    this.pending.clear()
    this.held = 0
  }

  listenerFor(request: RowRequest): DifferenceListener {
    return {
      onDifferences: (differences) => {
        const kept = detached(differences.slice(0, MOST_KEYS - this.held))
        const keys = this.pending.get(request) ?? new Map()
        for (const difference of kept) keys.set(idOf(difference), difference)
        if (keys.size > 0) this.pending.set(request, keys)
        this.held += kept.length
        this.skipped += differences.length - kept.length
        this.report.onDifferences(differences.slice(kept.length))
      },
    }
  }

  /** Each round gets readers of its own, and so sees the tables as they are then. */
  async run(
    milliseconds: number,
    withReaders: (work: (readers: Sides<Reader>) => Promise<void>) => Promise<void>,
  ): Promise<void> {
    const deadline = Date.now() + milliseconds
    for (let pause = FIRST_PAUSE_MS; this.pending.size > 0; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const left = deadline - Date.now()
      await sleep(Math.max(0, Math.min(pause, left)), undefined, { signal: this.signal })
      await withReaders(async (readers) => {
        const stage = new RowStage(this.plan, readers, this.signal)
        for (const [request, keys] of this.pending) await this.reread(stage, request, keys)
      })
      if (left <= pause) break
    }
    for (const keys of this.pending.values()) this.report.onDifferences([...keys.values()])
  }

  private async reread(stage: RowStage, request: RowRequest, keys: Map<string, Difference>): Promise<void> {
    const segments = new Set([...keys.values()].map(({ segment }) => segment))
    const expected = new Map([...request.expected].filter(([segment]) => segments.has(segment)))
    const still = new Map<string, Difference>()
    await stage.compare(
      { reads: onlySegments(request.reads, [...expected.keys()]), expected },
      {
        onDifferences(differences) {
          // Keys that have begun to differ since are new writes, which the first reading found equal.
          for (const difference of differences) if (keys.has(idOf(difference))) still.set(idOf(difference), difference)
        },
      },
    )
    for (const difference of keys.values()) this.caughtUp -= surplus(difference)
    for (const difference of still.values()) this.caughtUp += surplus(difference)
    this.resolved += keys.size - still.size
    if (still.size > 0) this.pending.set(request, still)
    else this.pending.delete(request)
  }
}
