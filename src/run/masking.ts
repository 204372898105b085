import { DIFFERENCE_KINDS, type Report, type TableResult } from '../model/result.js'

const MASK = '***'

/** These hold rowgate's own words and sums, which scripts and the renderers rely on. All other text is masked. */
const FIXED_FIELDS = new Set(['result', 'onlyIn', 'keyOrigin', 'aspect', 'resumedFrom', 'terms', 'hash', 'readAt'])

/** An id holds an all-digit password only by chance, and a gap among the ids would show what the password is. */
const INTEGER = /^-?\d+$/

/** In `table@id`, the id is a hash, which holds a password only by chance and must stay whole to be pasted. */
const TABLE_OF_ENTRY = /^.*(?=@)/s

/**
 * A copy of the report with no secret in its text. Servers and proxies may quote what they were sent, and a table of
 * settings may hold the password in a key or a value.
 */
export function masked(report: Report, secrets: string[]): Report {
  // A secret that holds a shorter one must go first, or its remainder would show.
  const longestFirst = secrets.toSorted((a, b) => b.length - a.length)
  const maskText = (text: string): string =>
    INTEGER.test(text) ? text : longestFirst.reduce((rest, secret) => rest.replaceAll(secret, MASK), text)
  const holdsSecret = (text?: string | null): boolean => typeof text === 'string' && maskText(text) !== text

  // A masked query would select other rows, and SQL may spell a key's secret in a way that masking would miss.
  const withSafeQueries = (table: TableResult): TableResult => {
    const keys = DIFFERENCE_KINDS.flatMap((kind) => table[kind].keys.flat())
    return [...keys, ...Object.values(table.queries ?? {})].some(holdsSecret) ? { ...table, queries: undefined } : table
  }

  const json = JSON.stringify({ ...report, tables: report.tables.map(withSafeQueries) }, (field, value) => {
    if (typeof value !== 'string' || FIXED_FIELDS.has(field)) return value
    return field === 'accept' ? value.replace(TABLE_OF_ENTRY, maskText) : maskText(value)
  })
  return JSON.parse(json)
}
