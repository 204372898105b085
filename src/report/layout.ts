import type { Report, TableResult } from '../model/result.js'
import type { Detail } from './detail.js'
import { type Block, folded, joined, labelled, quote } from './document.js'
import { counted } from './figures.js'
import { footer, type Origin } from './footer.js'
import { coverage, headline } from './headline.js'
import { countGrid, matchingTables, overview } from './overview.js'
import { tableSection } from './section.js'
import { acceptSetting, keySetting, ownEntry } from './settings.js'
import {
  findings,
  needsReview,
  qualifierList,
  runQualifiers,
  scopeOf,
  soleTable,
  tableName,
  tablesToReview,
} from './verdict.js'

/** What the caller knows and the report does not. */
export interface Setting extends Origin {
  /** Sentences to show under the verdict. */
  notes?: string[]
}

const UNFOLDED_SECTIONS = 3

function oneTable(table: TableResult, report: Report, detail: Detail): Block[] {
  // The headline of a match already gives its one figure.
  const hasCounts = needsReview(report) && (table.sourceRows !== null || table.targetRows !== null)
  return [...(hasCounts ? countGrid(table) : []), ...tableSection(table, detail)]
}

function manyTables(report: Report, detail: Detail): Block[] {
  const toReview = tablesToReview(report)
  const hasSeveralEntries = toReview.filter((table) => table.accept).length > 1
  const sections = toReview
    .filter((table) => !table.onlyIn)
    .slice(0, detail.sections)
    .map((table): Block[] => [
      { type: 'heading', level: 3, verdict: table.result, line: joined([tableName(table), findings(table)], ': ') },
      ...labelled('Scope', qualifierList(scopeOf(table))),
      ...tableSection(table, detail),
      ...(hasSeveralEntries ? ownEntry(table) : []),
    ])
  const rest = sections.slice(UNFOLDED_SECTIONS)
  return [
    ...overview(toReview, detail.failing),
    ...matchingTables(report, detail),
    ...sections.slice(0, UNFOLDED_SECTIONS).flat(),
    ...folded(`Details of ${counted(rest.length, 'more table')}`, rest.flat()),
  ]
}

export function verdictBlocks(report: Report): Block[] {
  return [
    { type: 'heading', level: 2, verdict: report.result, line: headline(report) },
    ...labelled('Scope', runQualifiers(report)),
    ...labelled('Compared', coverage(report)),
  ]
}

/** The verdict and its qualifiers first, then the counts, then the keys, and last what to do about them. */
export function layOut(report: Report, detail: Detail, setting: Setting): Block[] {
  const only = soleTable(report)
  const messages = [report.error ?? '', setting.notes?.join('\n') ?? '', report.notes?.join('\n') ?? '']
  return [
    ...verdictBlocks(report),
    ...messages.filter(Boolean).map((message) => quote(message, detail.columns)),
    ...(only ? oneTable(only, report, detail) : manyTables(report, detail)),
    ...keySetting(report, detail),
    ...acceptSetting(report, detail),
    ...footer(report, detail, setting),
  ]
}
