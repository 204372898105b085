import * as core from '@actions/core'
import type { Report } from '../model/result.js'
import { columnTally } from '../report/changes.js'
import { joined, line } from '../report/document.js'
import { plainText } from '../report/text.js'
import { failingTables, tableVerdict } from '../report/verdict.js'

/** One for the run's own error and one for each failing table, worst first, as GitHub shows only ten of a kind. */
export function annotate(report: Report, { warnOnly, notes }: { warnOnly: boolean; notes: string[] }): void {
  if (report.error) core.error(plainText(joined([report.error, ...notes], ' ')), { title: 'rowgate: error' })
  for (const table of failingTables(report)) {
    const tally = columnTally(table, 3)
    const message = plainText(line`${tableVerdict(table)}${tally.length > 0 ? line`; ${tally}` : ''}`)
    const show = warnOnly && table.result === 'drift' ? core.warning : core.error
    show(message, { title: `rowgate: ${table.result}` })
  }
}
