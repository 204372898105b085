import type { Computed, Table } from '../../model/table.js'
import { typedNull } from '../sql/computed.js'
import type { Query } from '../sql/engine.js'
import { TYPES_ONLY } from './connection.js'
import { dialect } from './dialect.js'
import { valueType } from './types.js'

/** By the protocol's name for it: the type that holds every such value. All others are strings. */
const WIDEST: [RegExp, spelled: string][] = [
  [/^(TINY|SHORT|INT24|LONG|LONGLONG|YEAR|BIT)$/, 'bigint'],
  [/DECIMAL$/, 'decimal'],
  [/^(FLOAT|DOUBLE)$/, 'double'],
  [/DATE$/, 'date'],
  [/^TIME$/, 'time(6)'],
  [/^DATETIME$/, 'datetime(6)'],
  [/^TIMESTAMP$/, 'timestamp(6)'],
  [/^JSON$/, 'json'],
]

export async function computed(query: Query, table: Table, sql: string): Promise<Computed> {
  const from = `from ${typedNull(dialect, table, sql)}`
  const [[sent] = []] = await query<[string]>(`select x ${from} ${TYPES_ONLY}`)
  const widest = WIDEST.find(([pattern]) => pattern.test(sent ?? ''))?.[1]
  // A result's own character set is the session's.
  const [[charset = null] = []] = widest ? [] : await query(`select nullif(charset(x), 'binary') ${from}`)
  const spelled = widest ?? (charset ? 'longtext' : 'longblob')
  const base = spelled.replace('(6)', '')
  // The value must print as its type does: with six digits of a second, or without ZEROFILL's padding.
  const printed = spelled !== base ? `cast(${sql} as ${spelled.replace('timestamp', 'datetime')})` : sql
  return {
    type: valueType({ base, spelled, charset, characters: null, collation: null }, false),
    nullable: true,
    sql: base === 'bigint' ? `(${sql} + 0)` : printed,
  }
}
