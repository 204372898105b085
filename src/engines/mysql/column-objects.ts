// The properties of columns: defaults, generated values, collations and counters.
import type { Counter, ObjectSort, SchemaObject } from '../../model/schema-objects.js'
import type { Table, TableName } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { causeOf, findFaults } from '../sql/faults.js'
import { definitionTerms } from './definitions.js'
import { dialect, qualified } from './dialect.js'
import { type Fields, type ObjectsOf, readView, type Server } from './information-schema.js'

type ColumnFields = Fields<'name' | 'value' | 'extra' | 'expression' | 'collation'>

/** A column that a counter fills. `sequence` is set, and quoted, where that is one of MariaDB's. */
interface Counted extends TableName {
  column: string
  sequence?: string
}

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

function objectsOf(row: ColumnFields, server: Server): SchemaObject[] {
  const column = row.name as string
  const object = (sort: ObjectSort, keyword: string, sql?: string | null): SchemaObject[] => {
    if (sql === undefined || sql === null) return []
    const terms = [keyword, ...(NEXT_VALUE.test(sql) ? ['nextval'] : definitionTerms(plain(sql)))]
    return [{ sort, name: column, column, shown: `${keyword} ${sql}`.trim(), terms }]
  }
  const [, storage] = /(VIRTUAL|STORED) GENERATED/.exec(row.extra ?? '') ?? []
  return [
    ...object('default', 'DEFAULT', defaultOf(row, server)),
    ...object('generated column', `${storage} AS`, storage && server.expression(row.expression ?? '')),
    ...object('on update', 'ON UPDATE', /on update ([^\s,]+)/i.exec(row.extra ?? '')?.[1]),
    ...object('identity', 'AUTO_INCREMENT', row.extra?.includes('auto_increment') ? '' : undefined),
    ...object('collation', 'COLLATE', row.collation),
  ]
}

function countedIn(table: Table, { name, value, extra }: ColumnFields): Counted[] {
  const sequence = NEXT_VALUE.exec(value ?? '')?.[1]
  const isInteger = table.columns.some((column) => column.name === name && column.type.kind === 'integer')
  const isCounted = isInteger && table.storage && !table.fault && (sequence || extra?.includes('auto_increment'))
  return isCounted ? [{ ...table, column: name as string, sequence }] : []
}

/** One value for each, in one statement. */
async function readEach(
  query: Query,
  all: Counted[],
  sql: (one: Counted) => string,
): Promise<Map<Counted, string | null>> {
  const selects = all.map((one, place) => `select ${place}, cast((${sql(one)}) as char)`)
  const rows = all.length > 0 ? await query<[string, string | null]>(selects.join(' union all ')) : []
  return new Map(rows.map(([place, value]) => [all[Number(place)] as Counted, value]))
}

/** Rows are read before counters, so that an insert in between cannot make a counter look behind. */
async function readCounters(
  query: Query,
  all: Counted[],
): Promise<Map<Counted, Pick<SchemaObject, 'counter' | 'fault'>>> {
  const highest = await readEach(query, all, (one) => `select max(${dialect.name(one.column)}) from ${qualified(one)}`)
  const tableOf = await readView(query, all, { view: 'tables', fields: { next: 'auto_increment' } })
  const readSequences = (some: Counted[]): Promise<Map<Counted, string | null>> =>
    readEach(query, some, ({ sequence }) => `select next_not_cached_value from ${sequence} where increment >= 0`)
  const sequenced = all.filter(({ sequence }) => sequence)
  const hidden = new Map(
    await findFaults(sequenced, (some) => readSequences(some as Counted[]).then(() => undefined, causeOf)),
  )
  const sequences = await readSequences(sequenced.filter((one) => !hidden.has(one)))

  return new Map(
    all.map((one) => {
      if (hidden.has(one)) {
        return [one, { fault: `its sequence cannot be checked. The account needs GRANT SELECT ON ${one.sequence}.` }]
      }
      const [next, last] = [one.sequence ? sequences.get(one) : tableOf(one)[0]?.next, highest.get(one)]
      if (!next || !last) return [one, {}]
      const state: Counter['state'] = BigInt(next) <= BigInt(last) ? 'behind' : 'free'
      return [one, { counter: { name: one.sequence ?? one.column, next, state } }]
    }),
  )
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
  return (table) => {
    // The key that MySQL adds by itself is not among the table's columns.
    const known = new Set(table.columns.map(({ name }) => name))
    const objects = rowsOf(table).flatMap((row) => (known.has(row.name as string) ? objectsOf(row, server) : []))
    return objects.map((object) => {
      const one = counted.get(table)?.find(({ column }) => column === object.column)
      return one && object.sort === (one.sequence ? 'default' : 'identity')
        ? { ...object, ...counters.get(one) }
        : object
    })
  }
}
