// Columns that are not read as they are stored: as a user's expression, or with a default for NULL.
import type { Computed, Table } from '../../model/table.js'
import { enclosed } from './conditions.js'
import type { Catalog, Dialect, Query } from './engine.js'

/** Reads no row. */
export async function describeExpression(
  { dialect, catalog }: { dialect: Dialect; catalog: Catalog },
  query: Query,
  table: Table,
  expression: string,
): Promise<Computed> {
  const sql = enclosed(expression)
  // A condition can hold no aggregate, window or set of rows, so the server refuses all but one value for each row.
  await query(`select 1 ${dialect.from(table, { keyRanges: [], others: [`${sql} is null`] })} limit 0`)
  return catalog.computed(query, table, sql)
}

/** One row, whose column `x` is a NULL of the expression's type. */
export const typedNull = (dialect: Dialect, table: Table, sql: string): string =>
  `(select 1) one left join (select ${sql} as x ${dialect.from(table, { keyRanges: [], others: [] })} limit 0) typed on true`

/** The dialect in which the name of such a column stands for its expression. Filters still see the stored column. */
export function readingExpressions(dialect: Dialect, { columns }: Table): Dialect {
  const expressions = new Map(columns.map(({ name, expression }) => [name, expression?.sql]))
  return { ...dialect, name: (identifier) => expressions.get(identifier) ?? dialect.name(identifier) }
}

/** The dialect that heeds `Form.ifNull`. */
export const fillingNulls = (dialect: Dialect): Dialect => ({
  ...dialect,
  canonical(value, type, form) {
    const text = dialect.canonical(value, type, form)
    return form.ifNull === undefined ? text : `coalesce(${text}, ${dialect.text(form.ifNull)})`
  },
})
