import { checkColumnNames, matchColumns } from '../compare/plan/columns.js'
import { shapesOf } from '../compare/plan/plan.js'
import { retrying } from '../compare/retry.js'
import type { Stored } from '../compare/select/listing.js'
import { selectTables, type TablePair } from '../compare/select/selection.js'
import type { Config } from '../config/config.js'
import { inContext } from '../model/errors.js'
import type { Store } from '../model/reader.js'
import { eachSide, SIDES, type SideName, type Sides } from '../model/sides.js'
import type { Table } from '../model/table.js'

/** Finds the selected tables and reads their catalogs, in a few queries for each store however many there are. */
export async function discoverTables(
  config: Config,
  stores: Sides<Store[]>,
  signal: AbortSignal,
): Promise<TablePair[]> {
  // One side's failure need not wait for the other, which may be a server that is slow to refuse.
  async function fromEachStore<T>(read: (store: Store, side: SideName) => Promise<T[]>): Promise<Sides<T[]>> {
    const ofSide = (side: SideName): Promise<T[][]> =>
      Promise.all(stores[side].map((store) => retrying(signal, () => read(store, side)))).catch((error) =>
        Promise.reject(inContext(side, error)),
      )
    const [source = [], target = []] = await Promise.all(SIDES.map(ofSide))
    return { source: source.flat(), target: target.flat() }
  }

  const layers = [config.options, ...config.tables.map(([, options]) => options)]
  const names = [...(config.options.table ?? []), ...layers.map((options) => options['target-table'])]
  const everySchema = names.some((name) => name?.includes('.'))
  const listings = await fromEachStore(async (store) =>
    (await store.tables(everySchema)).map((table) => ({ store, table })),
  )
  const selected = selectTables(config, listings)

  const descriptions = await fromEachStore(async (store, side) => {
    const listed = selected.flatMap(({ tables }) => tables[side]).filter((one) => one.store === store)
    const tables = await store.describe(listed.map(({ table }) => table))
    return listed.map((one, index) => [one, { store, table: tables[index] as Table }] as const)
  })
  const described = new Map([...descriptions.source, ...descriptions.target])
  const pairs = selected.map((pair) => ({
    ...pair,
    tables: eachSide((side) => pair.tables[side].map((one) => described.get(one) as Stored)),
    lacking: eachSide((side) =>
      stores[side].filter((store) => !pair.tables[side].some((one) => one.store === store)).map(({ label }) => label),
    ),
  }))

  checkColumnNames(
    pairs.map((pair) => {
      const { source, target } = shapesOf(pair)
      return {
        columns: matchColumns({ source: source ?? target, target: target ?? source }, pair.options),
        options: pair.options,
      }
    }),
  )
  return pairs
}
