// Holds differences back while a replica catches up, and lets a key go only once the sides are shown to agree on it.
import { setTimeout as sleep } from 'node:timers/promises'
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Plan } from '../plan/plan.js'
import type { Side } from '../scan/side.js'
import { walkTable } from '../scan/walk.js'
import { type Batch, type Difference, detached, type RowRequest } from './difference.js'
import { inLookups, rowKeys } from './row-keys.js'
import { compareRows } from './rows.js'

/** More than this is not lag. */
const MOST_KEYS = 100_000
const FIRST_PAUSE_MS = 250
const LONGEST_PAUSE_MS = 5000
const NO_ROWS = { source: 0, target: 0 }

interface Held {
  id: string
  /** As it was when the sides last differed on it. */
  difference: Difference
  /** The most rows that each side has shown for it. */
  seen: Sides<number>
}

type Readings = Map<string, { copies: Sides<number>; difference?: Difference }>

export class Recheck {
  /** Keys that differed at first, and no longer do. */
  agreed = 0
  /** Keys past the limit, which were reported at once. */
  skipped = 0
  private readonly held = new Map<RowRequest, Held[]>()
  private room = MOST_KEYS

  constructor(private readonly plan: Plan) {}

  /** Returns what is allowed anyway, and what there is no room for. */
  hold({ differences: all, request }: Batch): Batch {
    const differences = all.filter(({ isAllowed }) => !isAllowed)
    const keys = rowKeys(this.plan)
    const kept = detached(differences.slice(0, this.room))
    const held = this.held.get(request as RowRequest) ?? []
    for (const difference of kept) held.push({ id: keys.idOfKey(difference.key), difference, seen: difference.copies })
    if (held.length > 0) this.held.set(request as RowRequest, held)
    this.room -= kept.length
    this.skipped += differences.length - kept.length
    return { differences: [...all.filter(({ isAllowed }) => isAllowed), ...differences.slice(kept.length)] }
  }

  /** Returns the keys that still differ when the time is up. Each round sees the tables as they are then. */
  async run(
    signal: AbortSignal,
    withSides: (work: (sides: Sides<Side>) => Promise<void>) => Promise<void>,
  ): Promise<Batch> {
    const deadline = Date.now() + (this.plan.options.recheck ?? 0)
    for (let pause = FIRST_PAUSE_MS; this.held.size > 0; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const left = deadline - Date.now()
      await sleep(Math.max(0, Math.min(pause, left)), undefined, { signal })
      await withSides((sides) => this.round(sides))
      if (left <= pause) break
    }
    return { differences: [...this.held.values()].flat().map(({ difference }) => difference) }
  }

  private async round(sides: Sides<Side>): Promise<void> {
    const agreeing = new Set<Held>()
    // These agree only because rows have gone. A row may have left the filter or, with no key, have a new hash.
    const shrunk = new Map<Held, SideName[]>()
    for (const [{ reads, expected }, keys] of this.held) {
      const segments = new Set(keys.map(({ difference }) => difference.segment))
      const request = { reads, expected: new Map([...expected].filter(([segment]) => segments.has(segment))) }
      const readings = await this.read(sides, request, keys)
      for (const held of keys) {
        const { copies = NO_ROWS, difference } = readings.get(held.id) ?? {}
        const fewer = SIDES.filter((side) => copies[side] < held.seen[side])
        held.seen = eachSide((side) => Math.max(held.seen[side], copies[side]))
        if (difference) held.difference = difference
        else if (fewer.length > 0) shrunk.set(held, fewer)
        else agreeing.add(held)
      }
    }
    for (const held of await this.agreeingWithoutFilters(sides, shrunk)) agreeing.add(held)

    this.agreed += agreeing.size
    for (const [request, keys] of this.held) {
      const rest = keys.filter((held) => !agreeing.has(held))
      if (rest.length > 0) this.held.set(request, rest)
      else this.held.delete(request)
    }
  }

  private async agreeingWithoutFilters(sides: Sides<Side>, shrunk: Map<Held, SideName[]>): Promise<Held[]> {
    const { plan } = this
    const reads = eachSide((side) => ({ ...plan.reads[side], filters: [], slice: undefined }))
    if (plan.key.length === 0 && shrunk.size > 0) {
      // Nothing says which row an updated one has become, so no row may differ.
      let differences = 0
      const onBatch = (batch: Batch): void => {
        differences += batch.differences.filter(({ isAllowed }) => !isAllowed).length
      }
      await walkTable({ ...plan, reads }, sides, { onBatch, onRows: () => undefined })
      return differences === 0 ? [...shrunk.keys()] : []
    }

    // Under filters that differ, one side keeps rows that the other should not have. It is enough that these are gone.
    const isLopsided = plan.options['source-where'] !== plan.options['target-where']
    const agreeing: Held[] = []
    for (const { items, keys } of inLookups(plan, [...shrunk.keys()], ({ difference }) => difference.key)) {
      const expected = new Map([[0, eachSide(() => items.length)]])
      const readings = await this.read(
        sides,
        { reads: eachSide((side) => ({ ...reads[side], keys })), expected },
        items,
      )
      for (const held of items) {
        const { copies = NO_ROWS, difference } = readings.get(held.id) ?? {}
        if (!difference || (isLopsided && shrunk.get(held)?.every((side) => copies[side] === 0))) agreeing.push(held)
      }
    }
    return agreeing
  }

  /** Other keys that have begun to differ are new writes, which the first reading found equal. */
  private async read(sides: Sides<Side>, request: RowRequest, keys: Held[]): Promise<Readings> {
    const { idOfKey } = rowKeys(this.plan)
    const wanted = new Set(keys.map(({ id }) => id))
    const readings: Readings = new Map()
    await compareRows(this.plan, sides, request, ({ copies = new Map(), differences }) => {
      for (const [id, { source, target }] of copies)
        if (wanted.has(id)) readings.set(id, { copies: { source, target } })
      for (const difference of differences) {
        const reading = readings.get(idOfKey(difference.key))
        if (reading) reading.difference = detached(difference)
      }
    })
    return readings
  }
}
