import type { Computed, Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { dialect, qualified } from './dialect.js'
import { holdsJson, isNullable, unquote, valueType } from './types.js'

export async function computed(query: Query, table: Table, sql: string): Promise<Computed> {
  if (/\b(arrayJoin|unnest)\W*\(/i.test(sql)) throw new Error('arrayJoin would repeat some rows and drop others.')
  // An alias holds for the whole query, so the column of that name would go unread.
  const formatted = String(await query(`select formatQuerySingleLine(${dialect.text(`select ${sql}`)})`))
  const aliases = [...formatted.matchAll(/ AS (`(?:[^`\\]|\\.)*`|\w+)/g)].map(([, alias]) => unquote(alias as string))
  const hidden = table.columns.find(({ name }) => aliases.includes(name))
  if (hidden) throw new Error(`its alias would hide the column "${hidden.name}". Remove the alias, or rename it.`)
  const [first] = await query<[string, string]>(`describe (select ${sql} as rowgate_value from ${qualified(table)})`)
  const spelled = first?.[1] as string
  const type = valueType(spelled)
  if (holdsJson(type)) throw new Error("the account's settings decide how JSON prints. Wrap it in toJSONString.")
  return { type, nullable: isNullable(spelled), sql }
}
