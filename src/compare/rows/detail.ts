// What the second stage reads of a row, besides its key.

import { hash } from 'node:crypto'
import { joinItems } from '../../model/canonical.js'
import { portableHash } from '../../model/portable.js'
import type { Output } from '../../model/reader.js'
import type { SideName } from '../../model/sides.js'
import { rounded } from '../../model/tolerance.js'
import type { Cell } from '../../model/values.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'
import { cellsOf, normalized, type RowKeys, rowKeys } from './row-keys.js'

const DIGITS = 16

export const shortHash = (text: string): string => hash('sha256', text).slice(0, DIGITS)

/**
 * A row is read as one hash over the columns that are expected to agree, and a list of items: one for each `single`
 * column, then the portable hash of the row where `hasRowHash`, the `group-by` cell, and the carried cells.
 * That portable hash leaves out JSON and columns with a tolerance, so beside it they must be single.
 */
export class Detail {
  readonly single: ColumnPair[]
  /** Whether it can say how any key differs, so that no second pass is needed. */
  readonly isComplete: boolean
  readonly groupAt: number
  readonly carriedAt: number
  readonly keys: RowKeys
  private readonly together: ColumnPair[]

  constructor(
    readonly plan: Plan,
    isSingle: (column: ColumnPair) => boolean,
    readonly hasRowHash: boolean,
  ) {
    // With no key, the key already stands for the whole row.
    const others = plan.key.length > 0 ? plan.columns.filter((column) => !plan.key.includes(column)) : []
    // By name, so that the id of a change does not depend on the order of columns.
    this.single = others.filter(isSingle).sort((a, b) => (a.name < b.name ? -1 : 1))
    this.together = others.filter((column) => !this.single.includes(column))
    this.isComplete = plan.key.length === 0 || (hasRowHash && this.together.length === 0)
    this.groupAt = this.single.length + Number(hasRowHash)
    this.carriedAt = this.groupAt + Number(plan.groupBy !== undefined)
    this.keys = rowKeys(plan)
  }

  /** Whether a column's item is its cell. Otherwise it is a hash, and the value stays in the database. */
  showsCell({ tolerance, source: { form } }: ColumnPair): boolean {
    return tolerance !== undefined || (this.plan.options['show-values'] && ['number', 'float'].includes(form.kind))
  }

  /** The outputs of a side's read, and how to turn what arrives into a row for the spill. */
  reading(
    side: SideName,
    onRow: (segment: string, id: string, hash: string, items: string) => void,
  ): { outputs: Output[]; onCells(cells: Cell[]): void } {
    const { plan, single, together, keys } = this
    const portable = (columns: ColumnPair[]): Output => ({
      of: 'identity',
      fields: columns.map((one) => one[side]),
      digits: DIGITS,
    })
    const outputs = keys.outputs(side)
    const add = (more: Output[]): number => outputs.push(...more) - more.length
    const segmentAt = add([{ of: 'segment' }])
    const hashAt = together.length > 0 ? add([{ of: 'hash', fields: together.map((one) => one[side]) }]) : undefined
    const itemsAt = add([
      ...single.flatMap((one) => (one.isJson || this.showsCell(one) ? cellsOf([one], side) : portable([one]))),
      ...(this.hasRowHash ? [portable(plan.columns.filter(isExact).sort((a, b) => (a.name < b.name ? -1 : 1)))] : []),
      ...cellsOf(plan.groupBy ? [plan.groupBy] : [], side),
      ...((side === 'source' && plan.carried) || []),
    ])
    const json = single.flatMap((column, index) => (column.isJson ? [{ column, at: itemsAt + index }] : []))
    const hashes = outputs.flatMap(({ of }, at) => (['segment', 'hash', 'identity'].includes(of) ? [at] : []))

    function onCells(cells: Cell[]): void {
      for (const at of hashes) if (!cells[at]) throw new Error('the server returned a row without its hash.')
      for (const { column, at } of json)
        if (cells[at] !== null) cells[at] = shortHash(normalized([column], cells, at)[0] as string)
      const items = outputs.length > itemsAt ? joinItems(cells.slice(itemsAt)) : ''
      onRow(cells[segmentAt] as string, keys.idOf(cells), hashAt === undefined ? '0' : (cells[hashAt] as string), items)
    }
    return { outputs, onCells }
  }

  /** What stands for an item in the id of a change: the same whichever way it was read, and `null` for NULL. */
  standInOf(column: ColumnPair, side: SideName): (item: Cell) => Cell {
    const { form } = column[side]
    const hashOf = (cell: Cell): string => portableHash([form], [cell]).slice(0, DIGITS)
    const { tolerance } = column
    if (tolerance) return (item) => item && rounded(tolerance, form, item)
    if (this.showsCell(column)) return (item) => item && hashOf(item)
    const ofNull = column.isJson ? null : hashOf(null)
    return (item) => (item === ofNull ? null : item)
  }
}
