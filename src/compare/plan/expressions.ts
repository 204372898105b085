// `source-expr` and `target-expr`. The server gives each expression a type, and from there it is a column.
import { messageOf, OutageError, retrying } from '../../model/errors.js'
import { onBothSides, SIDES, type SideName } from '../../model/sides.js'
import type { Column, Computed, Table } from '../../model/table.js'
import type { Stored } from '../select/listing.js'
import { isGlob, matching, unquoted } from '../select/names.js'
import type { TablePair } from '../select/selection.js'
import { columnsOf } from './column-names.js'
import { columnsNamed } from './columns.js'

/** Stands for an expression that was refused, in a table whose fault says why. */
const REFUSED: Computed = { type: { kind: 'text', name: 'text', base: 'text' }, nullable: true, sql: 'null' }

/** The side's own name for the column that an entry replaces or supplies. None, where it means nothing in this table. */
function columnFor(name: string, side: SideName, pair: TablePair): string | undefined {
  const { options, tables } = pair
  const isAmong = (names: string[] = []): boolean => matching(name, names.map(unquoted), String).length > 0
  const [own] = matching(name, tables[side][0]?.table.columns ?? [], (column) => column.name)
  if (own) return own.name
  if (isAmong(options['column-map']?.map((names) => names[SIDES.indexOf(side)] as string))) return unquoted(name)
  const [match] = columnsNamed(name, columnsOf(pair))
  if (match) return match[side]?.name ?? match.name
  const isOnBothSides = SIDES.every((one) => isAmong(options[`${one}-expr`]?.map(([column]) => column)))
  return isOnBothSides ? unquoted(name) : undefined
}

function expressionsOf(pair: TablePair, side: SideName): Map<string, string> {
  const expressions = new Map<string, string>()
  for (const [name, sql] of pair.options[`${side}-expr`] ?? []) {
    if (isGlob(name)) throw new Error(`${side}-expr takes the name of one column, and ${name} is a glob.`)
    const column = columnFor(name, side, pair)
    if (column === undefined) continue
    if (expressions.has(column)) throw new Error(`${side}-expr has two expressions for "${column}" of ${pair.name}.`)
    expressions.set(column, sql)
  }
  return expressions
}

/** The table, of which no index or order of storage serves these columns any more. */
export function unindexed(table: Table, names: string[]): Table {
  const isAmong = (name?: string): boolean => names.includes(name as string)
  return {
    ...table,
    columns: table.columns.map((one) => (isAmong(one.name) ? { ...one, sorting: undefined, mayLoseRows: false } : one)),
    indexed: table.indexed.filter((name) => !isAmong(name)),
    storedBy: isAmong(table.storedBy) ? undefined : table.storedBy,
    quick: isAmong(table.primaryKey[0]) ? undefined : table.quick,
  }
}

async function computedTable(
  { store, table }: Stored,
  side: SideName,
  expressions: Map<string, string>,
  signal: AbortSignal,
): Promise<Table> {
  const columns = new Map<string, Column>(table.columns.map((column) => [column.name, column]))
  const faults: string[] = []
  for (const [name, given] of expressions) {
    const { sql, ...computed } = await retrying(signal, async () => {
      if (store.computed) return store.computed(table, given)
      throw new Error('a file cannot run SQL. Give the other side an expression instead.')
    }).catch((error) => {
      if (error instanceof OutageError || signal.aborted) throw error
      faults.push(`${side}-expr for "${name}" is refused: ${messageOf(error)}`)
      return REFUSED
    })
    const stored = columns.get(name)
    columns.set(name, { name, writer: stored?.writer, ...computed, expression: { given, sql, stored } })
  }
  const fault = table.fault ?? (faults.join('\n') || undefined)
  return unindexed({ ...table, columns: [...columns.values()], fault }, [...expressions.keys()])
}

export async function withExpressions(pair: TablePair, signal: AbortSignal): Promise<TablePair> {
  const tables = await onBothSides(async (side) => {
    const expressions = expressionsOf(pair, side)
    if (expressions.size === 0) return pair.tables[side]
    return Promise.all(
      pair.tables[side].map(async (one) => ({ ...one, table: await computedTable(one, side, expressions, signal) })),
    )
  })
  return { ...pair, tables }
}
