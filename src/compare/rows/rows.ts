// The second stage: keys and row hashes of the differing segments, folded into a digest for each key.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { joinItems, splitItems } from '../../model/canonical.js'
import { sha256 } from '../../model/portable.js'
import type { Output, Read, Reader } from '../../model/reader.js'
import type { DifferenceKind } from '../../model/result.js'
import { eachSide, onBothSides, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'
import { retrying } from '../retry.js'
import { Spill } from '../spill.js'
import { Fold } from './fold.js'
import { assignParts } from './parts.js'
import { cellsOf, type RowKeys, rowKeys, settled } from './row-keys.js'

export interface Difference {
  kind: DifferenceKind
  key: Cell[]
  copies: Sides<number>
  segment: number
  /** The row's cell in the `group-by` column. */
  group?: Cell
}

/** For keeping. A key is a slice of much text, which it would otherwise hold in memory. */
export const detached = (differences: Difference[]): Difference[] => structuredClone(differences)

export interface DifferenceListener {
  onDifferences(differences: Difference[]): void
  /** Asks for the source's rows behind the differences. Each comes after its difference. */
  sourceRows?: { outputs: Output[]; onRow(difference: Difference, cells: Cell[]): void }
}

/** Some segments to read, with the rows that each is expected to hold. */
export interface RowRequest {
  reads: Sides<Read>
  expected: Map<number, Sides<number>>
}

/** What arrived of each requested segment. */
export type Arrivals = Map<number, Sides<number> & { differs: boolean }>

/** `extras` are the joined cells that some options need besides: those with a tolerance, the group, the carried. */
type OnRow = (segment: number, id: string, hash: string, extras: string) => void

export class RowStage {
  private readonly keys: RowKeys
  private readonly json: ColumnPair[]
  private readonly near: ColumnPair[]
  private readonly group: ColumnPair[]

  constructor(
    private readonly plan: Plan,
    private readonly readers: Sides<Reader>,
    private readonly signal: AbortSignal,
  ) {
    this.keys = rowKeys(plan)
    this.json = plan.key.length > 0 ? plan.columns.filter((column) => column.isJson && !plan.key.includes(column)) : []
    this.near = plan.columns.filter(({ tolerance }) => tolerance)
    this.group = plan.groupBy ? [plan.groupBy] : []
  }

  /** Nothing is reported until both sides have arrived whole, so that a retry counts nothing twice. */
  async compare({ reads, expected }: RowRequest, listener: DifferenceListener): Promise<Arrivals> {
    const parts = assignParts(expected)
    const spills = eachSide(() => new Spill(parts.count))
    const arrivals: Arrivals = new Map([...expected.keys()].map((id) => [id, { source: 0, target: 0, differs: false }]))
    try {
      await onBothSides((side) =>
        retrying(this.signal, async () => {
          spills[side].discard()
          const carried = side === 'source' ? listener.sourceRows?.outputs : undefined
          await this.download(side, reads[side], carried ?? [], (segment, id, hash, extras) => {
            const part = parts.partOf(segment, id)
            if (part !== undefined)
              spills[side].add(part, `${segment}\t${hash}\t${id.length}\t${extras.length}\t${id}${extras}`)
          })
        }),
      )
      for (let part = 0; part < parts.count; part += 1) {
        await nextTurn(undefined, { signal: this.signal })
        this.comparePart(spills, part, arrivals, listener)
      }
    } finally {
      for (const side of SIDES) spills[side].discard()
    }
    return arrivals
  }

  private download(side: SideName, read: Read, carried: Output[], onRow: OnRow): Promise<void> {
    const { plan, keys, json } = this
    const outputs = keys.outputs(side)
    const add = (more: Output[]): number => outputs.push(...more) - more.length
    const segmentAt = add([{ of: 'segment' }])
    // With no key, the key already stands for the whole row.
    const hashAt =
      plan.key.length > 0
        ? add([{ of: 'hash', fields: plan.columns.filter(isExact).map((column) => column[side]) }])
        : undefined
    const jsonAt = add(cellsOf(json, side))
    const extrasAt = add([...cellsOf([...this.near, ...this.group], side), ...carried])

    return this.readers[side].rows(read, outputs, (cells) => {
      const segment = cells[segmentAt]
      let hash = hashAt === undefined ? '0' : cells[hashAt]
      if (!hash || !segment) throw new Error('the server returned a row without its hash.')
      if (json.length > 0) hash = sha256(hash + joinItems(settled(json, cells, jsonAt))).slice(0, 16)
      onRow(Number(segment), keys.idOf(cells), hash, outputs.length > extrasAt ? joinItems(cells.slice(extrasAt)) : '')
    })
  }

  private comparePart(spills: Sides<Spill>, part: number, arrivals: Arrivals, listener: DifferenceListener): void {
    const fold = new Fold(this.near, this.group.length > 0)
    for (const side of SIDES) eachRow(spills[side], part, fold.add.bind(fold, side))

    const differences: Difference[] = []
    for (const [id, digest] of fold.digests) {
      const { source, target, segment, group } = digest
      const arrived = arrivals.get(segment) as Sides<number> & { differs: boolean }
      arrived.source += source
      arrived.target += target
      if (fold.agrees(digest)) continue
      arrived.differs = true
      const kind = target === 0 ? 'missing' : source === 0 ? 'extra' : 'changed'
      digest.place = differences.length
      differences.push({ kind, key: this.keys.keyOf(id), copies: { source, target }, segment, group })
    }
    listener.onDifferences(differences)

    const { sourceRows } = listener
    if (!sourceRows) return
    eachRow(spills.source, part, (_segment, id, _hash, extras) => {
      const difference = differences[fold.digests.get(id)?.place ?? -1]
      if (difference) sourceRows.onRow(difference, splitItems(extras).slice(this.near.length + this.group.length))
    })
  }
}

/** Twice as fast as `split`, and four times as fast as JSON, which would intern every short key. */
function eachRow(spill: Spill, part: number, onRow: OnRow): void {
  for (const rows of spill.batches(part)) {
    let at = 0
    const next = (): string => {
      const start = at
      at = rows.indexOf('\t', start) + 1
      return rows.slice(start, at - 1)
    }
    while (at < rows.length) {
      const segment = Number(next())
      const hash = next()
      const idLength = Number(next())
      const end = Number(next()) + at + idLength
      onRow(segment, rows.slice(at, at + idLength), hash, rows.slice(at + idLength, end))
      at = end
    }
  }
}
