import { isDeepStrictEqual } from 'node:util'
import { type Config, optionsFor } from '../../config/config.js'
import type { Options } from '../../config/options.js'
import { didYouMean } from '../../model/errors.js'
import { groupBy } from '../../model/groups.js'
import { eachSide, SIDES, type Sides } from '../../model/sides.js'
import type { Table, TableName } from '../../model/table.js'
import type { Pairing } from '../plan/references.js'
import { type Listed, Listing, placeOf, type Stored } from './listing.js'
import { globCovers, isGlob, isOneName, pairNames, renamed } from './names.js'

/** What one result is about. A side has several tables where it is sharded, and none where it lacks the table. */
export interface TablePair<T extends TableName = Table> {
  name: string
  targetName: string
  tables: Sides<Stored<T>[]>
  options: Options
  /** The labels of a side's shards that show no such table. */
  lacking?: Sides<string[]>
  /** Set where its objects are compared: how the whole run pairs the tables that they may refer to. */
  pairing?: Pairing
}

type Pair = TablePair<TableName>

export const idOfPair = ({ name, targetName }: Pair): string => JSON.stringify([name, targetName])

/** A repair cannot write to a view, and the views of shards do not add up. A file's one table is seldom a view's. */
function takesViews({ table: patterns = [], 'repair-sql': repair }: Options, listed: Sides<Listed[]>): boolean {
  if (repair || SIDES.some((side) => new Set(listed[side].map(({ store }) => store)).size > 1)) return false
  const all = [...listed.source, ...listed.target]
  if (!all.some(({ store }) => store.nameless)) return true
  const database = new Listing(
    all.filter(({ store }) => !store.nameless),
    false,
  )
  return patterns.every((pattern) => database.select(pattern).size === 0)
}

export function selectTables(config: Config, listed: Sides<Listed[]>): Pair[] {
  const { table: patterns = [], 'exclude-table': exclusions = [] } = config.options
  const withViews = takesViews(config.options, listed)
  const { source: sources, target: targets } = eachSide((side) => new Listing(listed[side], withViews))
  const sides = { source: sources.namedAfter(targets, patterns), target: targets.namedAfter(sources, patterns) }
  refuseUnmatched(config, sides)

  // Excluded tables are paired too, so that their counterparts are not taken for tables of the target alone.
  const paired = distinct(withTargets(fromSource(config, sides.source), sides))
  const excluded = sides.source.meant(exclusions)
  const wanted = withoutTargetsAsSources(paired).filter(({ tables }) => !tables.source.some((one) => excluded.has(one)))
  const pairs = [...joinShards(wanted, patterns), ...fromTarget(config, sides, paired)]
  if (pairs.length === 0) throw new Error('exclude-table leaves no table to compare.')
  if (pairs.length > 1 && (sides.source.isFile || sides.target.isFile)) {
    throw new Error(`A file holds one table, but ${pairs.length} are selected. Name one in table.`)
  }
  return pairs.sort((a, b) => (a.name < b.name ? -1 : 1))
}

const placesOf = (tables: Listed[]): Set<string> => new Set(tables.map(placeOf))

function refuseUnmatched({ options, tables: perTable }: Config, { source, target }: Sides<Listing>): void {
  const template = options['target-table']
  const isInTarget = (pattern: string): boolean =>
    target.select(renamed(pattern, template, source.defaultSchema)).size > 0
  const selectsAny = (pattern: string): boolean => {
    if (target.isFile) return source.select(pattern).size > 0
    if (source.isFile) return isInTarget(pattern)
    return source.select(pattern).size > 0 || (!isOneName(template) && isInTarget(pattern))
  }
  const meansAny = (pattern: string): boolean => source.meant([pattern]).size + target.meant([pattern]).size > 0
  const unmatched =
    options.table?.find((pattern) => !selectsAny(pattern)) ??
    perTable.map(([pattern]) => pattern).find((pattern) => !meansAny(pattern) && pattern !== '*')
  if (unmatched === undefined) return
  throw new Error(`No table matches "${unmatched}".${hintFor(unmatched, [...source.tables, ...target.tables])}`)
}

function hintFor(pattern: string, listed: Listed[]): string {
  const { names } = new Listing(listed.filter(({ store }) => !store.nameless))
  if (names.size === 0) {
    return " Neither side shows any: check the database in each URL, the schema and the account's grants."
  }
  return isGlob(pattern)
    ? ' Globs leave out partitions, and views for a repair or from shards.'
    : didYouMean(pattern, [...names.keys()])
}

/** Each selected table of the source with its own options, and no target yet. */
function fromSource({ options, tables: perTable }: Config, source: Listing): Pair[] {
  const globs = perTable
    .filter(([pattern]) => isGlob(pattern))
    .map(([pattern, own]) => ({ pattern, own, meant: source.meant([pattern]) }))
  const named = groupBy(
    perTable.flatMap(([pattern, own]) =>
      isGlob(pattern) ? [] : [...source.meant([pattern])].map((table) => ({ table, own })),
    ),
    ({ table }) => table,
  )
  return (options.table ?? []).flatMap((selecting) =>
    [...source.select(selecting)].flatMap(([name, tables]) => {
      const first = tables[0] as Listed
      const covering = globs.filter(({ pattern, meant }) => meant.has(first) || globCovers(pattern, [name]))
      // A table's own name beats a glob.
      const own = optionsFor(
        options,
        [...covering, ...(named.get(first) ?? [])].map((layer) => layer.own),
      )
      const gathersShards = isOneName(own['target-table']) && isGlob(selecting) && !named.has(first)
      if (first.table.isView && gathersShards) return []
      const targetName = renamed(name, own['target-table'], first.table.schema, first.table.name)
      return [{ name, targetName, options: own, tables: { source: tables, target: [] } }]
    }),
  )
}

function withTargets(pairs: Pair[], { source, target }: Sides<Listing>): Pair[] {
  const { names } = target
  // With all the source's names at hand, "Orders" cannot take the counterpart of an unselected "orders".
  const sought = [...pairs.map(({ targetName }) => targetName), ...source.names.keys()]
  const counterparts = pairNames(sought, [...names.keys()])
  const targetsOf = ({ targetName, options }: Pair): Listed[] => {
    if (target.isFile) return target.tables
    if (isOneName(options['target-table'])) return [...target.select(targetName, false).values()].flat()
    return names.get(counterparts.get(targetName) ?? '') ?? []
  }
  return pairs.map((pair) => ({ ...pair, tables: { ...pair.tables, target: targetsOf(pair) } }))
}

/** Two patterns may lead to the same pair. With schemas that differ, they may also give one source two targets. */
function distinct(pairs: Pair[]): Pair[] {
  const seen = new Set<string>()
  return pairs.filter(({ tables }) => {
    const id = [...tables.source, ...tables.target].map(placeOf).join()
    return !seen.has(id) && seen.add(id)
  })
}

/** Within one database, `*` also finds the targets themselves. */
function withoutTargetsAsSources(pairs: Pair[]): Pair[] {
  const targets = placesOf(pairs.flatMap(({ tables }) => tables.target))
  return pairs.filter(
    ({ tables }) => tables.target.length > 0 || tables.source.some((one) => !targets.has(placeOf(one))),
  )
}

/** Source tables that go to one target name are its shards. */
function joinShards(pairs: Pair[], patterns: string[]): Pair[] {
  return [...groupBy(pairs, ({ targetName }) => targetName)].map(([targetName, shards]) => {
    const first = shards[0] as Pair
    if (shards.length === 1) return first
    if (shards.some(({ options }) => !isDeepStrictEqual(options, first.options))) {
      throw new Error(`The shards of ${targetName} must all have the same options.`)
    }
    const names = shards.map(({ name }) => name)
    return {
      ...first,
      name: patterns.find((pattern) => globCovers(pattern, names)) ?? names.join(', '),
      tables: { ...first.tables, source: shards.flatMap(({ tables }) => tables.source) },
    }
  })
}

/** What the patterns select in the target besides the counterparts of the source's tables. */
function fromTarget({ options, tables: perTable }: Config, { source, target }: Sides<Listing>, paired: Pair[]): Pair[] {
  const { table: patterns = [], 'exclude-table': exclusions = [], 'target-table': template } = options
  if (target.isFile) return []
  // A glob's own template says what else in the target belongs to it.
  const ownOptions = new Map(perTable)
  const templatesOf = (pattern: string): (string | undefined)[] =>
    [template, ownOptions.get(pattern)?.['target-table'] ?? template].filter((one) => !isOneName(one))
  const open = patterns.filter((pattern) => isGlob(pattern) || source.select(pattern).size === 0)
  const searches = [
    ...new Set(
      open.flatMap((pattern) => templatesOf(pattern).map((one) => renamed(pattern, one, source.defaultSchema))),
    ),
  ]
  const templates = [...new Set([undefined, ...open.flatMap(templatesOf)])]
  const excluded = target.meant(
    exclusions.flatMap((pattern) => templates.map((one) => renamed(pattern, one, source.defaultSchema))),
  )
  const taken = placesOf([...paired.flatMap(({ tables }) => [...tables.source, ...tables.target]), ...excluded])
  // What a glob passes over in the source may still be the counterpart of a table of the target.
  const passedOver = new Listing(template ? [] : source.tables.filter(({ table }) => table.derived || table.isView))
    .names

  const pairs: Pair[] = []
  for (const [name, tables] of searches.flatMap((pattern) => [...target.select(pattern)])) {
    const place = placeOf(tables[0] as Listed)
    if (taken.has(place)) continue
    taken.add(place)
    pairs.push({ name, targetName: name, options, tables: { source: passedOver.get(name) ?? [], target: tables } })
  }
  return pairs
}
