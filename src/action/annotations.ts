import * as core from '@actions/core'
import type { Report, TableResult } from '../model/result.js'
import { columnList } from '../report/columns.js'
import { joined, line, linesOf } from '../report/document.js'
import { plainText } from '../report/text.js'
import { findings, scopedName, tablesToReview } from '../report/verdict.js'

const plainLines = (message: string): string => linesOf(message).map(plainText).join('\n')

function messageFor(table: TableResult): string {
  const found = table.error ? plainLines(table.error) : plainText(joined([findings(table), columnList(table)], '; '))
  return plainText(line`${scopedName(table)}: `) + found
}

/** One for the run's own error and one for each table to review, worst first, as GitHub shows only ten of a kind. */
export function annotate(report: Report, { warnOnly, notes }: { warnOnly: boolean; notes: string[] }): void {
  if (report.error) core.error(plainLines([report.error, ...notes].join(' ')), { title: 'rowgate: error' })
  for (const table of tablesToReview(report)) {
    const failure = warnOnly && table.result === 'drift' ? core.warning : core.error
    const show = table.result === 'accepted' ? core.notice : failure
    show(messageFor(table), { title: `rowgate: ${table.result}` })
  }
}
