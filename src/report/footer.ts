import type { Report } from '../model/result.js'
import { SIDES } from '../model/sides.js'
import type { Detail } from './detail.js'
import { type Block, code, folded, joined, type Line, line } from './document.js'
import { counted, duration } from './figures.js'
import { keyChoice } from './keys.js'
import { listing } from './section.js'
import { soleTable, totalsOf } from './verdict.js'

const SHORT_COMMIT = 7

function effort(report: Report): Line {
  const { sourceRows, targetRows } = totalsOf(report.tables)
  const time = duration(report.seconds)
  if (sourceRows === null) return line`rowgate ran for ${time}`
  if (report.result === 'saved') return line`rowgate read ${counted(sourceRows, 'row')} in ${time}`
  return line`rowgate compared ${counted(sourceRows, 'source row')} with ${counted(targetRows ?? 0, 'target row')} in ${time}`
}

/** The workflow run that a report comes from. */
export interface Origin {
  /** The page of the run. */
  runUrl?: string
  commit?: string
}

export function footer(report: Report, detail: Detail, { runUrl, commit }: Origin): Block[] {
  const only = soleTable(report)
  const checked = commit ? line`commit ${code(commit.slice(0, SHORT_COMMIT))}` : ''
  const places = SIDES.map((side) => (report[side] ? line`${side} ${code(report[side])}` : ''))
  const link = runUrl ? { text: 'full report', href: runUrl } : ''
  const footnote: Block = {
    type: 'footnote',
    line: joined([checked, effort(report), only ? keyChoice(only) : '', ...places, link], ' · '),
  }
  return [...folded('Repeat this run', report.command ? [listing('sh', report.command, detail)] : []), footnote]
}
