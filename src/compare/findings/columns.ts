import { display } from '../../model/canonical.js'
import type { ChangedColumn } from '../../model/result.js'
import { eachSide, SIDES, type Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import type { ColumnPair, Plan } from '../plan/plan.js'
import { type Difference, detached } from '../rows/difference.js'
import { type RowKeys, rowKeys } from '../rows/row-keys.js'
import { DecimalSum } from './decimal-sum.js'
import type { ValuesOf } from './explain.js'
import { Lowest } from './lowest.js'

export const EXAMPLES = 3

interface Tally {
  changed: number
  becameNull: number
  wasNull: number
  defaults: number
  sums?: Sides<DecimalSum>
  examples: Lowest<Cell[], Difference>
}

export const mostChangedFirst = (a: ChangedColumn, b: ChangedColumn): number =>
  b.changed - a.changed || (a.name < b.name ? -1 : 1)

/** How each column has changed, over the whole table. */
export class ColumnTallies {
  private readonly tallies = new Map<number, Tally>()
  private readonly keys: RowKeys

  constructor(private readonly plan: Plan) {
    this.keys = rowKeys(plan)
  }

  /** The rows whose values are to be shown as examples. */
  get examples(): Difference[] {
    return [...this.tallies.values()].flatMap(({ examples }) => examples.sorted().map(([, difference]) => difference))
  }

  add(difference: Difference): void {
    for (const { column, nullIn, isDefault, values } of difference.cells) {
      const tally = this.tallies.get(column) ?? this.begin(column)
      tally.changed += 1
      if (nullIn) tally[nullIn === 'target' ? 'becameNull' : 'wasNull'] += 1
      if (isDefault) tally.defaults += 1
      if (difference.copies.source === 1 && tally.examples.admits(difference.key)) {
        const kept = detached(difference)
        tally.examples.at(kept.key, () => kept)
      }
      if (!values) continue
      tally.sums ??= eachSide(() => new DecimalSum())
      for (const side of SIDES) {
        const [cell, { form }] = [values[side], (this.plan.columns[column] as ColumnPair)[side]]
        if (cell !== null) tally.sums[side].add(display(form, cell))
      }
    }
  }

  summary(valuesOf?: ValuesOf): ChangedColumn[] {
    const columns = [...this.tallies].map(([column, { sums, examples, defaults, ...counts }]): ChangedColumn => {
      const shown = examples.sorted().flatMap(([key, difference]) => {
        const values = valuesOf?.(difference, column)
        return values ? [{ key: this.keys.display(key), ...values }] : []
      })
      return {
        name: (this.plan.columns[column] as ColumnPair).name,
        ...counts,
        ...(defaults === counts.changed && { isNullAgainstDefault: true }),
        ...(sums && { sourceSum: String(sums.source), targetSum: String(sums.target) }),
        ...(shown.length > 0 && { examples: shown }),
      }
    })
    return columns.sort(mostChangedFirst)
  }

  private begin(column: number): Tally {
    const { options } = this.plan
    const most = options['show-values'] ? Math.min(EXAMPLES, options['max-listed']) : 0
    const tally = {
      changed: 0,
      becameNull: 0,
      wasNull: 0,
      defaults: 0,
      examples: new Lowest<Cell[], Difference>(most, this.keys.compare),
    }
    this.tallies.set(column, tally)
    return tally
  }
}
