import { DIFFERENCE_KINDS, type Report, type TableResult } from '../model/result.js'
import { SIDES } from '../model/sides.js'
import { columnTally, keyTitle } from './changes.js'
import type { Detail } from './detail.js'
import {
  type Block,
  code,
  folded,
  gridOf,
  joined,
  type Line,
  line,
  numberColumn,
  paragraph,
  quote,
  strong,
  textColumn,
} from './document.js'
import { counted, duration, figure } from './figures.js'
import { KIND_TITLES, listing, tableSection } from './section.js'
import {
  failingTables,
  findings,
  headline,
  onlySavedFingerprint,
  otherFindings,
  qualifierList,
  runQualifiers,
  tableName,
  totalsOf,
} from './verdict.js'

/** What the caller knows and the report does not. */
export interface Setting {
  /** Sentences to show under the verdict. */
  notes?: string[]
  /** The page of the workflow run. */
  runUrl?: string
}

const UNFOLDED_SECTIONS = 3

const ROW_COLUMNS = [numberColumn('Source rows'), numberColumn('Target rows')]
const COUNT_COLUMNS = [...ROW_COLUMNS, ...DIFFERENCE_KINDS.map((kind) => numberColumn(KIND_TITLES[kind]))]

function countCells(table: TableResult): Line[] {
  const rows = [table.sourceRows, table.targetRows].map((count) => line`${count ?? '–'}`)
  const keys = DIFFERENCE_KINDS.map((kind): Line => {
    const { count } = table[kind]
    return count ? [{ ...strong(figure(count)), tone: 'drift' }] : line`${count ?? '–'}`
  })
  return [...rows, ...keys]
}

function scope(qualifiers: Line): Block[] {
  return qualifiers.length > 0 ? [paragraph(line`${strong('Scope')}: ${qualifiers}`)] : []
}

function oneTable(table: TableResult, report: Report, detail: Detail): Block[] {
  // The headline of a match already gives its one figure.
  const hasCounts = report.result !== 'match' && (table.sourceRows !== null || table.targetRows !== null)
  return [...(hasCounts ? gridOf(COUNT_COLUMNS, [table], 1, countCells) : []), ...tableSection(table, detail)]
}

function remarks(table: TableResult): Line {
  const allowed = table.schema.filter((difference) => difference.allowed).length
  const extras = allowed ? `${counted(allowed, 'extra column')} allowed` : ''
  return joined([otherFindings(table), columnTally(table, 1), extras, qualifierList(table.qualifiers)], '; ')
}

function overview(tables: TableResult[], most: number, figures: number): Block[] {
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

function passingTables(report: Report, detail: Detail): Block[] {
  const tables = report.tables.filter((table) => table.result === 'match')
  if (tables.length === 0) return []
  const isCompared = report.target !== undefined
  const title = counted(tables.length, isCompared ? 'matching table' : 'table')
  if (detail.matching === 0) return [paragraph(line`Not listed: ${title}.`)]
  return folded(title, overview(tables, detail.matching, isCompared ? ROW_COLUMNS.length : 1))
}

function manyTables(report: Report, detail: Detail): Block[] {
  const failing = failingTables(report)
  const sections = failing
    .filter((table) => !table.onlyIn)
    .slice(0, detail.sections)
    .map((table): Block[] => [
      { type: 'heading', level: 3, verdict: table.result, line: joined([tableName(table), findings(table)], ': ') },
      ...scope(qualifierList(table.qualifiers)),
      ...tableSection(table, detail),
    ])
  const rest = sections.slice(UNFOLDED_SECTIONS)
  return [
    ...overview(failing, detail.failing, COUNT_COLUMNS.length),
    ...passingTables(report, detail),
    ...sections.slice(0, UNFOLDED_SECTIONS).flat(),
    ...folded(`Details of ${counted(rest.length, 'more table')}`, rest.flat()),
  ]
}

function effort(report: Report): Line {
  const { sourceRows, targetRows } = totalsOf(report.tables)
  const time = duration(report.seconds)
  if (sourceRows === null) return line`rowgate ran for ${time}`
  if (onlySavedFingerprint(report)) return line`rowgate read ${counted(sourceRows, 'row')} in ${time}`
  return line`rowgate compared ${counted(sourceRows, 'source row')} with ${counted(targetRows ?? 0, 'target row')} in ${time}`
}

function keyChoice(table: TableResult | undefined): Line {
  if (!table?.keyOrigin) return []
  if (table.key.length === 0) return line`no key, so hashes stand for whole rows`
  return line`key ${keyTitle(table)}${table.keyOrigin === 'option' ? '' : ` (${table.keyOrigin})`}`
}

function footer(report: Report, only: TableResult | undefined, detail: Detail, { runUrl }: Setting): Block[] {
  const places = SIDES.map((side) => (report[side] ? line`${side} ${code(report[side])}` : ''))
  const link = runUrl ? { text: 'full report', href: runUrl } : ''
  const footnote: Block = { type: 'footnote', line: joined([effort(report), keyChoice(only), ...places, link], ' · ') }
  return [...folded('Repeat this run', report.command ? [listing('sh', report.command, detail)] : []), footnote]
}

export function verdictBlocks(report: Report): Block[] {
  return [
    { type: 'heading', level: 2, verdict: report.result, line: headline(report) },
    ...scope(runQualifiers(report)),
  ]
}

/** The verdict and its qualifiers first, then the counts, then the keys. */
export function layOut(report: Report, detail: Detail, setting: Setting): Block[] {
  const [only] = report.tables.length === 1 ? report.tables : []
  const messages = [...(report.error ? [report.error] : []), ...(setting.notes ?? [])]
  return [
    ...verdictBlocks(report),
    ...messages.map(quote),
    ...(only ? oneTable(only, report, detail) : manyTables(report, detail)),
    ...footer(report, only, detail, setting),
  ]
}
