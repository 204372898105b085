import { isSuccess, type Report, type TableResult } from '../model/result.js'
import type { Detail } from './detail.js'
import { type Block, folded, joined, type Line, line, paragraph, quote, strong } from './document.js'
import { counted } from './figures.js'
import { footer } from './footer.js'
import { countGrid, matchingTables, overview } from './overview.js'
import { tableSection } from './section.js'
import {
  failingTables,
  findings,
  headline,
  qualifierList,
  runQualifiers,
  scopeOf,
  soleTable,
  tableName,
} from './verdict.js'

/** What the caller knows and the report does not. */
export interface Setting {
  /** Sentences to show under the verdict. */
  notes?: string[]
  /** The page of the workflow run. */
  runUrl?: string
}

const UNFOLDED_SECTIONS = 3

function scope(qualifiers: Line): Block[] {
  return qualifiers.length > 0 ? [paragraph(line`${strong('Scope')}: ${qualifiers}`)] : []
}

function oneTable(table: TableResult, report: Report, detail: Detail): Block[] {
  // The headline of a match already gives its one figure.
  const hasCounts = !isSuccess(report.result) && (table.sourceRows !== null || table.targetRows !== null)
  return [...(hasCounts ? countGrid(table) : []), ...tableSection(table, detail)]
}

function manyTables(report: Report, detail: Detail): Block[] {
  const failing = failingTables(report)
  const sections = failing
    .filter((table) => !table.onlyIn)
    .slice(0, detail.sections)
    .map((table): Block[] => [
      { type: 'heading', level: 3, verdict: table.result, line: joined([tableName(table), findings(table)], ': ') },
      ...scope(qualifierList(scopeOf(table))),
      ...tableSection(table, detail),
    ])
  const rest = sections.slice(UNFOLDED_SECTIONS)
  return [
    ...overview(failing, detail.failing),
    ...matchingTables(report, detail),
    ...sections.slice(0, UNFOLDED_SECTIONS).flat(),
    ...folded(`Details of ${counted(rest.length, 'more table')}`, rest.flat()),
  ]
}

export function verdictBlocks(report: Report): Block[] {
  return [
    { type: 'heading', level: 2, verdict: report.result, line: headline(report) },
    ...scope(runQualifiers(report)),
  ]
}

/** The verdict and its qualifiers first, then the counts, then the keys. */
export function layOut(report: Report, detail: Detail, setting: Setting): Block[] {
  const only = soleTable(report)
  const messages = [...(report.error ? [report.error] : []), ...(setting.notes ?? [])]
  return [
    ...verdictBlocks(report),
    ...messages.map(quote),
    ...(only ? oneTable(only, report, detail) : manyTables(report, detail)),
    ...footer(report, detail, setting.runUrl),
  ]
}
