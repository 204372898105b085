import type { Report, TableResult } from '../model/result.js'
import { SIDES } from '../model/sides.js'
import { keyTitle } from './changes.js'
import type { Detail } from './detail.js'
import { type Block, code, folded, joined, type Line, line } from './document.js'
import { counted, duration } from './figures.js'
import { listing } from './section.js'
import { soleTable, totalsOf } from './verdict.js'

function effort(report: Report): Line {
  const { sourceRows, targetRows } = totalsOf(report.tables)
  const time = duration(report.seconds)
  if (sourceRows === null) return line`rowgate ran for ${time}`
  if (report.result === 'saved') return line`rowgate read ${counted(sourceRows, 'row')} in ${time}`
  return line`rowgate compared ${counted(sourceRows, 'source row')} with ${counted(targetRows ?? 0, 'target row')} in ${time}`
}

function keyChoice(table: TableResult | undefined): Line {
  if (!table?.keyOrigin) return []
  if (table.key.length === 0) return line`no key, so hashes stand for whole rows`
  return line`key ${keyTitle(table)}${table.keyOrigin === 'option' ? '' : ` (${table.keyOrigin})`}`
}

export function footer(report: Report, detail: Detail, runUrl?: string): Block[] {
  const places = SIDES.map((side) => (report[side] ? line`${side} ${code(report[side])}` : ''))
  const link = runUrl ? { text: 'full report', href: runUrl } : ''
  const footnote: Block = {
    type: 'footnote',
    line: joined([effort(report), keyChoice(soleTable(report)), ...places, link], ' · '),
  }
  return [...folded('Repeat this run', report.command ? [listing('sh', report.command, detail)] : []), footnote]
}
