// The second stage: which keys of the differing segments differ, and in which columns. Hashing every cell is slow, so
// rows are read in as little detail as is likely to do, and only the keys that this leaves unclear are read in full.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { splitItems } from '../../model/canonical.js'
import { segmentCount } from '../../model/grid.js'
import type { Read } from '../../model/reader.js'
import { eachSide, onBothSides, SIDES, type Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import type { Plan } from '../plan/plan.js'
import type { Side } from '../scan/side.js'
import { Spill } from '../spill.js'
import { Detail } from './detail.js'
import type { Difference, OnBatch, RowRequest } from './difference.js'
import { type KeyRows, KeyTable, UNCLEAR } from './key-table.js'
import { assignParts, eachRow, type Parts, rowText } from './parts.js'
import { likelyDetail, Precedent } from './precedent.js'
import { inLookups } from './row-keys.js'

const LONGEST_KEY_BYTES = 16_384
/** Of both sides together. So many are read in full from the start, which also shows what to expect of the rest. */
const SAMPLED_ROWS = 2000
/** With more differing segments than this, there would be too many keys to look up. */
const MANY_SEGMENTS = 2500
const MOST_LOOKED_UP = { keys: 10_000, queries: 8 }

/** What arrived of one segment. */
export type Arrival = Sides<number> & { differs: boolean }

/** One reading of some rows from both sides. */
interface Pass {
  detail: Detail
  selection: Pick<Read, 'segments' | 'keys'>
  /** For a second pass: the ids in a part that it is to decide on. Any others that arrive are dropped. */
  wanted?(part: number): Set<string>
  /** Takes a key away from this pass, for a later one to decide on. */
  defers?(id: string, held: KeyRows, isUnclear: boolean): boolean
}

export async function compareRows(
  plan: Plan,
  sides: Sides<Side>,
  request: RowRequest,
  onBatch: OnBatch,
  precedent = new Precedent(),
): Promise<Map<number, Arrival>> {
  const stage = new SecondStage(plan, sides, request, onBatch, precedent)
  await stage.run()
  return stage.arrivals
}

class SecondStage {
  readonly arrivals = new Map<number, Arrival>()
  private readonly parts: Parts
  private readonly full: Detail

  constructor(
    private readonly plan: Plan,
    private readonly sides: Sides<Side>,
    private readonly request: RowRequest,
    private readonly onBatch: OnBatch,
    private readonly precedent: Precedent,
  ) {
    for (const segment of request.expected.keys()) this.arrivals.set(segment, { source: 0, target: 0, differs: false })
    this.parts = assignParts(request.expected)
    this.full = new Detail(plan, () => true, plan.key.length > 0)
  }

  async run(): Promise<void> {
    const { plan, full, precedent } = this
    const { expected, reads } = this.request
    const rows = [...expected.values()].reduce((sum, { source, target }) => sum + source + target, 0)
    const isWidespread = expected.size > Math.min(MANY_SEGMENTS, segmentCount(reads.source.grid) / 2)
    const step = plan.key.length === 0 ? 1 : Math.ceil(rows / SAMPLED_ROWS) || 1
    const needsSample = precedent.columns.size === 0 && (isWidespread || step === 1)
    const sample = new Set([...expected.keys()].filter((_, index) => needsSample && index % step === 0))
    if (sample.size > 0) await this.read({ detail: full, selection: { segments: [...sample] } })
    const segments = [...expected.keys()].filter((segment) => !sample.has(segment))
    if (segments.length === 0) return

    const detail = likelyDetail(plan, precedent, isWidespread)
    const unclear = new Unclear(this.parts)
    try {
      await this.read({
        detail,
        selection: { segments },
        defers: (id, held, isUnclear) => isUnclear && unclear.add(id, held),
      })
      await this.clearUp(unclear)
    } finally {
      unclear.spill.discard()
    }
  }

  /** By key where they are few, and otherwise by their segments again. */
  private async clearUp(unclear: Unclear): Promise<void> {
    const { plan, full: detail } = this
    const few = unclear.few ?? new Map<string, Sides<number>>()
    const lookups = inLookups(plan, [...few.keys()], detail.keys.keyOf)
    const done = new Set<string>()
    for (const { items, keys } of lookups.length <= MOST_LOOKED_UP.queries ? lookups : []) {
      const wanted = new Set(items)
      // A lookup has no digest behind it, so it counts only where it finds the rows that the segment held.
      const defers = (id: string, held: KeyRows): boolean => {
        if (SIDES.every((side) => held[side] === few.get(id)?.[side])) done.add(id)
        return !done.has(id)
      }
      await this.read({ detail, selection: { keys }, wanted: () => wanted, defers })
    }
    if (done.size === unclear.count) return
    const segments = [...unclear.segments].sort((a, b) => a - b)
    await this.read({ detail, selection: { segments }, wanted: (part) => unclear.idsIn(part, done) })
  }

  /** Nothing is reported until both sides have arrived whole, so that a retry counts nothing twice. */
  private async read(pass: Pass): Promise<void> {
    const { parts, sides, request } = this
    const spills = eachSide(() => new Spill(parts.count))
    const keyTable = new KeyTable(pass.detail)
    try {
      await onBothSides((side) => {
        const { outputs, onCells } = pass.detail.reading(side, (segment, id, hash, items) => {
          if (id.length > LONGEST_KEY_BYTES)
            throw new Error('a key is longer than 16 KiB. Choose shorter columns in key.')
          // A lookup may also find keys that its collation takes for equal, in any segment.
          if (pass.selection.keys && !request.expected.has(Number(segment))) return
          spills[side].add(parts.partOf(Number(segment), id), rowText(segment, id, hash, items))
        })
        return sides[side].rows({ ...request.reads[side], ...pass.selection }, outputs, () => {
          spills[side].discard()
          return onCells
        })
      })
      for (let part = 0; part < parts.count; part += 1) {
        await nextTurn(undefined, { signal: sides.source.signal })
        await this.comparePart(pass, spills, part, keyTable)
      }
    } finally {
      for (const side of SIDES) spills[side].discard()
    }
  }

  private async comparePart(pass: Pass, spills: Sides<Spill>, part: number, keyTable: KeyTable): Promise<void> {
    const wanted = pass.wanted?.(part)
    for (const side of SIDES) {
      for (const rows of spills[side].batches(part)) {
        eachRow(rows, (segment, id, hash, items) => {
          if (!wanted || wanted.has(id)) keyTable.add(side, segment, id, hash, items)
        })
      }
    }

    const differences: Difference[] = []
    for (const [id, held] of keyTable.byId) {
      const verdict = keyTable.judge(id, held)
      if (pass.defers?.(id, held, verdict === UNCLEAR)) {
        keyTable.byId.delete(id)
        continue
      }
      const arrival = this.arrivals.get(held.segment) as Arrival
      arrival.source += held.source
      arrival.target += held.target
      if (verdict === undefined) continue
      if (verdict === UNCLEAR) throw new Error('a row differs in no column.')
      arrival.differs = true
      held.difference = verdict
      differences.push(verdict)
      this.precedent.add(verdict)
    }

    function* sourceRows(): Iterable<[Difference, Cell[]]> {
      for (const rows of spills.source.batches(part)) {
        const found: [Difference, Cell[]][] = []
        eachRow(rows, (_segment, id, _hash, items) => {
          const difference = keyTable.byId.get(id)?.difference
          if (difference && !difference.isAllowed)
            found.push([difference, splitItems(items).slice(pass.detail.carriedAt)])
        })
        yield* found
      }
    }
    await this.onBatch({ differences, request: this.request, copies: keyTable.byId, sourceRows })
    // Let go before other ranges get their turn, or these rows would outlive the young heap. `clear` would keep a link.
    keyTable.byId = new Map()
  }
}

/** The keys that are known to differ, but not yet how. */
class Unclear {
  count = 0
  /** All of them with their row counts, for as long as they are few. */
  few?: Map<string, Sides<number>> = new Map()
  readonly segments = new Set<number>()
  readonly spill: Spill

  constructor(private readonly parts: Parts) {
    this.spill = new Spill(parts.count)
  }

  add(id: string, { segment, source, target }: KeyRows): true {
    this.count += 1
    if (this.count > MOST_LOOKED_UP.keys) this.few = undefined
    this.few?.set(structuredClone(id), { source, target })
    this.segments.add(segment)
    this.spill.add(this.parts.partOf(segment, id), rowText('0', id, '', ''))
    return true
  }

  idsIn(part: number, except: Set<string>): Set<string> {
    const ids = new Set<string>()
    for (const rows of this.spill.batches(part)) eachRow(rows, (_, id) => except.has(id) || ids.add(id))
    return ids
  }
}
