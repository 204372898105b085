// The one report that the reports of a matrix of jobs add up to.
import { readFile } from 'node:fs/promises'
import { glob, isDynamicPattern } from 'tinyglobby'
import * as z from 'zod'
import { addSlices, type Sliced } from '../compare/findings/slices.js'
import { isGlob, matching } from '../compare/select/names.js'
import type { Options } from '../config/options.js'
import { groupBy } from '../model/groups.js'
import { type Report, type TableResult, uncounted, VERDICTS } from '../model/result.js'
import { SIDES } from '../model/sides.js'

const count = z.int().nonnegative().nullable()
const keyList = z.looseObject({ count, keys: z.array(z.array(z.string().nullable())) })
const phrases = z.array(z.string())

/** What a verdict rests on. */
const storedReport = z.looseObject({
  version: z.literal(1),
  result: z.enum(VERDICTS),
  qualifiers: phrases,
  seconds: z.number(),
  tables: z.array(
    z.looseObject({
      name: z.string(),
      result: z.enum(VERDICTS),
      key: phrases,
      sourceRows: count,
      targetRows: count,
      missing: keyList,
      extra: keyList,
      changed: keyList,
      qualifiers: phrases,
      schema: z.array(z.looseObject({ aspect: z.string() })),
    }),
  ),
})

export async function reportPaths(patterns: string[]): Promise<string[]> {
  const found = patterns.map(async (pattern) => {
    if (!isGlob(pattern) || !isDynamicPattern(pattern)) return [pattern]
    const paths = await glob(pattern, { dot: true })
    if (paths.length === 0) throw new Error(`No file matches ${pattern} in merge-reports.`)
    return paths.sort()
  })
  return (await Promise.all(found)).flat()
}

async function readReport(path: string): Promise<Report> {
  const bytes = await readFile(path).catch(({ code }) =>
    Promise.reject(new Error(`The report ${path} cannot be read (${code}).`)),
  )
  try {
    // Unlike readFile, TextDecoder drops a byte order mark.
    return storedReport.parse(JSON.parse(new TextDecoder().decode(bytes))) as unknown as Report
  } catch {
    throw new Error(`${path} is not a whole JSON report that this release of rowgate can read.`)
  }
}

/** Reports without the `slice` field name their slice in a qualifier alone. They give no id, and may list fewer runs. */
function withSlice(table: TableResult, { source, target }: Report, options: Options): TableResult {
  const phrase = table.qualifiers.find((one) => /^slice \d+\/\d+$/.test(one))
  if (table.slice || !phrase) return table
  const [number, count] = (phrase.match(/\d+/g) as string[]).map(Number) as [number, number]
  const scope = table.qualifiers.filter((one) => /^(where|source|target|with|wall|schema|checksums)/.test(one))
  const settings = { tables: `${source} ${target} ${table.targetName}`, options: JSON.stringify([table.key, scope]) }
  const runs = { missing: table.missing.runs, extra: table.extra.runs, changed: table.changed.runs }
  const keyKinds = Object.values(runs).some(Boolean) ? ['number' as const] : undefined
  return { ...table, slice: { index: number - 1, count, settings, maxListed: options['max-listed'], runs, keyKinds } }
}

function addUp(same: TableResult[]): TableResult {
  const [first] = same as [TableResult]
  const failed = same.find(({ result }) => result === 'error')
  if (failed) return failed
  if (same.every(({ slice }) => slice)) return addSlices(same as Sliced[])
  return same.length === 1
    ? first
    : uncounted(first.name, 'error', { error: 'it is in more than one report, and not as slices of one run.' })
}

/** Fills in `merged` from the reports at the paths. */
export async function mergeReports(paths: string[], options: Options, merged: Report): Promise<void> {
  const reports: Report[] = []
  for (const path of paths) reports.push(await readReport(path))
  const distinct = (pick: (report: Report) => string | string[] | undefined): string[] => [
    ...new Set(reports.flatMap((report) => pick(report) ?? [])),
  ]

  const tables = reports.flatMap((report) => report.tables.map((table) => withSlice(table, report, options)))
  merged.tables = [...groupBy(tables, ({ name, targetName }) => JSON.stringify([name, targetName])).values()]
    .map(addUp)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
  for (const side of SIDES) merged[side] = distinct((report) => report[side]).join(', ') || undefined
  merged.qualifiers = distinct(({ qualifiers }) => qualifiers)
  merged.notes = distinct(({ notes }) => notes)
  merged.resumedFrom = distinct(({ resumedFrom }) => resumedFrom).sort()[0]
  merged.seconds = Math.max(...reports.map(({ seconds }) => seconds))
  const [command, ...others] = distinct((report) => report.command?.replace(/ --slice \d+\/\d+(?= |$)/, ''))
  if (others.length === 0) merged.command = command

  const failed = reports.findIndex(({ error, tables }) => error || tables.length === 0)
  if (failed >= 0) throw new Error(`${paths[failed]}: ${reports[failed]?.error ?? 'it holds no table.'}`)
  const absent = options.table?.find((pattern) => matching(pattern, merged.tables, ({ name }) => name).length === 0)
  if (absent)
    throw new Error(`No report holds the table ${absent}. Check that its job has run, and has uploaded its report.`)
}
