// Row policies, as query plans show them. system.row_policies is closed to an ordinary account.
import type { Table, TableName } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { causeOf, type Fault, findFaults } from '../sql/faults.js'
import { dialect, qualified } from './dialect.js'
import { splitArguments, unquote } from './types.js'

/** Versions word a policy's step differently. But in the plan of a query with no condition, any filter is one. */
const ANY_FILTER = /^[\s│├└─]*(Filter(?! column| \((WHERE|HAVING)\))\b|Prewhere |Row level filter)/
/** A view may have conditions of its own. */
const NAMED_POLICY = /^[\s│├└─]*(Row level filter|Filter \(.*Row-level security filter)/
const REMOTE_STEP = /^[\s│├└─]*ReadFrom\w*Remote/
const NAME = '(`(?:[^`\\\\]|\\\\.)*`|\\w+)'
/** The server stores a view's query with the database before each table. */
const QUALIFIED_NAME = new RegExp(`${NAME}\\.${NAME}`, 'g')
export const READS_UNNAMED_TABLES = /\b(remote|remoteSecure|cluster|clusterAllReplicas|merge)\(/i

export const ROW_POLICY = 'a row policy applies to it, which could hide rows. Use an account that sees every row.'
const UNSEEN_SHARDS =
  'it reads from other servers, which did not show whether a row policy hides rows there. ' +
  "That takes ClickHouse 25.1 or later. Otherwise give each shard's URL, and compare the tables that it stands for."

/** ClickPipes advises a policy that hides the rows which this column marks as deleted. */
export const CLICKPIPES_MARKER = '_peerdb_is_deleted'
const CONDITION = /filter column: +(.*?)(?: \(removed\))?$/i
const MARKER = `(__table1\\.)?${CLICKPIPES_MARKER}`
const IS_LIVE = new RegExp(`^(${MARKER} = 0|equals\\(${MARKER}, 0(_UInt8)?\\))$`)
const BEFORE_FINAL =
  'its row policy is applied before FINAL, which brings deleted rows back. ' +
  "Set apply_row_policy_after_final=1 in the account's profile, or exempt the account from the policy."

type Definition = [schema: string, name: string, engine: string, engineFull: string, select: string]

const isAmong = (names: Pick<TableName, 'schema' | 'name'>[]): string =>
  `(database, name) in (${names.map(({ schema, name }) => `(${dialect.text(schema)}, ${dialect.text(name)})`)})`

const definitions = (query: Query, condition: string): Promise<Definition[]> =>
  query(`select database, name, engine, engine_full, as_select from system.tables where ${condition}`)

/** A condition on system.tables for the tables that this one reads. */
function sourcesOf([, , engine, engineFull, select]: Definition): string | undefined {
  const parameters = splitArguments(/^\w+\((.*?)\)(?: SETTINGS .*)?$/s.exec(engineFull)?.[1] ?? '')
  if (engine === 'Distributed') return `database = ${parameters[1]} and name = ${parameters[2]}`
  if (engine === 'Merge') {
    const [database = '', table] = parameters
    const pattern = /^REGEXP\((.*)\)$/is.exec(database)?.[1]
    return table && `${pattern ? `match(database, ${pattern})` : `database = ${database}`} and match(name, ${table})`
  }
  const names = [...select.matchAll(QUALIFIED_NAME)].map(([, schema = '', name = '']) => ({
    schema: unquote(schema),
    name: unquote(name),
  }))
  return engine === 'View' && names.length > 0 ? isAmong(names) : undefined
}

/** Unoptimized, so that no policy is merged with a view's condition. */
async function causeInPlan(query: Query, from: string[], policyStep: RegExp): Promise<string | undefined> {
  const selects = from.map((table) => `select 1 from ${table}`).join(' union all ')
  const explain = async (more = ''): Promise<string[]> =>
    (await query<[string]>(`explain actions = 1, optimize = 0${more} ${selects}`)).map(([step]) => step)
  const hasPolicy = (plan: string[]): boolean => plan.some((step) => policyStep.test(step))
  const plan = await explain()
  if (hasPolicy(plan)) return ROW_POLICY
  if (!plan.some((step) => REMOTE_STEP.test(step))) return undefined
  return explain(', distributed = 1').then(
    (whole) => (hasPolicy(whole) ? ROW_POLICY : undefined),
    (error) => `${UNSEEN_SHARDS} The server said: ${causeOf(error)}`,
  )
}

/** Checks each table that it reads too, since a plan leaves out subqueries, and in some versions a Merge's tables. */
async function causeBehind(query: Query, table: Table): Promise<string | undefined> {
  const reached = await definitions(query, isAmong([table]))
  for (const definition of reached) {
    const [schema, name, engine, , select] = definition
    const isFollowed = engine === 'Merge' || (engine === 'View' && !READS_UNNAMED_TABLES.test(select))
    const from = qualified({ ...table, schema, name })
    const cause = await causeInPlan(query, [from], isFollowed ? NAMED_POLICY : ANY_FILTER).catch((error) => {
      // A view may read, with its definer's rights, a table that the account may not.
      if (definition === reached[0] || !/Not enough privileges/.test(causeOf(error))) throw error
      return undefined
    })
    if (cause) return cause
    const sources = sourcesOf(definition)
    const found = sources ? await definitions(query, sources) : []
    reached.push(...found.filter((one) => !reached.some((known) => known[0] === one[0] && known[1] === one[1])))
  }
  return undefined
}

/** What still bars a table that has a row policy. Nothing does where that hides only rows which are marked as deleted. */
export async function causeInPolicy(query: Query, table: Table): Promise<string | undefined> {
  const marker = table.columns.find(({ name }) => name === CLICKPIPES_MARKER)
  if (!marker || marker.nullable || !table.storage?.endsWith('ReplacingMergeTree')) return ROW_POLICY
  const plan = (
    await query<[string]>(`explain actions = 1, optimize = 0 select 1 from ${qualified(table)} final`)
  ).flat()
  const conditions = plan.flatMap((step) => CONDITION.exec(step)?.[1] ?? [])
  if (conditions.length === 0 || !conditions.every((condition) => IS_LIVE.test(condition))) return ROW_POLICY
  // Older versions filter in a step of its own, which follows FINAL.
  if (!plan.some((step) => /Row level filter|Prewhere/.test(step))) return undefined
  const isAfter = await query("select value from system.settings where name = 'apply_row_policy_after_final'")
  return String(isAfter) === '1' ? undefined : BEFORE_FINAL
}

export async function policyFaults(query: Query, tables: Table[]): Promise<Fault[]> {
  const indirect = tables.filter(({ storage }) => ['View', 'Merge', 'Distributed'].includes(storage ?? ''))
  const direct = tables.filter((table) => !indirect.includes(table))
  const faults = await Promise.all([
    direct.length > 0
      ? findFaults(direct, (some) => causeInPlan(query, some.map(qualified), ANY_FILTER).catch(causeOf))
      : [],
    ...indirect.map((table) => findFaults([table], () => causeBehind(query, table).catch(causeOf))),
  ])
  return faults.flat()
}
