import { acceptEntry } from '../compare/findings/change-id.js'
import type { Config } from '../config/config.js'
import type { Report, TableResult } from '../model/result.js'

/** Lets drift pass that is exactly what an entry of `accept` names, and says which entries can go. */
export function applyAcceptance(report: Report, { options, tables }: Config): void {
  const entries = new Set([options, ...tables.map(([, own]) => own)].flatMap(({ accept = [] }) => accept))
  const notes: string[] = []

  function judged(table: TableResult): TableResult {
    const own = [...entries].filter(
      (entry) => entry === acceptEntry(table.name, entry.slice(entry.lastIndexOf('@') + 1)),
    )
    if (table.result === 'drift' && own.includes(table.accept ?? '')) {
      return { ...table, result: 'accepted', qualifiers: [...table.qualifiers, `accepted as ${table.accept}`] }
    }
    // One slice says nothing of an entry for the whole table.
    if (own.length === 0 || table.slice) return table
    if (table.result === 'match') notes.push(`${table.name} matches, so ${own.join(' and ')} can go from accept.`)
    if (table.result === 'drift' && table.accept)
      notes.push(`The drift of ${table.name} is not the accepted ${own.join(' or ')}.`)
    if (table.result === 'drift' && !table.accept)
      notes.push(`The drift of ${table.name} cannot be accepted, since its rows were not read.`)
    return table
  }

  report.tables = report.tables.map(judged)
  if (
    report.tables.some(
      ({ accept, onlyIn, schema }) =>
        accept && (onlyIn || schema.some(({ aspect, allowed }) => aspect === 'column' && !allowed)),
    )
  ) {
    notes.push(
      'Nothing is compared in a table or column that only one side has, so accept does not cover its values. Pair a renamed column by column-map.',
    )
  }
  const all = [...new Set([...notes, ...(report.notes ?? [])])]
  report.notes = all.length > 0 ? all : undefined
}
