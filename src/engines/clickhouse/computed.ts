import type { Computed, Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { qualified } from './dialect.js'
import { holdsJson, isNullable, valueType } from './types.js'

export async function computed(query: Query, table: Table, sql: string): Promise<Computed> {
  if (/\b(arrayJoin|unnest)\W*\(/i.test(sql)) throw new Error('arrayJoin would repeat some rows and drop others.')
  // An alias holds for the whole query, so the column of that name would go unread.
  const tree = (await query(`explain ast select ${sql}`)).join('\n')
  const hidden = table.columns.find(({ name }) => tree.includes(`(alias ${name})`))
  if (hidden) throw new Error(`its alias would hide the column "${hidden.name}". Remove the alias, or rename it.`)
  const [first] = await query<[string, string]>(`describe (select ${sql} as rowgate_value from ${qualified(table)})`)
  const spelled = first?.[1] as string
  const type = valueType(spelled)
  if (holdsJson(type)) throw new Error("the account's settings decide how JSON prints. Wrap it in toJSONString.")
  return { type, nullable: isNullable(spelled), sql }
}
