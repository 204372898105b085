// Reads each view of information_schema once, for all the tables. Joins among them would take quadratic time.
import { groupBy } from '../../model/groups.js'
import type { SchemaObject } from '../../model/schema-objects.js'
import type { Table, TableName } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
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

interface CatalogView<Field extends string> {
  view: string
  /** The SQL for each field. */
  fields: Record<Field, string>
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

/** Returns the rows of each name. */
export async function readView<Field extends string>(
  query: Query,
  names: Pick<TableName, 'schema' | 'name'>[],
  { view, fields, schema = 'table_schema', table = 'table_name', rest = '' }: CatalogView<Field>,
): Promise<(name: Pick<TableName, 'schema' | 'name'>) => Fields<Field>[]> {
  if (names.length === 0) return () => []
  const rows = await query(`
    select ${schema}, ${table}, ${Object.values(fields)} from information_schema.${view}
    where ${schema} in (${list(names.map((name) => name.schema))}) and ${table} in (${list(names.map(({ name }) => name))}) ${rest}`)
  const byName = groupBy(rows, (row) => JSON.stringify(row.slice(0, 2)))
  return ({ schema, name }) =>
    (byName.get(JSON.stringify([schema, name])) ?? []).map(
      (row) => Object.fromEntries(Object.keys(fields).map((field, place) => [field, row[place + 2]])) as Fields<Field>,
    )
}
