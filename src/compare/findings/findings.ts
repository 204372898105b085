import { compareCells, displayCell } from '../../model/canonical.js'
import { type Extent, widthOf } from '../../model/grid.js'
import { SLICE_BLOCK } from '../../model/portable.js'
import type { ChangedRow, DifferenceKind, Groups, KeyList, SliceResult, TableResult } from '../../model/result.js'
import type { Cell, Form } from '../../model/values.js'
import { type ColumnPair, isInteger, type Plan } from '../plan/plan.js'
import { type Difference, detached } from '../rows/difference.js'
import { type RowKeys, rowKeys } from '../rows/row-keys.js'
import { ColumnTallies } from './columns.js'
import type { ValuesOf } from './explain.js'
import { Lowest, Runs } from './lowest.js'

const SPREAD_BARS = 40n
const MOST_GROUPS = 50_000

export type Tally = Record<DifferenceKind, number>

export const eachKind = <T>(make: (kind: DifferenceKind) => T): Record<DifferenceKind, T> => ({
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
  /** The sum of the differences' terms. */
  terms = 0n
  /** How many of them are drift. */
  drift = 0
  private readonly columns: ColumnTallies
  private readonly counts: Tally = eachKind(() => 0)
  private readonly keys: RowKeys
  private readonly lowest: Record<DifferenceKind, Lowest<Cell[], Difference>>
  private readonly runs: Record<DifferenceKind, Runs>
  private readonly groups: Lowest<Cell, Tally>
  private spread?: Extent & { counts: number[] }

  constructor(private readonly plan: Plan) {
    const most = plan.options['max-listed']
    this.keys = rowKeys(plan)
    this.columns = new ColumnTallies(plan)
    this.lowest = eachKind(() => new Lowest(most, this.keys.compare))
    this.runs = eachKind(() => new Runs(plan.key.length === 1 ? most : 0))
    this.groups = new Lowest(MOST_GROUPS, (a, b) => compareCells((plan.groupBy as ColumnPair).source.form, a, b))
  }

  /** The lowest keys, sorted. */
  get listed(): Record<DifferenceKind, Difference[]> {
    return eachKind((kind) => this.lowest[kind].sorted().map(([, difference]) => difference))
  }

  /** The rows whose values a report shows. */
  get shown(): Difference[] {
    return this.plan.options['show-values'] ? [...this.columns.examples, ...this.listed.changed] : []
  }

  /** `extent` is where the leading key's values lie, if they are ids. */
  add(differences: Difference[], extent?: Extent): void {
    const hasIds = isInteger(this.plan.key[0])
    for (const difference of differences) {
      const { kind, key, copies, group = null, isAllowed } = difference
      this.counts[kind] += 1
      this.surplus += copies.target - copies.source
      this.terms += difference.term
      if (!isAllowed) this.drift += 1
      this.columns.add(difference)
      if (this.lowest[kind].admits(key)) {
        const kept = detached(difference)
        this.lowest[kind].at(kept.key, () => kept)
      }
      if (this.plan.groupBy) this.group(kind, group, this.plan.groupBy.source.form)
      if (!hasIds || !key[0]) continue
      const id = BigInt(key[0])
      this.runs[kind].add(id)
      if (extent && !isAllowed) this.place(id, extent)
    }
  }

  summary(
    valuesOf?: ValuesOf,
  ): Pick<TableResult, DifferenceKind | 'changedRows' | 'changedColumns' | 'spread' | 'groups'> {
    const { spread, plan, listed } = this
    const lists = eachKind((kind): KeyList => {
      const runs = this.runs[kind].list()
      const keys = listed[kind].map(({ key }) => this.keys.display(key))
      const isAllowed = kind === 'missing' && plan.options['allow-missing-rows']
      return { count: this.counts[kind], keys, ...(runs.length > 0 && { runs }), ...(isAllowed && { allowed: true }) }
    })
    // The ends of the strip are keys too.
    const hasSpread = spread && plan.options['max-listed'] > 0
    return {
      ...lists,
      ...(this.drift > 0 && {
        changedRows: listed.changed.map((row) => this.changedRow(row, valuesOf)),
        changedColumns: this.columns.summary(valuesOf),
      }),
      ...(hasSpread && { spread: { ...spread, from: String(spread.from), to: String(spread.to) } }),
      ...(plan.groupBy &&
        sizeOf(this.counts) > 0 && {
          groups: largestGroups(plan.groupBy.name, this.allGroups(), this.counts, plan.options['max-listed']),
        }),
    }
  }

  /** What it takes to add these findings to those of the other slices. */
  ofSlice(): Partial<SliceResult> {
    const { key, groupBy, options } = this.plan
    // Slices cut a run into whole blocks, and a shorter piece at each end.
    const runs = eachKind((kind) => this.runs[kind].list(2 * options['max-listed'], SLICE_BLOCK))
    return {
      keyKinds: key.map(({ source }) => source.form.kind),
      runs,
      ...(groupBy && options['max-listed'] > 0 && { groupKind: groupBy.source.form.kind, groups: this.allGroups() }),
    }
  }

  private changedRow(difference: Difference, valuesOf?: ValuesOf): ChangedRow {
    const { key, cells, copies } = difference
    const places = cells.map(({ column }) => column).sort((a, b) => a - b)
    return {
      key: this.keys.display(key),
      columns: places.map((place) => ({
        name: (this.plan.columns[place] as ColumnPair).name,
        ...valuesOf?.(difference, place),
      })),
      ...((copies.source !== 1 || copies.target !== 1) && { copies }),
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

  private allGroups(): Groups['values'] {
    return this.groups.sorted().map(([cell, tally]) => {
      const { form } = (this.plan.groupBy as ColumnPair).source
      return { value: displayCell(hasDay(form) ? { kind: 'date' } : form, cell), ...tally }
    })
  }
}

/** `all` are sorted by value, which then decides among groups of one size. */
export function largestGroups(column: string, all: Groups['values'], counts: Tally, most: number): Groups {
  const values = all.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, most)
  return { column, values, others: values.reduce((rest, tally) => rest - sizeOf(tally), sizeOf(counts)) }
}
