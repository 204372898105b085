// Reads each view of information_schema once, for all the tables. Joins among them would take quadratic time.
import { groupBy } from '../../model/groups.js'
import type { SchemaObject } from '../../model/schema-objects.js'
import type { Table, TableName } from '../../model/table.js'
import type { Query, Row } from '../sql/engine.js'
import { dialect } from './dialect.js'

export type ObjectsOf = (table: Table) => SchemaObject[]

/** What sets MySQL's information_schema apart from MariaDB's. */
export interface Server {
  isMariaDb: boolean
  /** The SQL of an expression, from the form in which it is listed. */
  expression(listed: string): string
}

export async function readServer(query: Query): Promise<Server> {
  const [row] = await query('select version()')
  const isMariaDb = !!row?.[0]?.includes('MariaDB')
  // MySQL puts one more backslash before each quote and backslash.
  return { isMariaDb, expression: (listed) => (isMariaDb ? listed : listed.replace(/\\(['\\])/g, '$1')) }
}

interface CatalogView {
  view: string
  schema?: string
  table?: string
  rest?: string
}

export type Fields<Field extends string> = Record<Field, string | null>

/** MariaDB turns a list such as ('t', 'T') into a lookup of its first name, unless there is another name in it. */
function list(names: string[]): string {
  const distinct = [...new Set(names)]
  return (distinct.length > 1 ? [...distinct, ''] : distinct).map(dialect.text).join()
}

type Named = Pick<TableName, 'schema' | 'name'>

/** Returns the rows of each name, with the values of `columns` in order. */
export async function readRows<Result extends Row>(
  query: Query,
  names: Named[],
  { view, columns, schema = 'table_schema', table = 'table_name', rest = '' }: CatalogView & { columns: string },
): Promise<(name: Named) => Result[]> {
  if (names.length === 0) return () => []
  const rows = await query(`
    select ${schema}, ${table}, ${columns} from information_schema.${view}
    where ${schema} in (${list(names.map((name) => name.schema))}) and ${table} in (${list(names.map(({ name }) => name))}) ${rest}`)
  const byName = groupBy(rows, (row) => JSON.stringify(row.slice(0, 2)))
  return ({ schema, name }) => (byName.get(JSON.stringify([schema, name])) ?? []).map((row) => row.slice(2) as Result)
}

/** The same with named fields. `fields` has the SQL for each. */
export async function readView<Field extends string>(
  query: Query,
  names: Named[],
  { fields, ...view }: CatalogView & { fields: Record<Field, string> },
): Promise<(name: Named) => Fields<Field>[]> {
  const rowsOf = await readRows(query, names, { ...view, columns: Object.values(fields).join() })
  return (name) =>
    rowsOf(name).map(
      (row) => Object.fromEntries(Object.keys(fields).map((field, at) => [field, row[at]])) as Fields<Field>,
    )
}
