import type { ChangedRow, Key, TableResult } from '../model/result.js'
import { eachSide, type Sides } from '../model/sides.js'
import { atBothEnds } from './columns.js'
import type { Detail } from './detail.js'
import { type Block, faint, firstOf, folded, gridOf, joined, type Line, textColumn } from './document.js'
import { counted, grouped } from './figures.js'
import { keySpan, keyTitle } from './keys.js'
import { name, valuePair } from './values.js'

const MOST_COLUMNS = 8
const UNFOLDED_ROWS = 12
const MOST_EXAMPLES = 2

/** A cell that differs, or a key that the sides hold different numbers of times. */
type Change = { key: Key } & (ChangedRow['columns'][number] | { copies: Sides<number> })

function whatChanged({ columns, copies }: ChangedRow): Line {
  const names = columns.map((column) => name(column.name))
  const copyCounts = copies ? `${counted(copies.source, 'row')} in the source, ${copies.target} in the target` : ''
  const changes = joined([firstOf(names, MOST_COLUMNS), copyCounts], '; ')
  return changes.length > 0 ? changes : [faint('no column found')]
}

/** Rows that changed in the same way share a line. With only one way, the grid of columns has said it all. */
function keysByChange(table: TableResult, { items: most }: Detail): Block[] {
  const rows = table.changedRows ?? []
  const shown = rows.slice(0, most)
  const ways = grouped(shown.map((row) => [JSON.stringify([row.columns, row.copies]), row] as const))
  if (ways.length === 1 && table.changedColumns?.length && !rows[0]?.copies) return []
  const grid = gridOf([textColumn('What changed'), textColumn(keyTitle(table))], ways, most, ([, alike]) => [
    whatChanged(alike[0] as ChangedRow),
    joined(alike.map((row) => keySpan(row.key))),
  ])
  return shown.length > UNFOLDED_ROWS ? folded(`What changed in ${counted(shown.length, 'row')}`, grid) : grid
}

function changeGrid(table: TableResult, changes: Change[], most: number): Block[] {
  return gridOf([keyTitle(table), 'Column', 'Source', 'Target'].map(textColumn), changes, most, (change) => {
    const key = keySpan(change.key)
    if ('copies' in change) return [key, faint('rows with this key'), change.copies.source, change.copies.target]
    const pair = change.values ? valuePair(change.values, change.cut ?? false) : eachSide(() => '')
    return [key, name(change.name), pair.source, pair.target]
  })
}

/** Examples of every column come first, since the listed rows may all have changed in the commonest one alone. */
function cellValues(table: TableResult, detail: Detail): Block[] {
  const { changedColumns = [], changedRows = [] } = table
  const examples = atBothEnds(changedColumns, detail.columns).flatMap(({ name, examples = [] }) =>
    examples.slice(0, changedColumns.length > MOST_COLUMNS ? 1 : MOST_EXAMPLES).map((one) => ({ name, ...one })),
  )
  const exampleCells = new Set(examples.map(({ key, name }) => JSON.stringify([key, name])))
  const others = changedRows.flatMap(({ key, columns, copies }): Change[] => [
    ...columns.filter(({ name }) => !exampleCells.has(JSON.stringify([key, name]))).map((one) => ({ key, ...one })),
    ...(copies ? [{ key, copies }] : []),
  ])
  const changes = [...examples, ...others]
  const unfolded = changes.length > UNFOLDED_ROWS && examples.length > 0 ? examples.length : UNFOLDED_ROWS
  const rest = changes.slice(unfolded)
  return [
    ...changeGrid(table, changes.slice(0, unfolded), unfolded),
    ...folded(counted(rest.length, 'more change'), changeGrid(table, rest, detail.items)),
  ]
}

/** What changed in single rows. */
export function changeBlocks(table: TableResult, detail: Detail): Block[] {
  const hasValues =
    table.changedColumns?.some((column) => column.examples?.length) ||
    table.changedRows?.some((row) => row.columns.some((column) => column.values))
  return (hasValues ? cellValues : keysByChange)(table, detail)
}
