import { DIFFERENCE_KINDS, type DifferenceKind, isSuccess, type Report, type TableResult } from '../model/result.js'
import { clipped, literal, unwrapped } from './characters.js'
import { code, firstOf, joined, type Line, line, type Span } from './document.js'
import { counted, grouped, sum, utcMinute } from './figures.js'

const MOST_QUALIFIERS = 8
const LONGEST_IN_A_SENTENCE = 200

type Totals = Record<DifferenceKind | 'sourceRows' | 'targetRows', number | null>

/** Sums over the tables in which each figure was counted, and `null` where it was counted in none. */
export function totalsOf(tables: TableResult[]): Totals {
  const total = (pick: (table: TableResult) => number | null): number | null => {
    const counts = tables.map(pick).filter((count) => count !== null)
    return counts.length > 0 ? sum(counts) : null
  }
  return {
    sourceRows: total((table) => table.sourceRows),
    targetRows: total((table) => table.targetRows),
    missing: total((table) => table.missing.count),
    extra: total((table) => table.extra.count),
    changed: total((table) => table.changed.count),
  }
}

export function differingKeys(table: TableResult): number {
  return sum(DIFFERENCE_KINDS.map((kind) => table[kind].count ?? 0))
}

/** Errors, then tables that one side lacks, then the most differing keys. */
export function failingTables(report: Report): TableResult[] {
  const rank = (table: TableResult): number => (table.result === 'error' ? 2 : table.onlyIn ? 1 : 0)
  return report.tables
    .filter((table) => !isSuccess(table.result))
    .sort((a, b) => rank(b) - rank(a) || differingKeys(b) - differingKeys(a))
}

export function soleTable({ tables }: Report): TableResult | undefined {
  return tables.length === 1 ? tables[0] : undefined
}

export const name = (text: string): Span => code(literal(text))

export function tableName(table: TableResult): Line {
  return joined([name(table.name), table.targetName ? name(table.targetName) : ''], ' → ')
}

function keyCounts(tables: TableResult[]): Line {
  const totals = totalsOf(tables)
  return joined(DIFFERENCE_KINDS.map((kind) => (totals[kind] ? line`${totals[kind]} ${kind}` : '')))
}

/** What counts of keys do not show. */
export function otherFindings({ result, onlyIn, segments, schema }: TableResult): Line {
  if (result === 'error') return line`could not be compared`
  const schemaDrift = schema.filter((difference) => !difference.allowed).length
  return joined([
    onlyIn ? `only in the ${onlyIn}` : '',
    segments?.differing ? line`checksums differ in ${segments.differing} of ${counted(segments.total, 'segment')}` : '',
    schemaDrift ? counted(schemaDrift, 'schema difference') : '',
  ])
}

export function findings(table: TableResult): Line {
  return joined([keyCounts([table]), otherFindings(table)])
}

function matchHeadline(report: Report): Line {
  const { tables } = report
  const only = soleTable(report)
  const subject = only
    ? line`${tableName(only)} has`
    : tables.length === 2
      ? line`both tables have`
      : line`all ${tables.length} tables have`
  const withRows = tables.filter((table) => table.sourceRows !== null).length
  if (withRows === 0) return line`Match: ${subject} the same schema on both sides`
  if (withRows < tables.length) return line`Match: ${withRows} of ${tables.length} tables by rows, the rest by schema`
  return line`Match: ${subject} the same ${counted(totalsOf(tables).sourceRows ?? 0, 'row')} on both sides`
}

function resultHeadline(report: Report): Line {
  const { tables } = report
  const only = soleTable(report)
  if (report.result === 'saved') {
    return line`Fingerprint saved for ${only ? tableName(only) : counted(tables.length, 'table')}`
  }
  if (report.result === 'match') return matchHeadline(report)

  const errors = tables.filter((table) => table.result === 'error').length
  const drifts = tables.filter((table) => table.result === 'drift').length
  if (report.result === 'drift') {
    const subject = only ? tableName(only) : line`${drifts} of ${tables.length} tables`
    return joined([line`Drift in ${subject}`, only ? findings(only) : keyCounts(tables)], ': ')
  }
  if (errors === 0) return line`Error: ${tables.length === 0 ? 'nothing was compared' : 'the run did not finish'}`
  if (only) return line`Error: ${tableName(only)} could not be compared`
  return joined([line`Error in ${errors} of ${tables.length} tables`, drifts ? line`drift in ${drifts}` : ''])
}

/** A resumed run's verdict rests partly on rows that were read earlier, so the headline says when. */
export function headline(report: Report): Line {
  const resumed = report.resumedFrom ? line` (resumed from a run of ${code(utcMinute(report.resumedFrom))})` : ''
  return line`${resultHeadline(report)}${resumed}`
}

/** All that limits a table's verdict. */
export function scopeOf({ qualifiers, schema }: TableResult): string[] {
  return schema.some(({ allowed }) => allowed) ? [...qualifiers, 'extra columns allowed'] : qualifiers
}

const qualifier = (text: string): Span => code(unwrapped(text))

export function qualifierList(qualifiers: string[]): Line {
  return firstOf(qualifiers.map(qualifier), MOST_QUALIFIERS)
}

/** Every qualifier of the run and of its tables, because the rows of matching tables may be folded away. */
export function runQualifiers({ qualifiers, tables }: Report): Line {
  const uses = grouped(tables.flatMap((table) => scopeOf(table).map((text) => [text, table] as const)))
  const ofTables = uses.map(([text, { length }]) =>
    length < tables.length ? line`${qualifier(text)} (${counted(length, 'table')})` : qualifier(text),
  )
  return firstOf([...qualifiers.map(qualifier), ...ofTables], MOST_QUALIFIERS)
}

/** One table's verdict as a sentence that stands alone. An annotation is cut at 4,096 characters, so filters yield. */
export function tableVerdict(table: TableResult): Line {
  const qualifiers = scopeOf(table).map((text) => clipped(text, LONGEST_IN_A_SENTENCE))
  const scope = qualifiers.length > 0 ? line` (${qualifierList(qualifiers)})` : ''
  return line`${tableName(table)}${scope}: ${table.error ?? findings(table)}`
}
