import { compareCells, displayCell } from '../model/canonical.js'
import { ascending, type Extent } from '../model/grid.js'
import {
  DIFFERENCE_KINDS,
  type DifferenceKind,
  type Groups,
  type Key,
  type KeyList,
  type TableResult,
} from '../model/result.js'
import type { Cell, Form } from '../model/values.js'
import { isInteger, type Plan } from './plan/plan.js'
import { rowKeys } from './rows/row-keys.js'
import type { Difference } from './rows/rows.js'

const SPREAD_PARTS = 40n
const MOST_GROUPS = 50_000

type Run = [first: bigint, last: bigint]
type Tally = Record<DifferenceKind, number>

const eachKind = <T>(make: (kind: DifferenceKind) => T): Record<DifferenceKind, T> => ({
  missing: make('missing'),
  extra: make('extra'),
  changed: make('changed'),
})

export const displayKey = (forms: Form[], key: Cell[]): Key =>
  forms.map((form, index) => displayCell(form, key[index] ?? null))

/** Exact counts of a table's differences, and as much about them as a report lists, in bounded memory. */
export class Findings {
  readonly counts: Tally = eachKind(() => 0)
  /** The lowest keys, sorted. */
  readonly listed = eachKind((): Difference[] => [])
  /** Where the leading key's values lie. It must be set before the first difference is added. */
  extent?: Extent
  private readonly runs = eachKind((): Run[] => [])
  private readonly spread: number[] = []
  private readonly groups = new Map<Cell, Tally>()
  private readonly forms: Form[]

  constructor(private readonly plan: Plan) {
    this.forms = rowKeys(plan).forms
  }

  get total(): number {
    return this.counts.missing + this.counts.extra + this.counts.changed
  }

  add(differences: Difference[]): void {
    for (const kind of DIFFERENCE_KINDS) {
      const found = differences.filter((difference) => difference.kind === kind)
      if (found.length === 0) continue
      this.counts[kind] += found.length
      this.list(kind, found)
      if (this.plan.groupBy)
        for (const { group = null } of found) this.group(kind, group, this.plan.groupBy.source.form)
      if (!isInteger(this.plan.key[0])) continue
      const ids: bigint[] = []
      for (const { key } of found) if (key[0]) ids.push(BigInt(key[0]))
      this.place(ids.sort(ascending))
      if (this.plan.key.length === 1)
        this.runs[kind] = lowestRuns(this.runs[kind], ids, this.plan.options['max-listed'])
    }
  }

  summary(): Pick<TableResult, DifferenceKind | 'spread' | 'groups'> {
    const { extent, plan, total } = this
    const lists = eachKind(
      (kind): KeyList => ({
        count: this.counts[kind],
        keys: this.listed[kind].map(({ key }) => displayKey(this.forms, key)),
        ...(this.runs[kind].length > 0 && {
          runs: this.runs[kind].map(([first, last]) => [String(first), String(last)]),
        }),
      }),
    )
    // The ends of the strip are keys too.
    const hasSpread = extent && this.spread.length > 0 && plan.options['max-listed'] > 0
    return {
      ...lists,
      ...(hasSpread && { spread: { from: String(extent.from), to: String(extent.to), counts: this.spread } }),
      ...(plan.groupBy && total > 0 && { groups: this.largestGroups(plan.groupBy.name, plan.groupBy.source.form) }),
    }
  }

  private list(kind: DifferenceKind, found: Difference[]): void {
    const most = this.plan.options['max-listed']
    if (most === 0) return
    const byKey = (a: Difference, b: Difference): number => {
      for (let index = 0; index < this.forms.length; index += 1) {
        const order = compareCells(this.forms[index] as Form, a.key[index] ?? null, b.key[index] ?? null)
        if (order !== 0) return order
      }
      return 0
    }
    const highest = this.listed[kind][most - 1]
    const lower = highest ? found.filter((difference) => byKey(difference, highest) < 0) : found
    this.listed[kind] = this.listed[kind].concat(lower).sort(byKey).slice(0, most)
  }

  /** The ids are sorted, so that few of them need a division. */
  private place(ids: bigint[]): void {
    if (!this.extent || ids.length === 0) return
    const { from, to } = this.extent
    const width = to - from + 1n
    const parts = width < SPREAD_PARTS ? width : SPREAD_PARTS
    if (this.spread.length === 0) this.spread.push(...Array(Number(parts)).fill(0))
    let part = 0
    let nextStart = from
    for (const id of ids) {
      if (id >= nextStart) {
        part = Math.min(this.spread.length - 1, Number(((id - from) * parts) / width))
        nextStart = from + (BigInt(part + 1) * width) / parts
      }
      this.spread[part] = (this.spread[part] as number) + 1
    }
  }

  private group(kind: DifferenceKind, cell: Cell, form: Form): void {
    const value = cell !== null && hasDay(form) ? cell.replace(/ [\d:.]+/, '') : cell
    const tally = this.groups.get(value) ?? eachKind(() => 0)
    tally[kind] += 1
    if (this.groups.size < MOST_GROUPS) this.groups.set(value, tally)
  }

  private largestGroups(column: string, form: Form): Groups {
    const size = ({ missing, extra, changed }: Tally): number => missing + extra + changed
    const largest = [...this.groups]
      .sort(([a, x], [b, y]) => size(y) - size(x) || compareCells(form, a, b))
      .slice(0, this.plan.options['max-listed'])
    return {
      column,
      values: largest.map(([cell, tally]) => ({
        value: displayCell(hasDay(form) ? { kind: 'date' } : form, cell),
        ...tally,
      })),
      others: largest.reduce((rest, [, tally]) => rest - size(tally), this.total),
    }
  }
}

const hasDay = ({ kind }: Form): boolean => kind === 'timestamp' || kind === 'instant'

function lowestRuns(earlier: Run[], sortedIds: bigint[], most: number): Run[] {
  const extend = (runs: Run[], first: bigint, last: bigint): void => {
    const previous = runs.at(-1)
    if (previous && previous[1] + 1n === first) previous[1] = last
    else if (runs.length < most) runs.push([first, last])
  }
  const found: Run[] = []
  for (const id of sortedIds) extend(found, id, id)
  const joined: Run[] = []
  for (const [first, last] of earlier.concat(found).sort(([a], [b]) => ascending(a, b))) extend(joined, first, last)
  return joined
}
