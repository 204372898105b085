// What an account is not shown. Neither system.grants nor system.row_policies is open to an ordinary one.
import { messageOf, PassingError } from '../../model/errors.js'
import type { TableName } from '../../model/table.js'
import type { Catalog, Query } from '../sql/engine.js'
import { dialect } from './dialect.js'

type Fault = [table: TableName, cause: string]

const POLICY_STEP = /^[\s│├└─]*(Row level filter|Filter \(.*Row-level security filter)/
const ROW_POLICY = 'a row policy applies to it, which could hide rows. Use an account that sees every row.'

const qualified = ({ schema, name }: TableName): string => `${dialect.name(schema)}.${dialect.name(name)}`

function causeOf(error: unknown): string {
  if (error instanceof PassingError) throw error
  return messageOf(error)
}

/** system.columns leaves out the columns that the account has no grant for. DESCRIBE fails on them. */
function hiddenColumns(query: Query, name: TableName): Promise<Fault[]> {
  return query(`describe table ${qualified(name)}`).then(
    () => [],
    (error) => [[name, causeOf(error)]],
  )
}

/** Looks at one plan for all the tables, and then by halves. */
async function faultsInPlan(query: Query, names: TableName[], columns: string): Promise<Fault[]> {
  const selects = names.map((name) => `select ${columns} from ${qualified(name)}`)
  const cause = await query<[string]>(`explain actions = 1 ${selects.join(' union all ')}`).then(
    (plan) => plan.some(([step]) => POLICY_STEP.test(step)) && ROW_POLICY,
    causeOf,
  )
  if (!cause) return []
  if (names.length === 1) return names.map((name) => [name, cause])
  const halves = [names.slice(0, names.length / 2), names.slice(names.length / 2)]
  return (await Promise.all(halves.map((half) => faultsInPlan(query, half, columns)))).flat()
}

/** The same catalog, with a fault on each table that may have hidden rows or columns. */
export function withAccessChecks(catalog: Catalog): Catalog {
  return {
    ...catalog,
    async describe(query, names) {
      const tables = await catalog.describe(query, names)
      // One query clears the tables that can be read whole. Of the rest, a column may yet be excluded.
      const suspects = (await faultsInPlan(query, tables, 'ignore(*)')).map(([table]) => table)
      const checks = suspects.flatMap((table) => [faultsInPlan(query, [table], '1'), hiddenColumns(query, table)])
      const faults = new Map((await Promise.all(checks)).flat())
      return tables.map((table) => ({ ...table, fault: table.fault ?? faults.get(table) }))
    },
  }
}
