// A digest for each key and side, so that repeated keys and tables with no key are no special case.
import { compareCells, joinItems, splitItems } from '../../model/canonical.js'
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import { defaultItem } from '../plan/defaults.js'
import type { ColumnPair } from '../plan/plan.js'
import { type Detail, shortHash } from './detail.js'
import type { ChangedCell, Difference } from './difference.js'
import { canPairOff, isNear, type LooseRow } from './tolerance.js'

const MOST_ROWS_TO_PAIR_OFF = 1000

/** `source` and `target` count the key's rows. The usual key has one on each side, which is kept as it came. */
export interface KeyDigest extends Sides<number> {
  segment: number
  sourceHash: string
  sourceItems: string
  targetHash: string
  targetItems: string
  /** Made for any other key. */
  sums: Sides<Sums> | undefined
  difference: Difference | undefined
}

/** Over a side's rows with one key. */
interface Sums {
  hash: bigint
  term: bigint
  columns: bigint[]
  loose: LooseRow[]
  group?: Cell
}

/** The key differs, but more detail must be read to say how. */
export const UNCLEAR = 'unclear'

const numberOf = (hex: string): bigint => BigInt(`0x${hex}`)

export class KeyDigests {
  byId = new Map<string, KeyDigest>()
  private readonly columns: {
    pair: ColumnPair
    place: number
    showsValues: boolean
    marks: Sides<(item: Cell) => Cell>
    /** The other side's item that `allow-null-as-default` would take for this side's NULL. */
    defaults: Sides<string | undefined>
  }[]
  private readonly loose: ColumnPair[]

  constructor(private readonly detail: Detail) {
    const { plan, single } = detail
    this.loose = single.filter(({ tolerance }) => tolerance)
    this.columns = single.map((pair) => ({
      pair,
      place: plan.columns.indexOf(pair),
      showsValues: plan.options['show-values'] && ['number', 'float'].includes(pair.source.form.kind),
      marks: eachSide((side) => detail.markOf(pair, side)),
      defaults: eachSide((side) => defaultItem(pair, side, detail.showsCell(pair))),
    }))
  }

  add(side: SideName, segment: number, id: string, hash: string, items: string): void {
    let digest = this.byId.get(id)
    if (!digest) {
      // Every member is there from the start, so that V8 gives all digests one shape.
      digest = {
        segment,
        source: 0,
        target: 0,
        sourceHash: '',
        sourceItems: '',
        targetHash: '',
        targetItems: '',
        sums: undefined,
        difference: undefined,
      }
      this.byId.set(id, digest)
    }
    if (digest.sums || digest[side] > 0) {
      this.addTo(this.sumsOf(id, digest)[side], side, id, hash, items)
    } else if (side === 'source') {
      digest.sourceHash = hash
      digest.sourceItems = items
    } else {
      digest.targetHash = hash
      digest.targetItems = items
    }
    digest[side] += 1
  }

  /** `undefined` where the sides agree on the key. */
  judge(id: string, digest: KeyDigest): Difference | typeof UNCLEAR | undefined {
    if (digest.source !== 1 || digest.target !== 1) return this.judgeSums(id, digest)
    if (digest.sourceHash !== digest.targetHash) return UNCLEAR
    // The source's items may go on with carried cells.
    if (digest.sourceItems.startsWith(digest.targetItems)) return undefined

    const [ours, theirs] = [splitItems(digest.sourceItems), splitItems(digest.targetItems)]
    const cells: ChangedCell[] = []
    const change: Cell[] = [id]
    for (const [at, { pair, place, marks, defaults, showsValues }] of this.columns.entries()) {
      const [source = null, target = null] = [ours[at], theirs[at]]
      if (source === target || (pair.tolerance && isNear(pair, source, target))) continue
      const [before, after] = [marks.source(source), marks.target(target)]
      const nullIn = before === null ? 'source' : after === null ? 'target' : undefined
      const isDefault = nullIn && defaults[nullIn] === (nullIn === 'source' ? target : source)
      cells.push({ column: place, nullIn, isDefault, values: showsValues ? { source, target } : undefined })
      change.push(pair.name, before, after)
    }
    if (cells.length === 0) return undefined
    return this.difference(id, digest, ours[this.detail.groupAt], cells, numberOf(shortHash(joinItems(change))))
  }

  private judgeSums(id: string, digest: KeyDigest): Difference | typeof UNCLEAR | undefined {
    const { plan, isFull, isWhole } = this.detail
    const isOneSided = digest.source === 0 || digest.target === 0
    const isSubset = digest.target === 0 || (plan.key.length === 0 && digest.target < digest.source)
    const isAllowed = isSubset && plan.options['allow-missing-rows']
    if (isOneSided && !(isFull || isWhole || isAllowed)) return UNCLEAR

    const { source, target } = this.sumsOf(id, digest)
    const group = digest.source > 0 ? source.group : target.group
    if (isAllowed) return { ...this.difference(id, digest, group, [], 0n), kind: 'missing', isAllowed }
    const isAsOften = digest.source === digest.target
    const pairsOff = (columns: ColumnPair[], cellsOf: (row: LooseRow) => LooseRow): boolean =>
      canPairOff(columns, { source: source.loose.map(cellsOf), target: target.loose.map(cellsOf) })
    if (isAsOften && source.hash === target.hash && (this.loose.length === 0 || pairsOff(this.loose, (row) => row)))
      return undefined
    if (!isFull && !isOneSided) return UNCLEAR

    const differs = ({ pair }: (typeof this.columns)[number], at: number): boolean =>
      pair.tolerance
        ? !pairsOff([pair], (row) => ['', row[1 + this.loose.indexOf(pair)] ?? null])
        : source.columns[at] !== target.columns[at]
    const cells = isAsOften ? this.columns.filter(differs).map(({ place }) => ({ column: place })) : []
    // Rows that both sides hold cancel out.
    return this.difference(id, digest, group, cells, source.term - target.term)
  }

  private difference(
    id: string,
    { source, target, segment }: KeyDigest,
    group: Cell | undefined,
    cells: ChangedCell[],
    term: bigint,
  ): Difference {
    const kind = target === 0 ? 'missing' : source === 0 ? 'extra' : 'changed'
    const { keys, plan } = this.detail
    return { kind, key: keys.keyOf(id), copies: { source, target }, segment, group: plan.groupBy && group, cells, term }
  }

  private sumsOf(id: string, digest: KeyDigest): Sides<Sums> {
    if (digest.sums) return digest.sums
    digest.sums = eachSide(() => ({ hash: 0n, term: 0n, columns: [], loose: [] }))
    for (const side of SIDES) {
      if (digest[side] > 0) this.addTo(digest.sums[side], side, id, digest[`${side}Hash`], digest[`${side}Items`])
    }
    return digest.sums
  }

  private addTo(sums: Sums, side: SideName, id: string, hash: string, joined: string): void {
    const { isWhole, isFull, groupAt, plan } = this.detail
    const items = splitItems(joined)
    const strict: Cell[] = []
    const loose: Cell[] = []
    // The portable hash of the row leaves out what only the runner can compare.
    const whole: Cell[] = [id, (isWhole && plan.key.length > 0 && items[this.columns.length]) || null]
    for (const [at, { pair, marks }] of this.columns.entries()) {
      const item = items[at] ?? null
      const list = pair.tolerance ? loose : strict
      list.push(item)
      if (pair.tolerance || pair.isJson) whole.push(marks[side](item))
      if (isFull && !pair.tolerance) sums.columns[at] = (sums.columns[at] ?? 0n) + numberOf(marks[side](item) ?? '1')
    }

    const rowHash = strict.length > 0 ? shortHash(hash + joinItems(strict)) : hash
    sums.hash += numberOf(rowHash)
    if (isWhole || isFull) sums.term += numberOf(shortHash(joinItems(whole)))
    // Rows come in any order, so the lowest value counts.
    const group = items[groupAt] ?? null
    if (sums.group === undefined || compareCells({ kind: 'text' }, group, sums.group) < 0) sums.group = group
    if (loose.length > 0 && sums.loose.push([rowHash, ...loose]) > MOST_ROWS_TO_PAIR_OFF) {
      throw new Error(
        `a tolerance allows at most ${MOST_ROWS_TO_PAIR_OFF} rows with one key, and the ${side} has more. Give a more selective key.`,
      )
    }
  }
}
