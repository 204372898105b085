// A digest for each key, which makes repeated keys and tables with no key no special case.
import { compareCells, splitItems } from '../../model/canonical.js'
import type { SideName, Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import type { ColumnPair } from '../plan/plan.js'
import { canPairOff, type LooseRow } from './tolerance.js'

const MOST_ROWS_TO_PAIR_OFF = 1000

/** `source` and `target` count the key's rows. */
interface KeyDigest extends Sides<number> {
  segment: number
  sourceHash: string
  targetHash: string
  group: Cell | undefined
  loose: Sides<LooseRow[]> | undefined
  /** Of its difference, among those of the part. */
  place: number | undefined
}

export const addHashes = (a: string, b: string): string =>
  BigInt.asUintN(64, BigInt(`0x${a}`) + BigInt(`0x${b}`)).toString(16)

export class KeyDigests {
  readonly byId = new Map<string, KeyDigest>()

  constructor(
    /** The columns with a tolerance. */
    private readonly loose: ColumnPair[],
    private readonly hasGroup: boolean,
  ) {}

  add(side: SideName, segment: number, id: string, hash: string, extras: string): void {
    let digest = this.byId.get(id)
    if (!digest) {
      // Every member is there from the start, so that all digests have one shape.
      digest = {
        segment,
        source: 0,
        target: 0,
        sourceHash: '',
        targetHash: '',
        group: undefined,
        loose: undefined,
        place: undefined,
      }
      this.byId.set(id, digest)
    }
    if (side === 'source') digest.sourceHash = digest.source++ === 0 ? hash : addHashes(digest.sourceHash, hash)
    else digest.targetHash = digest.target++ === 0 ? hash : addHashes(digest.targetHash, hash)
    if (this.hasGroup || this.loose.length > 0) this.addExtras(digest, side, hash, splitItems(extras))
  }

  agrees({ source, target, sourceHash, targetHash, loose }: KeyDigest): boolean {
    return source === target && sourceHash === targetHash && (!loose || canPairOff(this.loose, loose))
  }

  private addExtras(digest: KeyDigest, side: SideName, hash: string, cells: Cell[]): void {
    // The source's rows come first. Among a key's several rows the lowest counts, since they come in any order.
    if (this.hasGroup && (side === 'source' || digest.source === 0)) {
      const group = cells[this.loose.length] ?? null
      if (digest.group === undefined || compareCells({ kind: 'text' }, group, digest.group) < 0) digest.group = group
    }
    if (this.loose.length === 0) return
    if (digest[side] > MOST_ROWS_TO_PAIR_OFF) {
      throw new Error(
        `a tolerance allows at most ${MOST_ROWS_TO_PAIR_OFF} rows with one key, and the ${side} has more. Give a more selective key.`,
      )
    }
    digest.loose ??= { source: [], target: [] }
    const row = [hash, ...cells.slice(0, this.loose.length)]
    // Pushing onto an empty array would reserve room for many.
    if (digest[side] === 1) digest.loose[side] = [row]
    else digest.loose[side].push(row)
  }
}
