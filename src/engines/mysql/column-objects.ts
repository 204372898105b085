// The properties of columns: defaults, generated values, collations and counters.
import type { ObjectSort, SchemaObject } from '../../model/schema-objects.js'
import type { Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { type Counted, readCounters } from './counters.js'
import { definitionTerms } from './definitions.js'
import { dialect, qualified } from './dialect.js'
import { type Fields, type ObjectsOf, readView, type Server } from './information-schema.js'

type ColumnFields = Fields<'name' | 'value' | 'extra' | 'expression' | 'collation'>

const NEXT_VALUE = /^nextval\((`(?:[^`]|``)*`\.`(?:[^`]|``)*`)\)$/

/** MariaDB gives a default as SQL. MySQL gives a constant without its quotes. */
function defaultOf({ value, extra }: ColumnFields, server: Server): string | undefined {
  if (value === null || (server.isMariaDb && value === 'NULL')) return undefined
  if (server.isMariaDb) return value
  return extra?.includes('DEFAULT_GENERATED') ? server.expression(value) : dialect.text(value)
}

/** One spelling for what the two servers print differently: the present time, and a number. */
const plain = (sql: string): string =>
  sql.replace(/^(?:current_timestamp|now)(?:\(\)|(\(\d\)))?$/i, 'current_timestamp$1').replace(/^'(-?[\d.]+)'$/, '$1')

/** information_schema cuts bytes at the first zero, and has `?` for a character such as an emoji. */
const mayBeGarbled = ({ value, extra, collation }: ColumnFields): boolean =>
  !!value && !extra?.includes('DEFAULT_GENERATED') && (collation ? value.includes('?') : value.startsWith('0x'))

/** The CREATE statements of the few tables whose defaults may be garbled. MariaDB's are garbled too. */
async function readStatements(query: Query, tables: Table[]): Promise<Map<Table, string>> {
  const statements = new Map<Table, string>()
  for (const table of tables) {
    const [row] = await query(`show create table ${qualified(table)}`)
    statements.set(table, row?.[1] ?? '')
  }
  return statements
}

function exactDefault(row: ColumnFields, statement = ''): string | undefined {
  if (!mayBeGarbled(row)) return undefined
  const line = statement.split('\n').find((one) => one.startsWith(`  ${dialect.name(row.name as string)} `))
  return / DEFAULT (0x\w+|'(?:[^'\\]|\\.|'')*')/.exec(line ?? '')?.[1]
}

function objectsOf(row: ColumnFields, server: Server, statement?: string): SchemaObject[] {
  const column = row.name as string
  const object = (sort: ObjectSort, keyword: string, sql?: string | null): SchemaObject[] => {
    if (sql === undefined || sql === null) return []
    const terms = [keyword, ...(NEXT_VALUE.test(sql) ? ['nextval'] : definitionTerms(plain(sql)))]
    return [{ sort, name: column, column, shown: `${keyword} ${sql}`.trim(), terms }]
  }
  const [, storage] = /(VIRTUAL|STORED) GENERATED/.exec(row.extra ?? '') ?? []
  return [
    ...object('default', 'DEFAULT', exactDefault(row, statement) ?? defaultOf(row, server)),
    ...object('generated column', `${storage} AS`, storage && server.expression(row.expression ?? '')),
    ...object('on update', 'ON UPDATE', /on update ([^\s,]+)/i.exec(row.extra ?? '')?.[1]),
    ...object('identity', 'AUTO_INCREMENT', row.extra?.includes('auto_increment') ? '' : undefined),
    ...object('collation', 'COLLATE', row.collation),
  ]
}

function countedIn(table: Table, { name, value, extra }: ColumnFields): Counted[] {
  const sequence = NEXT_VALUE.exec(value ?? '')?.[1]
  const isInteger = table.columns.some((column) => column.name === name && column.type.kind === 'integer')
  const isCounted = isInteger && !table.fault && (sequence || extra?.includes('auto_increment'))
  return isCounted ? [{ ...table, column: name as string, sequence }] : []
}

export async function columnObjects(query: Query, tables: Table[], server: Server): Promise<ObjectsOf> {
  const rowsOf = await readView(query, tables, {
    view: 'columns',
    fields: {
      name: 'column_name',
      value: 'column_default',
      extra: 'extra',
      expression: 'generation_expression',
      collation: 'collation_name',
    },
  })
  const counted = new Map(tables.map((table) => [table, rowsOf(table).flatMap((row) => countedIn(table, row))]))
  const counters = await readCounters(query, [...counted.values()].flat())
  const garbled = tables.filter((table) => !server.isMariaDb && !table.fault && rowsOf(table).some(mayBeGarbled))
  const statements = await readStatements(query, garbled)
  return (table) => {
    // The key that MySQL adds by itself is not among the table's columns.
    const known = new Set(table.columns.map(({ name }) => name))
    const objects = rowsOf(table).flatMap((row) =>
      known.has(row.name as string) ? objectsOf(row, server, statements.get(table)) : [],
    )
    return objects.map((object) => {
      const one = counted.get(table)?.find(({ column }) => column === object.column)
      return one && object.sort === (one.sequence ? 'default' : 'identity')
        ? { ...object, ...counters.get(one) }
        : object
    })
  }
}
