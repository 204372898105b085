import { compareCells, displayCell } from '../model/canonical.js'
import { type Extent, widthOf } from '../model/grid.js'
import type { DifferenceKind, Groups, KeyList, TableResult } from '../model/result.js'
import type { Cell, Form } from '../model/values.js'
import { Lowest, Runs } from './lowest.js'
import { type ColumnPair, isInteger, type Plan } from './plan/plan.js'
import { type RowKeys, rowKeys } from './rows/row-keys.js'
import { type Difference, detached } from './rows/rows.js'

const SPREAD_BARS = 40n
const MOST_GROUPS = 50_000

type Tally = Record<DifferenceKind, number>

const eachKind = <T>(make: (kind: DifferenceKind) => T): Record<DifferenceKind, T> => ({
  missing: make('missing'),
  extra: make('extra'),
  changed: make('changed'),
})

const sizeOf = ({ missing, extra, changed }: Tally): number => missing + extra + changed
const hasDay = ({ kind }: Form): boolean => kind === 'timestamp' || kind === 'instant'

/** Exact counts of a table's differences, and as much about them as a report lists, in bounded memory. */
export class Findings {
  /** How many more rows the target has than the source. */
  surplus = 0
  private readonly counts: Tally = eachKind(() => 0)
  private readonly keys: RowKeys
  private readonly lowest: Record<DifferenceKind, Lowest<Cell[], Difference>>
  private readonly runs: Record<DifferenceKind, Runs>
  private readonly groups: Lowest<Cell, Tally>
  private spread?: Extent & { counts: number[] }

  constructor(private readonly plan: Plan) {
    const most = plan.options['max-listed']
    this.keys = rowKeys(plan)
    this.lowest = eachKind(() => new Lowest(most, this.keys.compare))
    this.runs = eachKind(() => new Runs(plan.key.length === 1 ? most : 0))
    this.groups = new Lowest(MOST_GROUPS, (a, b) => compareCells((plan.groupBy as ColumnPair).source.form, a, b))
  }

  get total(): number {
    return sizeOf(this.counts)
  }

  /** The lowest keys, sorted. */
  get listed(): Record<DifferenceKind, Difference[]> {
    return eachKind((kind) => this.lowest[kind].sorted().map(([, difference]) => difference))
  }

  /** `extent` is where the leading key's values lie, if they are ids. */
  add(differences: Difference[], extent?: Extent): void {
    const hasIds = isInteger(this.plan.key[0])
    for (const difference of differences) {
      const { kind, key, copies, group = null } = difference
      this.counts[kind] += 1
      this.surplus += copies.target - copies.source
      if (this.lowest[kind].admits(key)) {
        const kept = detached(difference)
        this.lowest[kind].at(kept.key, () => kept)
      }
      if (this.plan.groupBy) this.group(kind, group, this.plan.groupBy.source.form)
      if (!hasIds || !key[0]) continue
      const id = BigInt(key[0])
      this.runs[kind].add(id)
      if (extent) this.place(id, extent)
    }
  }

  summary(): Pick<TableResult, DifferenceKind | 'spread' | 'groups'> {
    const { spread, plan, total, listed } = this
    const lists = eachKind((kind): KeyList => {
      const runs = this.runs[kind].list()
      const keys = listed[kind].map(({ key }) => this.keys.display(key))
      return { count: this.counts[kind], keys, ...(runs.length > 0 && { runs }) }
    })
    // The ends of the strip are keys too.
    const hasSpread = spread && plan.options['max-listed'] > 0
    return {
      ...lists,
      ...(hasSpread && { spread: { ...spread, from: String(spread.from), to: String(spread.to) } }),
      ...(plan.groupBy && total > 0 && { groups: this.largestGroups(plan.groupBy) }),
    }
  }

  private place(id: bigint, extent: Extent): void {
    const width = widthOf(extent)
    const bars = width < SPREAD_BARS ? width : SPREAD_BARS
    this.spread ??= { ...extent, counts: Array(Number(bars)).fill(0) }
    const { counts } = this.spread
    const bar = Math.max(0, Math.min(counts.length - 1, Number(((id - extent.from) * bars) / width)))
    counts[bar] = (counts[bar] as number) + 1
  }

  private group(kind: DifferenceKind, cell: Cell, form: Form): void {
    const value = cell !== null && hasDay(form) ? cell.replace(/ [\d:.]+/, '') : cell
    const tally = this.groups.at(value, () => eachKind(() => 0))
    if (tally) tally[kind] += 1
  }

  private largestGroups({ name, source: { form } }: ColumnPair): Groups {
    const bySize = this.groups.sorted().sort(([, a], [, b]) => sizeOf(b) - sizeOf(a))
    const largest = bySize.slice(0, this.plan.options['max-listed'])
    return {
      column: name,
      values: largest.map(([cell, tally]) => ({
        value: displayCell(hasDay(form) ? { kind: 'date' } : form, cell),
        ...tally,
      })),
      others: largest.reduce((rest, [, tally]) => rest - sizeOf(tally), this.total),
    }
  }
}
