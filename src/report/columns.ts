import type { ChangedColumn, TableResult } from '../model/result.js'
import {
  type Block,
  type Column,
  code,
  gridOf,
  joined,
  type Line,
  line,
  numberColumn,
  paragraph,
  textColumn,
} from './document.js'
import { counted, withSeparators, withShare } from './figures.js'
import { name } from './values.js'
import { driftIn } from './verdict.js'

const MOST_IN_A_LINE = 8

/** The most and the least changed columns. A bug beside an intended change is often among the least. */
export function atBothEnds(columns: ChangedColumn[], most: number): ChangedColumn[] {
  return columns.toSpliced(Math.ceil(most / 2), Math.max(columns.length - most, 0))
}

/** The columns that differ, in one line. Empty where there is none. */
export function columnList({ changedColumns = [], sourceRows }: TableResult): Line {
  const shown = atBothEnds(changedColumns, MOST_IN_A_LINE)
  const rest = changedColumns.length - shown.length
  return joined([
    ...shown.map((column) => line`${name(column.name)} in ${withShare(column.changed, sourceRows)}`),
    rest > 0 ? `and ${counted(rest, 'more column')}` : '',
  ])
}

const sumCell = (sum?: string): Line => (sum === undefined ? [] : line`${withSeparators(sum)}`)

/** A row for each column that differs. Figures that no column has are left out. */
export function columnGrid({ changedColumns = [], sourceRows }: TableResult, most: number): Block[] {
  const shown = atBothEnds(changedColumns, most)
  const figures: [Column, (column: ChangedColumn) => Line][] = [
    [textColumn('Column'), (column) => [name(column.name)]],
    [numberColumn('Changed'), ({ changed }) => line`${withShare(changed, sourceRows)}`],
    [numberColumn('Became NULL'), ({ becameNull }) => line`${becameNull || ''}`],
    [numberColumn('Was NULL'), ({ wasNull }) => line`${wasNull || ''}`],
    [numberColumn('Source sum (changed rows)'), ({ sourceSum }) => sumCell(sourceSum)],
    [numberColumn('Target sum'), ({ targetSum }) => sumCell(targetSum)],
  ]
  const used = figures.filter(([, cell]) => shown.some((column) => cell(column).length > 0))
  const titles = used.map(([title]) => title)
  const grid = gridOf(titles, shown, most, (column) => used.map(([, cell]) => cell(column)))
  const rest = changedColumns.length - shown.length
  return rest > 0 ? [...grid, paragraph(line`… and ${counted(rest, 'more column')} between these.`)] : grid
}

/** Given only where the option would leave no drift. */
export function nullAdvice(table: TableResult): Block[] {
  const { result, changedColumns = [], changedRows = [], schema } = table
  const hasOtherDrift =
    driftIn(table, 'missing') + driftIn(table, 'extra') > 0 ||
    schema.some(({ allowed }) => !allowed) ||
    changedRows.some(({ copies }) => copies && copies.source !== copies.target) ||
    changedColumns.some((column) => !column.isNullAgainstDefault)
  if (result !== 'drift' || changedColumns.length === 0 || hasOtherDrift) return []
  const option = code('allow-null-as-default: true')
  return [paragraph(line`Every changed cell is NULL against a default. If the copy is meant to be so, set ${option}.`)]
}
