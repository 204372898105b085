// MySQL has no function that names a type. COALESCE shows it, by what it makes of a constant beside a NULL of that type.
import { messageOf } from '../../model/errors.js'
import type { Computed, Table } from '../../model/table.js'
import { typedNull } from '../sql/computed.js'
import type { Query } from '../sql/engine.js'
import { dialect } from './dialect.js'
import { valueType } from './types.js'

/** Only an exact number changes when 1 is added to it. */
const HUGE = `1${'0'.repeat(20)}`

async function baseOf(query: Query, from: string): Promise<string> {
  const [[isRounded, withText, withNumber] = []] = await query(
    `select coalesce(x, 1) + ${HUGE} = ${HUGE}, charset(coalesce(x, '')), charset(coalesce(x, 1)) ${from}`,
  )
  if (isRounded === '0') {
    // Only an integer overflows here.
    return query(`select coalesce(x, 1) * 9223372036854775807 * 4 ${from}`).then(
      () => 'decimal',
      (error) => (/BIGINT.* out of range/.test(messageOf(error)) ? 'bigint' : Promise.reject(error)),
    )
  }
  if (withText === 'binary') return 'longblob'
  if (withNumber === 'binary') return 'double'
  // Only now, with dates, times and JSON left. Beside a bare NULL, MySQL 8.4 gives a time 31 decimals, and can crash.
  const [[withDate, withTime] = []] = await query(
    `select concat(coalesce(x, date '2001-02-03')), concat(coalesce(x, time '04:05:06')) ${from}`,
  )
  const [hasTime, hasDate] = [withDate?.includes(':'), withTime?.includes('-')]
  if (hasTime) return hasDate ? 'datetime(6)' : 'time(6)'
  return hasDate ? 'date' : 'json'
}

export async function computed(query: Query, table: Table, sql: string): Promise<Computed> {
  const from = `from ${typedNull(dialect, table, sql)}`
  const [[charset = null] = []] = await query(`select nullif(charset(x), 'binary') ${from}`)
  const spelled = charset ? 'longtext' : await baseOf(query, from)
  const base = spelled.replace('(6)', '')
  return {
    type: valueType({ base, spelled, charset, characters: null, collation: null }, false),
    nullable: true,
    // The value must print as its type does: with six digits of a second, or without ZEROFILL's padding.
    sql: spelled !== base ? `cast(${sql} as ${spelled})` : base === 'bigint' ? `(${sql} + 0)` : sql,
  }
}
