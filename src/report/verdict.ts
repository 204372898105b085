import { DIFFERENCE_KINDS, type DifferenceKind, type Report, type TableResult, VERDICTS } from '../model/result.js'
import type { SideName } from '../model/sides.js'
import { clipped, unwrapped } from './characters.js'
import { code, firstOf, joined, type Line, line, type Span } from './document.js'
import { counted, grouped, sum } from './figures.js'
import { schemaFindings } from './schema.js'
import { name } from './values.js'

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

/** Accepted drift passes, but is shown as fully as any other. */
export const needsReview = ({ result }: Report | TableResult): boolean => result !== 'match' && result !== 'saved'

/** The keys of one kind that are drift, accepted or not. */
export function driftIn(table: TableResult, kind: DifferenceKind): number {
  return table[kind].allowed ? 0 : (table[kind].count ?? 0)
}

export function differingKeys(table: TableResult): number {
  return sum(DIFFERENCE_KINDS.map((kind) => driftIn(table, kind)))
}

/** The side that has no rows while the other has some. */
function emptySide({ sourceRows, targetRows }: TableResult): SideName | undefined {
  if (sourceRows === 0 && targetRows) return 'source'
  return targetRows === 0 && sourceRows ? 'target' : undefined
}

/** How much of a table differs, from 0 to 1. One that a side lacks gets 2, to come before all others. */
function differingShare(table: TableResult): number {
  if (table.onlyIn) return 2
  if (emptySide(table)) return 1
  if (table.segments?.differing) return table.segments.differing / table.segments.total
  return differingKeys(table) / Math.max((table.sourceRows ?? 0) + driftIn(table, 'extra'), 1)
}

/** Errors, then drift, then accepted changes; and of each, first the tables of which most differs. */
export function tablesToReview(report: Report): TableResult[] {
  return report.tables
    .filter(needsReview)
    .sort(
      (a, b) =>
        VERDICTS.indexOf(b.result) - VERDICTS.indexOf(a.result) ||
        differingShare(b) - differingShare(a) ||
        differingKeys(b) - differingKeys(a),
    )
}

export function soleTable({ tables }: Report): TableResult | undefined {
  return tables.length === 1 ? tables[0] : undefined
}

export function tableName(table: TableResult): Line {
  return joined([name(table.name), table.targetName ? name(table.targetName) : ''], ' → ')
}

export function keyCounts(tables: TableResult[]): Line {
  return joined(
    DIFFERENCE_KINDS.map((kind) => {
      const count = sum(tables.map((table) => driftIn(table, kind)))
      return count > 0 ? line`${count} ${kind}` : ''
    }),
  )
}

function emptiness(table: TableResult): string {
  const side = emptySide(table)
  return side ? `the ${side} is empty${table.slice ? ' in this slice' : ''}` : ''
}

/** What counts of keys do not show. */
export function otherFindings(table: TableResult): Line {
  const { result, onlyIn, isView, segments } = table
  if (result === 'error') return line`could not be compared`
  return joined([
    onlyIn ? `${isView ? 'a view ' : ''}only in the ${onlyIn}` : '',
    emptiness(table),
    segments?.differing ? line`checksums differ in ${segments.differing} of ${counted(segments.total, 'segment')}` : '',
    schemaFindings(table),
  ])
}

export function findings(table: TableResult): Line {
  return joined([keyCounts([table]), otherFindings(table)])
}

/** All that limits a table's verdict. */
export function scopeOf({ qualifiers, schema }: TableResult): string[] {
  return schema.some(({ allowed }) => allowed) ? [...qualifiers, 'extra columns allowed'] : qualifiers
}

export const isAcceptance = (qualifier: string): boolean => qualifier.startsWith('accepted as ')

const qualifier = (text: string): Span => code(unwrapped(text))

export function qualifierList(qualifiers: string[]): Line {
  return firstOf(qualifiers.map(qualifier), MOST_QUALIFIERS)
}

/** Every qualifier of the run and of its tables, because the rows of matching tables may be folded away. */
export function runQualifiers({ qualifiers, tables }: Report): Line {
  // Each table has an id of its own, and a list of them would crowd out the filters.
  const shared = (text: string): string => (tables.length > 1 && isAcceptance(text) ? 'drift accepted' : text)
  const uses = grouped(tables.flatMap((table) => scopeOf(table).map((text) => [shared(text), table] as const)))
  const ofTables = uses.map(([text, { length }]) =>
    length < tables.length ? line`${qualifier(text)} (${counted(length, 'table')})` : qualifier(text),
  )
  return firstOf([...qualifiers.map(qualifier), ...ofTables], MOST_QUALIFIERS)
}

/** A table's name and scope, to start an annotation. One is cut at 4,096 characters, so filters are cut first. */
export function scopedName(table: TableResult): Line {
  const qualifiers = scopeOf(table).map((text) => clipped(text, LONGEST_IN_A_SENTENCE))
  return line`${tableName(table)}${qualifiers.length > 0 ? line` (${qualifierList(qualifiers)})` : ''}`
}
