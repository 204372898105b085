import type { Computed, Table, TableName } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { dialect, MERGING_ENGINES, qualified } from './dialect.js'
import { READS_UNNAMED_TABLES } from './policies.js'
import { holdsJson, isNullable, unquote, valueType } from './types.js'

export async function computed(query: Query, table: Table, sql: string): Promise<Computed> {
  if (/\b(arrayJoin|unnest)\W*\(/i.test(sql)) throw new Error('arrayJoin would repeat some rows and drop others.')
  // An alias holds for the whole query, so the column of that name would go unread.
  const formatted = String(await query(`select formatQuerySingleLine(${dialect.text(`select ${sql}`)})`))
  const aliases = [...formatted.matchAll(/ AS (`(?:[^`\\]|\\.)*`|\w+)/g)].map(([, alias]) => unquote(alias as string))
  const hidden = table.columns.find(({ name }) => aliases.includes(name))
  if (hidden) throw new Error(`its alias would hide the column "${hidden.name}". Remove the alias, or rename it.`)
  const [first] = await query<[string, string]>(`describe (select ${sql} as rowgate_value from ${qualified(table)})`)
  // Versions that take a correlated subquery still refuse it within an aggregate, which is where it will stand.
  await query(`explain select max(ignore(${sql})) from ${qualified(table)}`)
  const spelled = first?.[1] as string
  const type = valueType(spelled)
  if (holdsJson(type)) throw new Error("the account's settings decide how JSON prints. Wrap it in toJSONString.")
  return { type, nullable: isNullable(spelled), sql }
}

/** The tables that an expression reads besides its own row. */
export async function lookedUp(query: Query, table: Table, sql: string): Promise<TableName[]> {
  if (READS_UNNAMED_TABLES.test(sql))
    throw new Error('a table function could hide rows from it. Name the table itself.')
  const tree = await query<[string]>(`explain query tree select ${sql} from ${qualified(table)}`)
  const names = tree.flatMap(([step]) => /\bTABLE id: .*table_name: (.*?)(, final: .*)?$/.exec(step)?.[1] ?? [])
  // The query's own table is among them once.
  const own = names.indexOf(`${table.schema}.${table.name}`)
  if (own >= 0) names.splice(own, 1)
  if (names.length === 0) return []
  const found = await query<[string, string]>(
    `select database, name from system.tables where concat(database, '.', name) in (${names.map(dialect.text)})`,
  )
  return found.map(([schema, name]) => ({ schema, name, inDefaultSchema: false, derived: false }))
}

/** FINAL after a table's name does not reach a subquery. Only the setting does. */
export async function refuseUnfaithful(query: Query, tables: Table[]): Promise<void> {
  for (const { name, fault, storage = '' } of tables) {
    if (fault) throw new Error(`it reads ${name}, and ${fault}`)
    if (MERGING_ENGINES.test(storage) && String(await query("select toUInt8(getSetting('final'))")) !== '1') {
      throw new Error(
        `it reads ${name}, whose replaced rows a readonly=1 account would see. Set final=1 in its profile, or use readonly=2.`,
      )
    }
  }
}
