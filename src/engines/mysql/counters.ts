// Where AUTO_INCREMENT counters and MariaDB's sequences stand against the columns that they fill.
import type { Counter, SchemaObject } from '../../model/schema-objects.js'
import type { TableName } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { causeOf, findFaults } from '../sql/faults.js'
import { dialect, qualified } from './dialect.js'
import { readView } from './information-schema.js'

/** A column that a counter fills. `sequence` is set, and quoted, where that is one of MariaDB's. */
export interface Counted extends TableName {
  column: string
  sequence?: string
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
export async function readCounters(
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
