// Sums up each side's rows for each key, so that repeated keys and tables with no key are no special case.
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
export interface KeyRows extends Sides<number> {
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
  /** For each column, in how many of the rows it is NULL. */
  nulls: number[]
  loose: LooseRow[]
  group?: Cell
}

/** The key differs, but more detail must be read to say how. */
export const UNCLEAR = 'unclear'

const numberOf = (hex: string): bigint => BigInt(`0x${hex}`)
const noSums = (): Sums => ({ hash: 0n, term: 0n, columns: [], nulls: [], loose: [] })

/**
 * Keeps what lives as long as a part in the young heap. Once V8 has seen a literal's objects survive a collection, it
 * makes them in the old heap, where the dead ones add 100 MB. It never does so with a spread or a `slice`.
 */
const young = <T extends object>(literal: T): T => ({ ...literal })

export class KeyTable {
  byId = new Map<string, KeyRows>()
  private readonly columns: {
    pair: ColumnPair
    place: number
    showsValues: boolean
    standIns: Sides<(item: Cell) => Cell>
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
      standIns: eachSide((side) => detail.standInOf(pair, side)),
      defaults: eachSide((side) => defaultItem(pair, side, detail.showsCell(pair))),
    }))
  }

  add(side: SideName, segment: number, id: string, hash: string, items: string): void {
    let held = this.byId.get(id)
    if (!held) {
      // Every member is there from the start, so that V8 gives all of them one shape.
      held = young<KeyRows>({
        segment,
        source: 0,
        target: 0,
        sourceHash: '',
        sourceItems: '',
        targetHash: '',
        targetItems: '',
        sums: undefined,
        difference: undefined,
      })
      this.byId.set(id, held)
    }
    if (held.sums || held[side] > 0) {
      this.addTo(this.sumsOf(id, held)[side], side, id, hash, items)
    } else if (side === 'source') {
      held.sourceHash = hash
      held.sourceItems = items
    } else {
      held.targetHash = hash
      held.targetItems = items
    }
    held[side] += 1
  }

  /** `undefined` where the sides agree on the key. */
  judge(id: string, held: KeyRows): Difference | typeof UNCLEAR | undefined {
    if (held.source !== 1 || held.target !== 1) return this.judgeSums(id, held)
    if (held.sourceHash !== held.targetHash) return UNCLEAR
    // The source's items end with the cells that a repair carries. Items hold their lengths, so a prefix is whole items.
    if (held.sourceItems.startsWith(held.targetItems)) return undefined

    const [ours, theirs] = [splitItems(held.sourceItems), splitItems(held.targetItems)]
    const cells: ChangedCell[] = []
    const change: Cell[] = [id]
    for (const [at, { pair, place, standIns, defaults, showsValues }] of this.columns.entries()) {
      const [source = null, target = null] = [ours[at], theirs[at]]
      if (source === target || (pair.tolerance && isNear(pair, source, target))) continue
      const [before, after] = [standIns.source(source), standIns.target(target)]
      const nullIn = before === null ? 'source' : after === null ? 'target' : undefined
      const isDefault = nullIn && defaults[nullIn] === (nullIn === 'source' ? target : source)
      const values = showsValues ? young({ source, target }) : undefined
      cells.push(young({ column: place, nullIn, isDefault, values }))
      change.push(pair.name, before, after)
    }
    if (cells.length === 0) return undefined
    return this.difference(id, held, ours[this.detail.groupAt], cells, numberOf(shortHash(joinItems(change))))
  }

  private judgeSums(id: string, held: KeyRows): Difference | typeof UNCLEAR | undefined {
    const { plan, isComplete, hasRowHash } = this.detail
    const isOneSided = held.source === 0 || held.target === 0
    const isSubset = held.target === 0 || (plan.key.length === 0 && held.target < held.source)
    const isAllowed = isSubset && plan.options['allow-missing-rows']
    if (isOneSided && !(isComplete || hasRowHash || isAllowed)) return UNCLEAR

    const { source, target } = this.sumsOf(id, held)
    // A key is judged once, so its sums need not live as long as the part.
    held.sums = undefined
    const group = held.source > 0 ? source.group : target.group
    if (isAllowed) return { ...this.difference(id, held, group, [], 0n), kind: 'missing', isAllowed }
    const isAsOften = held.source === held.target
    const pairsOff = (columns: ColumnPair[], cellsOf: (row: LooseRow) => LooseRow): boolean =>
      canPairOff(columns, { source: source.loose.map(cellsOf), target: target.loose.map(cellsOf) })
    if (isAsOften && source.hash === target.hash && (this.loose.length === 0 || pairsOff(this.loose, (row) => row)))
      return undefined
    if (!isComplete && !isOneSided) return UNCLEAR

    const differs = ({ pair }: (typeof this.columns)[number], at: number): boolean =>
      pair.tolerance
        ? !pairsOff([pair], (row) => ['', row[1 + this.loose.indexOf(pair)] ?? null])
        : source.columns[at] !== target.columns[at]
    const cells = this.columns.flatMap((column, at): ChangedCell[] => {
      const moreNulls = (target.nulls[at] ?? 0) - (source.nulls[at] ?? 0)
      const nullIn = moreNulls > 0 ? 'target' : moreNulls < 0 ? 'source' : undefined
      return isAsOften && differs(column, at) ? [{ column: column.place, nullIn }] : []
    })
    // Rows that both sides hold cancel out.
    return this.difference(id, held, group, cells, source.term - target.term)
  }

  private difference(
    id: string,
    { source, target, segment }: KeyRows,
    group: Cell | undefined,
    cells: ChangedCell[],
    term: bigint,
  ): Difference {
    const kind = target === 0 ? 'missing' : source === 0 ? 'extra' : 'changed'
    const { keys, plan } = this.detail
    const key = keys.keyOf(id).slice()
    const copies = young({ source, target })
    return young({ kind, key, copies, segment, group: plan.groupBy && group, cells: cells.slice(), term })
  }

  private sumsOf(id: string, held: KeyRows): Sides<Sums> {
    if (held.sums) return held.sums
    // Not `eachSide`, whose literal also makes objects that survive. See `young`.
    held.sums = { source: noSums(), target: noSums() }
    for (const side of SIDES) {
      if (held[side] > 0) this.addTo(held.sums[side], side, id, held[`${side}Hash`], held[`${side}Items`])
    }
    return held.sums
  }

  private addTo(sums: Sums, side: SideName, id: string, hash: string, joined: string): void {
    const { hasRowHash, isComplete, groupAt, plan } = this.detail
    const items = splitItems(joined)
    const strict: Cell[] = []
    const loose: Cell[] = []
    // The portable hash of the row leaves out what only the runner can compare.
    const whole: Cell[] = [id, (hasRowHash && plan.key.length > 0 && items[this.columns.length]) || null]
    for (const [at, { pair, standIns }] of this.columns.entries()) {
      const item = items[at] ?? null
      const list = pair.tolerance ? loose : strict
      list.push(item)
      if (isComplete && standIns[side](item) === null) sums.nulls[at] = (sums.nulls[at] ?? 0) + 1
      if (pair.tolerance || pair.isJson) whole.push(standIns[side](item))
      if (isComplete && !pair.tolerance)
        sums.columns[at] = (sums.columns[at] ?? 0n) + numberOf(standIns[side](item) ?? '1')
    }

    const rowHash = strict.length > 0 ? shortHash(hash + joinItems(strict)) : hash
    sums.hash += numberOf(rowHash)
    if (hasRowHash || isComplete) sums.term += numberOf(shortHash(joinItems(whole)))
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
