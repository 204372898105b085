// What the catalogs say of the selected tables, in a few queries for each store however many tables there are.
import { checkColumnNames, scopedOptions, scopeOf } from '../compare/plan/column-names.js'
import { withExpressions } from '../compare/plan/expressions.js'
import type { Pairing } from '../compare/plan/references.js'
import { comparesObjects, pairingOf, schemaNotes } from '../compare/plan/schema.js'
import type { Listed, Stored } from '../compare/select/listing.js'
import { selectTables, type TablePair } from '../compare/select/selection.js'
import { viewsLeftOut, withoutUncopiedViews } from '../compare/select/views.js'
import type { Config } from '../config/config.js'
import { inContext, retrying } from '../model/errors.js'
import { groupBy } from '../model/groups.js'
import { eachSide, SIDES, type SideName, type Sides } from '../model/sides.js'
import type { Store } from '../model/store.js'
import type { Table, TableName } from '../model/table.js'

/** One side's failure need not wait for the other, which may be a server that is slow to refuse. */
async function fromEachStore<T>(
  stores: Sides<Store[]>,
  signal: AbortSignal,
  read: (store: Store, side: SideName) => Promise<T[]>,
): Promise<Sides<T[]>> {
  const ofSide = (side: SideName): Promise<T[][]> =>
    Promise.all(stores[side].map((store) => retrying(signal, () => read(store, side)))).catch((error) =>
      Promise.reject(inContext(side, error)),
    )
  const [source = [], target = []] = await Promise.all(SIDES.map(ofSide))
  return { source: source.flat(), target: target.flat() }
}

export interface Discovery {
  pairs: TablePair[]
  /** See `Report`. */
  qualifiers: string[]
  notes: string[]
}

export async function discoverTables(config: Config, stores: Sides<Store[]>, signal: AbortSignal): Promise<Discovery> {
  const layers = [config.options, ...config.tables.map(([, options]) => options)]
  const names = [...(config.options.table ?? []), ...layers.map((options) => options['target-table'])]
  const everySchema = names.some((name) => name?.includes('.'))
  const listings = await fromEachStore(stores, signal, async (store) =>
    (await store.tables(everySchema)).map((table) => ({ store, table })),
  )
  const selected = selectTables(config, listings).map((pair) => {
    const lacks = (side: SideName): Store[] =>
      stores[side].filter((store) => !pair.tables[side].some((one) => one.store === store))
    return { ...pair, lacking: eachSide((side) => lacks(side).map(({ label }) => label)) }
  })
  const all = await described(selected, signal)
  const kept = withoutUncopiedViews(
    all,
    config.options,
    eachSide((side) => stores[side][0]?.engine),
  )
  const views = viewsLeftOut(config.options, listings, all, kept)
  if (kept.length === 0) throw new Error(`Only views match, and the other side has none of them: ${views.join(', ')}.`)

  const scope = scopeOf(kept)
  const pairs = await Promise.all(
    kept.map((pair) => withExpressions({ ...pair, options: scopedOptions(pair, scope) }, signal)),
  )
  checkColumnNames(
    pairs,
    kept.map(({ options }) => options),
    scope,
  )
  return {
    pairs: await withObjects(pairs, pairingOf(pairs), signal),
    qualifiers: views.length > 0 ? [`without ${views.length === 1 ? 'view' : 'views'} ${views.join(', ')}`] : [],
    notes: schemaNotes(pairs),
  }
}

/** Adds the indexes, constraints and other objects of the tables whose schema is compared. */
async function withObjects(
  pairs: TablePair[],
  pairing: Pairing | undefined,
  signal: AbortSignal,
): Promise<TablePair[]> {
  const wanted = new Set(pairs.filter(comparesObjects))
  const stored = eachSide((side) =>
    groupBy(
      [...wanted].flatMap(({ tables }) => tables[side]),
      ({ store }) => store,
    ),
  )
  await fromEachStore(
    eachSide((side) => [...stored[side].keys()]),
    signal,
    async (store, side) => {
      const own = stored[side].get(store) ?? []
      const objects = (await store.objects?.(own.map(({ table }) => table))) ?? []
      for (const [index, one] of own.entries()) one.objects = objects[index]
      return []
    },
  )
  return pairs.map((pair) => (wanted.has(pair) ? { ...pair, pairing } : pair))
}

async function described(pairs: TablePair<TableName>[], signal: AbortSignal): Promise<TablePair[]> {
  const listed = eachSide((side) => pairs.flatMap(({ tables }) => tables[side]))
  const hasCheckpoint = pairs.some(({ options }) => options.checkpoint)
  const stores = eachSide((side) => [...new Set(listed[side].map(({ store }) => store))])
  const descriptions = await fromEachStore(stores, signal, async (store, side) => {
    const own = listed[side].filter((one) => one.store === store)
    const tables = await store.describe(own.map(({ table }) => table))
    // A file's version says all that there is to say of it.
    const incarnations = hasCheckpoint ? ((await store.incarnations?.(tables)) ?? tables.map(() => store.version)) : []
    return tables.map((table, index): [Listed, Stored] => [
      own[index] as Listed,
      { store, table, incarnation: incarnations[index] },
    ])
  })
  const stored = new Map([...descriptions.source, ...descriptions.target])
  return pairs.map((pair) => ({
    ...pair,
    tables: eachSide((side) => withoutChildren(pair.tables[side].map((one) => stored.get(one) as Stored))),
  }))
}

/** A parent shows its children's rows, which would count twice if both were shards. */
function withoutChildren(shards: Stored[]): Stored[] {
  const children = new Set(shards.flatMap(({ table }) => table.contains ?? []))
  return shards.filter(({ table }) => !children.has(table.identity))
}

/** Reads the catalogs again, and returns the new description of each pair that has changed in what a plan rests on. */
export async function altered(pairs: TablePair[], signal: AbortSignal): Promise<TablePair[]> {
  const definitionOf = ({ columns, primaryKey, sortingKey, storage, fault }: Table): unknown[] => [
    columns.map(({ name, type, nullable, expression }) => [name, type, nullable, expression]),
    [primaryKey, sortingKey, storage, fault],
  ]
  const definitionsOf = ({ tables }: TablePair): string =>
    JSON.stringify(SIDES.map((side) => tables[side].map(({ table }) => definitionOf(table))))
  const now = await Promise.all((await described(pairs, signal)).map((pair) => withExpressions(pair, signal)))
  const changed = now.filter((pair, index) => definitionsOf(pair) !== definitionsOf(pairs[index] as TablePair))
  return withObjects(changed, changed.find(({ pairing }) => pairing)?.pairing, signal)
}
