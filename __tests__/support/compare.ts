import type { OptionName } from '../../src/config/options.js'
import { DIFFERENCE_KINDS, type Report, type TableResult } from '../../src/model/result.js'
import { run } from '../../src/run/run.js'

/** A database, a URL or a path. */
type Side = { url: string } | string
type Settings = Partial<Record<OptionName, string | number | boolean>>

const placeOf = (side?: Side) => (typeof side === 'object' ? side.url : side)

/** Runs a comparison from the source in this process, on table `t` unless the options say otherwise. */
export async function compare(
  source: Side,
  target: Side | undefined,
  options: Settings = {},
  signal = new AbortController().signal,
): Promise<Report> {
  const given = Object.fromEntries(Object.entries(options).map(([name, value]) => [name, String(value)]))
  const { report } = await run({ source: placeOf(source), target: placeOf(target), table: 't', ...given }, { signal })
  return report
}

export async function mergeReports(paths: string | string[], options = {}): Promise<Report> {
  return (await run({ 'merge-reports': String(paths), ...options }, { signal: new AbortController().signal })).report
}

/** The one table's result. An error fails the test, with its message. */
export async function compareTable(source: Side, target: Side | undefined, options?: Settings): Promise<TableResult> {
  const report = await compare(source, target, options)
  const error = errorOf(report)
  if (error) throw new Error(error)
  return report.tables[0] as TableResult
}

export const errorOf = (report: Report) => report.error ?? report.tables.find(({ error }) => error)?.error

/** The listed keys of each kind that has any, as `{ changed: ['7'] }`. The parts of a key are joined by commas. */
export function keysOf(table: TableResult): Partial<Record<(typeof DIFFERENCE_KINDS)[number], string[]>> {
  const kinds = DIFFERENCE_KINDS.filter((kind) => table[kind].count)
  return Object.fromEntries(kinds.map((kind) => [kind, table[kind].keys.map((key) => key.map(String).join())]))
}
