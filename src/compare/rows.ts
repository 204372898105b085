// The second stage: keys and row hashes of the differing segments, folded into a digest for each key.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { joinItems } from '../model/canonical.js'
import { sha256 } from '../model/portable.js'
import type { Output, Read, Reader } from '../model/reader.js'
import type { DifferenceKind } from '../model/result.js'
import { eachSide, onBothSides, type SideName, type Sides } from '../model/sides.js'
import type { Cell } from '../model/values.js'
import { canPairOff, type NearRow } from './nearness.js'
import { type ColumnPair, isExact, type Plan } from './plan.js'
import { retrying } from './retry.js'
import { cellsOf, type RowKeys, rowKeys, settled } from './row-keys.js'
import { Spill } from './spill.js'

/** A part is folded in memory. Small parts die young and fit the cache, but very many make for tiny writes. */
const ROWS_IN_A_PART = { least: 8000, most: 100_000 }
const USUAL_MOST_PARTS = 500
const MOST_ROWS_TO_PAIR_OFF = 1000

export interface Difference {
  kind: DifferenceKind
  key: Cell[]
  copies: Sides<number>
  segment: number
  /** The row's cell in the `group-by` column. */
  group?: Cell
}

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

interface KeyDigest extends Sides<number> {
  segment: number
  sourceHash: string
  targetHash: string
  group?: Cell
  near?: Sides<NearRow[]>
}

/** What a line holds besides segment, hash and key, where an option needs more. */
type Extras = [near: Cell[], group?: Cell, carried?: Cell[]]

export const addHashes = (a: string, b: string): string =>
  BigInt.asUintN(64, BigInt(`0x${a}`) + BigInt(`0x${b}`)).toString(16)

export class RowStage {
  private readonly keys: RowKeys
  private readonly json: ColumnPair[]
  private readonly near: ColumnPair[]

  constructor(
    private readonly plan: Plan,
    private readonly readers: Sides<Reader>,
    private readonly signal: AbortSignal,
  ) {
    this.keys = rowKeys(plan)
    this.json = plan.key.length > 0 ? plan.columns.filter((column) => column.isJson && !plan.key.includes(column)) : []
    this.near = plan.columns.filter(({ tolerance }) => tolerance)
  }

  /** Nothing is reported until both sides have arrived whole, so that a retry counts nothing twice. */
  async compare({ reads, expected }: RowRequest, listener: DifferenceListener): Promise<Arrivals> {
    const parts = assignParts(expected)
    const spills = eachSide(() => new Spill(parts.count))
    const arrivals: Arrivals = new Map([...expected.keys()].map((id) => [id, { source: 0, target: 0, differs: false }]))
    try {
      await onBothSides((side) =>
        retrying(this.signal, async () => {
          await spills[side].discard()
          spills[side] = new Spill(parts.count)
          const carried = side === 'source' ? listener.sourceRows?.outputs : undefined
          await this.download(side, reads[side], carried, (segment, id, line) => {
            const part = parts.partOf(segment, id)
            if (part !== undefined) spills[side].add(part, line)
          })
        }),
      )
      for (let part = 0; part < parts.count; part += 1) {
        await nextTurn(undefined, { signal: this.signal })
        const differences = this.differencesIn(this.fold(spills, part), arrivals)
        listener.onDifferences([...differences.values()])
        if (listener.sourceRows) carryRows(spills.source, part, differences, listener.sourceRows.onRow)
      }
    } finally {
      await onBothSides((side) => spills[side].discard())
    }
    return arrivals
  }

  private download(
    side: SideName,
    read: Read,
    carried: Output[] | undefined,
    onLine: (segment: number, id: string, line: string) => void,
  ): Promise<void> {
    const { plan, keys, json, near } = this
    const outputs = keys.outputs(side)
    const add = (more: Output[]): number => outputs.push(...more) - more.length
    const segmentAt = add([{ of: 'segment' }])
    // With no key, the key already stands for the whole row.
    const hashAt =
      plan.key.length > 0
        ? add([{ of: 'hash', fields: plan.columns.filter(isExact).map((column) => column[side]) }])
        : undefined
    const jsonAt = add(cellsOf(json, side))
    const nearAt = add(cellsOf(near, side))
    const groupAt = add(cellsOf(plan.groupBy ? [plan.groupBy] : [], side))
    const carriedAt = add(carried ?? [])

    return this.readers[side].rows(read, outputs, (cells) => {
      const segment = cells[segmentAt]
      let hash = hashAt === undefined ? '0' : cells[hashAt]
      if (!hash || !segment) throw new Error('the server returned a row without its hash.')
      if (json.length > 0) hash = sha256(hash + joinItems(settled(json, cells, jsonAt))).slice(0, 16)
      const id = keys.idOf(cells)
      const extras =
        outputs.length > nearAt
          ? JSON.stringify([cells.slice(nearAt, groupAt), plan.groupBy && cells[groupAt], cells.slice(carriedAt)])
          : ''
      onLine(Number(segment), id, `${segment}\t${hash}\t${id}\t${extras}`)
    })
  }

  private fold(spills: Sides<Spill>, part: number): Map<string, KeyDigest> {
    const digests = new Map<string, KeyDigest>()
    const add = (side: SideName, line: string): void => {
      const [segment, hash, id, extras] = fieldsOf(line)
      let digest = digests.get(id)
      if (!digest) {
        digest = {
          segment: Number(segment),
          source: 0,
          target: 0,
          sourceHash: '',
          targetHash: '',
          group: undefined,
          near: undefined,
        }
        digests.set(id, digest)
      }
      if (side === 'source') digest.sourceHash = digest.source++ === 0 ? hash : addHashes(digest.sourceHash, hash)
      else digest.targetHash = digest.target++ === 0 ? hash : addHashes(digest.targetHash, hash)
      if (extras) this.addExtras(digest, side, hash, JSON.parse(extras))
    }
    spills.source.read(part, (line) => add('source', line))
    spills.target.read(part, (line) => add('target', line))
    return digests
  }

  private addExtras(digest: KeyDigest, side: SideName, hash: string, [near, group]: Extras): void {
    if (digest.group === undefined) digest.group = group
    if (near.length === 0) return
    digest.near ??= { source: [], target: [] }
    if (digest.near[side].push([hash, ...near]) > MOST_ROWS_TO_PAIR_OFF) {
      throw new Error(
        `a tolerance allows at most ${MOST_ROWS_TO_PAIR_OFF} rows with one key, and the ${side} has more. Give a more selective key.`,
      )
    }
  }

  private differencesIn(digests: Map<string, KeyDigest>, arrivals: Arrivals): Map<string, Difference> {
    const differences = new Map<string, Difference>()
    for (const [id, { source, target, segment, sourceHash, targetHash, near, group }] of digests) {
      const arrived = arrivals.get(segment) as Sides<number> & { differs: boolean }
      arrived.source += source
      arrived.target += target
      if (source === target && sourceHash === targetHash && (!near || canPairOff(this.near, near))) continue
      arrived.differs = true
      const kind = target === 0 ? 'missing' : source === 0 ? 'extra' : 'changed'
      differences.set(id, { kind, key: this.keys.keyOf(id), copies: { source, target }, segment, group })
    }
    return differences
  }
}

/** Twice as fast as `split`. */
function fieldsOf(line: string): [segment: string, hash: string, id: string, extras: string] {
  const first = line.indexOf('\t')
  const second = line.indexOf('\t', first + 1)
  const third = line.indexOf('\t', second + 1)
  return [line.slice(0, first), line.slice(first + 1, second), line.slice(second + 1, third), line.slice(third + 1)]
}

function carryRows(
  spill: Spill,
  part: number,
  differences: Map<string, Difference>,
  onRow: (difference: Difference, cells: Cell[]) => void,
): void {
  spill.read(part, (line) => {
    const [, , id, extras] = fieldsOf(line)
    const difference = differences.get(id)
    if (difference) onRow(difference, (JSON.parse(extras) as Extras)[2] as Cell[])
  })
}

/** Neighbouring segments share a part, and a segment that is too large for one is spread over several by key. */
function assignParts(expected: RowRequest['expected']): {
  count: number
  partOf(segment: number, id: string): number | undefined
} {
  const places = new Map<number, { first: number; parts: number }>()
  let total = 0
  for (const { source, target } of expected.values()) total += source + target
  const partRows = Math.max(ROWS_IN_A_PART.least, Math.min(ROWS_IN_A_PART.most, total / USUAL_MOST_PARTS))
  let count = 0
  let room = 0
  for (const [segment, { source, target }] of expected) {
    const rows = source + target
    const parts = Math.ceil(rows / partRows) || 1
    if (rows > room || count === 0) {
      count += parts
      room = partRows
    }
    room -= rows
    places.set(segment, { first: count - parts, parts })
  }
  return {
    count,
    partOf(segment, id) {
      const place = places.get(segment)
      if (!place || place.parts === 1) return place?.first
      let spread = 0
      for (let at = 0; at < id.length; at += 1) spread = Math.imul(spread ^ id.charCodeAt(at), 0x01000193)
      return place.first + ((spread >>> 4) % place.parts)
    },
  }
}
