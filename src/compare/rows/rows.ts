// The second stage: the keys and row hashes of the differing segments, compared key by key.
import { setImmediate as nextTurn } from 'node:timers/promises'
import { joinItems, splitItems } from '../../model/canonical.js'
import { sha256 } from '../../model/portable.js'
import type { Output, Read } from '../../model/reader.js'
import type { DifferenceKind } from '../../model/result.js'
import { eachSide, onBothSides, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import { isExact, type Plan } from '../plan/plan.js'
import type { Side } from '../scan/side.js'
import { Spill } from '../spill.js'
import { KeyDigests } from './key-digests.js'
import { assignParts, eachRow, rowText } from './parts.js'
import { cellsOf, normalized, rowKeys } from './row-keys.js'

const LONGEST_KEY_BYTES = 16_384

export interface Difference {
  kind: DifferenceKind
  key: Cell[]
  copies: Sides<number>
  segment: number
  /** The row's cell in the `group-by` column. */
  group?: Cell
}

/** Copies the keys: V8 keeps a whole response alive for as long as a substring of it is held. */
export const detached = <T>(differences: T): T => structuredClone(differences)

/** Some segments to read, with the rows that each is expected to hold. */
export interface RowRequest {
  reads: Sides<Read>
  expected: Map<number, Sides<number>>
}

/** Results flow to their consumers in these. All but `differences` is absent where they come from a checkpoint. */
export interface Batch {
  differences: Difference[]
  request?: RowRequest
  /** By id, the rows of every key that was read for this batch, whether or not it differs. */
  copies?: ReadonlyMap<string, Sides<number>>
  /** The cells of `Plan.carried`, for each source row behind the differences. */
  sourceRows?(): Iterable<[Difference, Cell[]]>
}

export type OnBatch = (batch: Batch) => void | Promise<void>

/** What arrived of one segment. */
export type Arrival = Sides<number> & { differs: boolean }

/** Nothing is reported until both sides have arrived whole, so that a retry counts nothing twice. */
export async function compareRows(
  plan: Plan,
  sides: Sides<Side>,
  request: RowRequest,
  onBatch: OnBatch,
): Promise<Map<number, Arrival>> {
  const { reads, expected } = request
  const keys = rowKeys(plan)
  const loose = plan.columns.filter(({ tolerance }) => tolerance)
  const extras = plan.groupBy ? [...loose, plan.groupBy] : loose
  const json = plan.key.length > 0 ? plan.columns.filter((column) => column.isJson && !plan.key.includes(column)) : []
  const parts = assignParts(expected)
  const spills = eachSide(() => new Spill(parts.count))

  function download(side: SideName): Promise<void> {
    const outputs = keys.outputs(side)
    const add = (more: Output[]): number => outputs.push(...more) - more.length
    const segmentAt = add([{ of: 'segment' }])
    // With no key, the key already stands for the whole row.
    const fields = plan.columns.filter(isExact).map((column) => column[side])
    const hashAt = plan.key.length > 0 ? add([{ of: 'hash', fields }]) : undefined
    const jsonAt = add(cellsOf(json, side))
    const extrasAt = add([...cellsOf(extras, side), ...((side === 'source' && plan.carried) || [])])

    return sides[side].rows({ ...reads[side], segments: [...expected.keys()] }, outputs, () => {
      spills[side].discard()
      return (cells) => {
        const [segment, id] = [cells[segmentAt], keys.idOf(cells)]
        let hash = hashAt === undefined ? '0' : cells[hashAt]
        if (!hash || !segment) throw new Error('the server returned a row without its hash.')
        if (id.length > LONGEST_KEY_BYTES)
          throw new Error('a key is longer than 16 KiB. Choose shorter columns in key.')
        if (json.length > 0) hash = sha256(hash + joinItems(normalized(json, cells, jsonAt))).slice(0, 16)
        const rest = outputs.length > extrasAt ? joinItems(cells.slice(extrasAt)) : ''
        spills[side].add(parts.partOf(Number(segment), id), rowText(segment, id, hash, rest))
      }
    })
  }

  const arrivals = new Map(
    [...expected.keys()].map((id): [number, Arrival] => [id, { source: 0, target: 0, differs: false }]),
  )
  function comparePart(part: number): Batch {
    const digests = new KeyDigests(loose, plan.groupBy !== undefined)
    for (const side of SIDES)
      for (const rows of spills[side].batches(part)) eachRow(rows, digests.add.bind(digests, side))

    const differences: Difference[] = []
    for (const [id, digest] of digests.byId) {
      const { source, target, segment, group } = digest
      const arrived = arrivals.get(segment) as Arrival
      arrived.source += source
      arrived.target += target
      if (digests.agrees(digest)) continue
      arrived.differs = true
      const kind = target === 0 ? 'missing' : source === 0 ? 'extra' : 'changed'
      digest.place = differences.push({ kind, key: keys.keyOf(id), copies: { source, target }, segment, group }) - 1
    }

    function* sourceRows(): Iterable<[Difference, Cell[]]> {
      for (const rows of spills.source.batches(part)) {
        const found: [Difference, Cell[]][] = []
        eachRow(rows, (_segment, id, _hash, rest) => {
          const difference = differences[digests.byId.get(id)?.place ?? -1]
          if (difference) found.push([difference, splitItems(rest).slice(extras.length)])
        })
        yield* found
      }
    }
    return { differences, request, copies: digests.byId, sourceRows }
  }

  try {
    await onBothSides(download)
    for (let part = 0; part < parts.count; part += 1) {
      await nextTurn(undefined, { signal: sides.source.signal })
      await onBatch(comparePart(part))
    }
  } finally {
    for (const side of SIDES) spills[side].discard()
  }
  return arrivals
}
