// What an account is not shown. Neither system.grants nor system.row_policies is open to an ordinary one.
import type { Table, TableName } from '../../model/table.js'
import type { Catalog, Query } from '../sql/engine.js'
import { causeOf, type Fault, findFaults } from '../sql/faults.js'
import { lookedUp, refuseUnfaithful } from './computed.js'
import { qualified } from './dialect.js'
import { CLICKPIPES_MARKER, causeInPolicy, policyFaults, ROW_POLICY } from './policies.js'

/** system.columns leaves out the columns that the account has no grant for. DESCRIBE fails on them. */
function hiddenColumns(query: Query, name: TableName): Promise<Fault[]> {
  return query(`describe table ${qualified(name)}`).then(
    () => [],
    (error) => [[name, causeOf(error)]],
  )
}

function faultsInPlan(query: Query, names: TableName[], columns: string): Promise<Fault[]> {
  return findFaults(names, (some) => {
    const selects = some.map((name) => `select ${columns} from ${qualified(name)}`)
    return query(`explain ${selects.join(' union all ')}`).then(() => undefined, causeOf)
  })
}

async function withFault(query: Query, table: Table, found?: string): Promise<Table> {
  if (table.fault || found !== ROW_POLICY) return { ...table, fault: table.fault ?? found }
  const fault = await causeInPolicy(query, table).catch(causeOf)
  return fault ? { ...table, fault } : { ...table, hiddenBy: CLICKPIPES_MARKER }
}

/** The same catalog, with a fault on each table that may have hidden rows or columns. */
export function withAccessChecks(catalog: Catalog): Catalog {
  return {
    ...catalog,
    async computed(query, table, sql) {
      const computed = await catalog.computed(query, table, sql)
      const others = await lookedUp(query, table, sql)
      if (others.length > 0) await refuseUnfaithful(query, await this.describe(query, others))
      return computed
    },
    async describe(query, names) {
      const tables = await catalog.describe(query, names)
      // One query clears the tables that can be read whole. Of the rest, a column may yet be excluded.
      const suspects = (await faultsInPlan(query, tables, 'ignore(*)')).map(([table]) => table)
      const checks = suspects.flatMap((table) => [faultsInPlan(query, [table], '1'), hiddenColumns(query, table)])
      const faults = new Map([...(await policyFaults(query, tables)), ...(await Promise.all(checks)).flat()])
      return Promise.all(tables.map((table) => withFault(query, table, faults.get(table))))
    },
  }
}
