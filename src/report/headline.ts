import type { Report, TableResult, Verdict } from '../model/result.js'
import { code, joined, type Line, line } from './document.js'
import { counted, sum, utcMinute } from './figures.js'
import { findings, keyCounts, soleTable, tableName, totalsOf } from './verdict.js'

function nounFor(tables: TableResult[]): string {
  if (tables.every((table) => table.isView)) return 'views'
  return tables.some((table) => table.isView) ? 'tables and views' : 'tables'
}

const withResult = ({ tables }: Report, verdict: Verdict): TableResult[] =>
  tables.filter((table) => table.result === verdict)

function matchHeadline(report: Report): Line {
  const { tables } = report
  const only = soleTable(report)
  const noun = nounFor(tables)
  const isPair = tables.length === 2 && tables[0]?.isView === tables[1]?.isView
  const subject = only ? tableName(only) : line`${isPair ? 'both' : line`all ${tables.length}`} ${noun}`
  const [has, is] = only ? ['has', 'is'] : ['have', 'are']
  const { sourceRows, missing } = totalsOf(tables)
  if (sourceRows === null) return line`Match: ${subject} ${has} the same schema on both sides`
  const rows = counted(sourceRows, 'row')
  if (missing) return line`Match: the target holds a subset of ${subject}, with ${missing} of ${rows} missing (allowed)`
  const withRows = tables.filter((table) => table.sourceRows !== null).length
  if (withRows < tables.length) return line`Match: ${withRows} of ${tables.length} ${noun} by rows, the rest by schema`
  if (sourceRows === 0) return line`Match: ${subject} ${is} empty on both sides`
  return line`Match: ${subject} ${has} the same ${rows} on both sides`
}

/** The tables that have the run's own verdict, and what differs in them. */
function changeIn(report: Report): Line {
  const only = soleTable(report)
  if (only) return joined([tableName(only), findings(only)], ': ')
  const { tables } = report
  const differing = withResult(report, report.result)
  const inSchema = differing.flatMap(({ schema }) => schema.filter(({ allowed }) => !allowed)).length
  const oneSided = differing.filter((table) => table.onlyIn).length
  const found = joined([
    keyCounts(differing),
    inSchema > 0 ? counted(inSchema, 'schema difference') : '',
    oneSided > 0 ? line`${oneSided} on one side only` : '',
  ])
  return joined([line`${differing.length} of ${tables.length} ${nounFor(tables)}`, found], ': ')
}

function errorHeadline(report: Report): Line {
  const { tables } = report
  const only = soleTable(report)
  const errors = withResult(report, 'error').length
  const drifts = withResult(report, 'drift').length
  if (errors === 0) return line`Error: ${tables.length === 0 ? 'nothing was compared' : 'the run did not finish'}`
  if (only) return line`Error: ${tableName(only)} could not be compared`
  return joined([
    line`Error in ${errors} of ${tables.length} ${nounFor(tables)}`,
    drifts ? line`drift in ${drifts}` : '',
  ])
}

function savedHeadline(report: Report): Line {
  const only = soleTable(report)
  return line`Fingerprint saved for ${only ? tableName(only) : line`${report.tables.length} ${nounFor(report.tables)}`}`
}

const HEADLINES: Record<Verdict, (report: Report) => Line> = {
  saved: savedHeadline,
  match: matchHeadline,
  accepted: (report) => line`Accepted drift in ${changeIn(report)}`,
  drift: (report) => line`Drift in ${changeIn(report)}`,
  error: errorHeadline,
}

/** A resumed run's verdict rests partly on rows that were read earlier, so the headline says when. */
export function headline(report: Report): Line {
  const resumed = report.resumedFrom ? line` (resumed from a run of ${code(utcMinute(report.resumedFrom))})` : ''
  return line`${HEADLINES[report.result](report)}${resumed}`
}

/** How many tables, views and schema objects were compared. Empty for plain tables, which the headline counts. */
export function coverage({ tables }: Report): Line {
  const compared = tables.filter(({ result, onlyIn }) => result !== 'error' && result !== 'saved' && !onlyIn)
  const views = compared.filter((table) => table.isView).length
  const objects = compared.flatMap((table) => table.schemaObjects ?? [])
  if (views === 0 && objects.length === 0) return []
  return joined([
    views < compared.length ? counted(compared.length - views, 'table') : '',
    views > 0 ? counted(views, 'view') : '',
    objects.length > 0 ? counted(sum(objects), 'schema object') : '',
  ])
}
