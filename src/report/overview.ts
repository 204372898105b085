import { DIFFERENCE_KINDS, type DifferenceKind, type Report, type TableResult } from '../model/result.js'
import { columnList } from './columns.js'
import type { Detail } from './detail.js'
import {
  type Block,
  folded,
  gridOf,
  joined,
  type Line,
  line,
  numberColumn,
  paragraph,
  strong,
  textColumn,
} from './document.js'
import { counted, withShare } from './figures.js'
import { hasDoubtfulKey, keyChoice } from './keys.js'
import { isAcceptance, needsReview, otherFindings, qualifierList, scopeOf, tableName } from './verdict.js'

export const KIND_TITLES: Record<DifferenceKind, string> = { missing: 'Missing', extra: 'Extra', changed: 'Changed' }
export const KIND_COLUMNS = DIFFERENCE_KINDS.map((kind) => numberColumn(KIND_TITLES[kind]))
export const ROW_COLUMNS = [numberColumn('Source rows'), numberColumn('Target rows')]
const COUNT_COLUMNS = [...ROW_COLUMNS, ...KIND_COLUMNS]

function countCells(table: TableResult): Line[] {
  const rows = [table.sourceRows, table.targetRows].map((count) => line`${count ?? '–'}`)
  const keys = DIFFERENCE_KINDS.map((kind): Line => {
    const { count, allowed } = table[kind]
    if (!count) return line`${count ?? '–'}`
    if (allowed) return line`${count} (allowed)`
    return [{ ...strong(withShare(count, kind === 'extra' ? table.targetRows : table.sourceRows)), tone: table.result }]
  })
  return [...rows, ...keys]
}

export function countGrid(table: TableResult): Block[] {
  return gridOf(COUNT_COLUMNS, [table], 1, countCells)
}

function remarks(table: TableResult): Line {
  const verdict = table.result === 'accepted' ? strong('accepted') : ''
  const key = hasDoubtfulKey(table) ? keyChoice(table) : ''
  const scope = qualifierList(scopeOf(table).filter((text) => !isAcceptance(text)))
  return joined([verdict, otherFindings(table), columnList(table), key, scope], '; ')
}

/** A row for each table, with the first few `figures` of its counts. */
export function overview(tables: TableResult[], most: number, figures = COUNT_COLUMNS.length): Block[] {
  const hasRemarks = tables.slice(0, most).some((table) => remarks(table).length > 0)
  const columns = [
    textColumn('Table'),
    ...COUNT_COLUMNS.slice(0, figures),
    ...(hasRemarks ? [textColumn('Notes')] : []),
  ]
  return gridOf(columns, tables, most, (table) => [
    tableName(table),
    ...countCells(table).slice(0, figures),
    ...(hasRemarks ? [remarks(table)] : []),
  ])
}

export function matchingTables(report: Report, detail: Detail): Block[] {
  const tables = report.tables.filter((table) => !needsReview(table))
  if (tables.length === 0) return []
  const isCompared = tables.some((table) => table.result === 'match')
  const title = counted(tables.length, isCompared ? 'matching table' : 'table')
  if (detail.matching === 0) return [paragraph(line`Not listed: ${title}.`)]
  const lacksRows = tables.some((table) => table.missing.count)
  return folded(title, overview(tables, detail.matching, isCompared ? ROW_COLUMNS.length + Number(lacksRows) : 1))
}
