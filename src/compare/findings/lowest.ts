// What a report lists must not depend on the order in which differences arrive, and memory must not grow with them.
import { ascending } from '../../model/grid.js'

/** A map that keeps only its lowest keys. A key that is among them in the end has never been dropped. */
export class Lowest<Key, Value> {
  private entries = new Map<Key, Value>()
  private highest?: { key: Key }

  constructor(
    private readonly most: number,
    private readonly compare: (a: Key, b: Key) => number,
  ) {}

  admits(key: Key): boolean {
    return this.most > 0 && (!this.highest || this.compare(key, this.highest.key) <= 0)
  }

  /** The key's value, which is made if it has none yet. `undefined` for a key that is too high. */
  at(key: Key, make: () => Value): Value | undefined {
    const known = this.entries.get(key)
    if (known !== undefined) return known
    if (this.entries.size >= 2 * this.most && this.most > 0) {
      const kept = this.sorted()
      this.entries = new Map(kept)
      this.highest = { key: (kept.at(-1) as [Key, Value])[0] }
    }
    return this.admits(key) ? this.entries.set(key, make()).get(key) : undefined
  }

  sorted(): [Key, Value][] {
    return [...this.entries].sort(([a], [b]) => this.compare(a, b)).slice(0, this.most)
  }
}

const BLOCK_BITS = 12n
const BLOCK_IDS = 2 ** Number(BLOCK_BITS)
/** Enough for one run of 80 million ids. A longer one is listed up to there. */
const SPARE_BLOCKS = 20_000

/** The lowest runs of consecutive ids. A gap may be filled by any later id, so each id is kept, as one bit. */
export class Runs {
  private readonly blocks: Lowest<bigint, Uint8Array>

  constructor(private readonly most: number) {
    this.blocks = new Lowest(most > 0 ? 2 * most + SPARE_BLOCKS : 0, ascending)
  }

  add(id: bigint): void {
    const bits = this.blocks.at(id >> BLOCK_BITS, () => new Uint8Array(BLOCK_IDS / 8))
    const place = Number(BigInt.asUintN(Number(BLOCK_BITS), id))
    if (bits) bits[place >> 3] = (bits[place >> 3] as number) | (1 << (place & 7))
  }

  /** Runs of `freeLength` ids or more do not count towards `most`. */
  list(most = this.most, freeLength?: bigint): [first: string, last: string][] {
    const runs: [first: string, last: string][] = []
    let counted = 0
    for (const [first, last] of joinRuns(this.ids())) {
      if (counted === most) break
      runs.push([String(first), String(last)])
      if (freeLength === undefined || last - first + 1n < freeLength) counted += 1
    }
    return runs
  }

  private *ids(): Iterable<Run> {
    for (const [block, bits] of this.blocks.sorted()) {
      const start = block << BLOCK_BITS
      if (bits.every((byte) => byte === 255)) {
        yield [start, start + BigInt(BLOCK_IDS - 1)]
        continue
      }
      for (let place = 0; place < BLOCK_IDS; place += 1) {
        if ((bits[place >> 3] as number) & (1 << (place & 7))) yield [start + BigInt(place), start + BigInt(place)]
      }
    }
  }
}

export type Run = [first: bigint, last: bigint]

/** Joins sorted runs that touch. */
export function* joinRuns(pieces: Iterable<Run>): Iterable<Run> {
  let open: Run | undefined
  for (const [first, last] of pieces) {
    if (open && open[1] + 1n < first) yield open
    open = open && open[1] + 1n === first ? [open[0], last] : [first, last]
  }
  if (open) yield open
}
