import { type Config, optionsFor } from '../config/config.js'
import type { Options } from '../config/options.js'
import { didYouMean } from '../model/errors.js'
import type { Sides } from '../model/sides.js'
import type { Table, TableName } from '../model/table.js'
import { type Listed, Listing, type Stored } from './listing.js'
import { isGlob, matching, pairNames } from './names.js'

/** What one result is about. A side has several tables where it is sharded, and none where it lacks the table. */
export interface TablePair<T extends TableName = Table> {
  name: string
  targetName: string
  tables: Sides<Stored<T>[]>
  options: Options
  /** The labels of a side's shards that show no such table. */
  lacking?: Sides<string[]>
}

type Pair = TablePair<TableName>

const TEMPLATE = '{table}'

export function selectTables(config: Config, listed: Sides<Listed[]>): Pair[] {
  const { table: patterns = [], 'exclude-table': exclusions = [] } = config.options
  const [sources, targets] = [new Listing(listed.source), new Listing(listed.target)]
  const sides = { source: sources.namedAfter(targets, patterns), target: targets.namedAfter(sources, patterns) }
  refuseUnmatched(config, sides)

  // Excluded tables are paired too, so that their counterparts are not taken for tables of the target alone.
  const all = distinct(withTargets(fromSource(config, sides.source), sides))
  const excluded = sides.source.meant(exclusions)
  const servesAsTarget = placesOf(all.flatMap(({ tables }) => tables.target))
  const isWanted = ({ tables }: Pair): boolean => {
    // Within one database, `*` also finds the targets themselves.
    const isOnlyTarget = tables.target.length === 0 && tables.source.every((one) => servesAsTarget.has(placeOf(one)))
    return !isOnlyTarget && !tables.source.some((one) => excluded.has(one))
  }
  const pairs = [...joinShards(all.filter(isWanted), patterns), ...fromTarget(config, sides, all)]
  if (pairs.length === 0) throw new Error('exclude-table leaves no table to compare.')
  if (pairs.length > 1 && (sides.source.isFile || sides.target.isFile)) {
    throw new Error(`A file holds one table, but ${pairs.length} are selected. Name one in table.`)
  }
  return pairs.sort((a, b) => (a.name < b.name ? -1 : 1))
}

// Two connections to one database list its tables as different objects.
const placeOf = ({ store, table }: Listed): string => JSON.stringify([store.label, table.schema, table.name])
const placesOf = (tables: Listed[]): Set<string> => new Set(tables.map(placeOf))
const isFixed = (template?: string): boolean => template !== undefined && !template.includes(TEMPLATE)

/** A template renames the table and keeps its schema, unless it names a schema itself. */
function renamed(name: string, template = TEMPLATE, bare = name.slice(name.indexOf('.') + 1)): string {
  if (isFixed(template)) return template
  const schema = template.includes('.') ? '' : name.slice(0, name.length - bare.length)
  return schema + template.replaceAll(TEMPLATE, () => bare)
}

function refuseUnmatched({ options, tables }: Config, { source, target }: Sides<Listing>): void {
  const template = options['target-table']
  const isMatched = (pattern: string): boolean =>
    source.isFile && !target.isFile
      ? target.select(renamed(pattern, template)).size > 0
      : source.select(pattern).size > 0 ||
        (!target.isFile && !isFixed(template) && target.select(renamed(pattern, template)).size > 0)
  const both = new Listing([...source.tables, ...target.tables].filter(({ store }) => !store.nameless))
  const pattern =
    options.table?.find((one) => !isMatched(one)) ??
    tables.map(([one]) => one).find((one) => source.meant([one]).size + target.meant([one]).size === 0 && one !== '*')
  if (pattern === undefined) return

  const hint =
    both.tables.length === 0
      ? " Neither side shows any: check the database in each URL, the schema and the account's grants."
      : isGlob(pattern)
        ? ' Globs leave out views and partitions.'
        : didYouMean(pattern, [...both.names.keys()])
  throw new Error(`No table matches "${pattern}".${hint}`)
}

function fromSource({ options, tables: perTable }: Config, source: Listing): Pair[] {
  // A table's own name beats a glob.
  const layers = perTable
    .toSorted(([a], [b]) => Number(isGlob(b)) - Number(isGlob(a)))
    .map(([pattern, own]) => ({ pattern, own, meant: source.meant([pattern]) }))
  const selected = (options.table ?? []).flatMap((pattern) => [...source.select(pattern)])
  return selected.map(([name, tables]) => {
    const first = tables[0] as Listed
    const applying = layers.filter(
      ({ pattern, meant }) => meant.has(first) || (isGlob(pattern) && matching(pattern, [name], String).length > 0),
    )
    const own = optionsFor(
      options,
      applying.map((layer) => layer.own),
    )
    const targetName = renamed(name, own['target-table'], first.table.name)
    return { name, targetName, options: own, tables: { source: tables, target: [] } }
  })
}

/** Two patterns may lead to the same pair. With schemas that differ, they may also give one source two targets. */
function distinct(pairs: Pair[]): Pair[] {
  const seen = new Set<string>()
  return pairs.filter(({ tables }) => {
    const id = [...tables.source, ...tables.target].map(placeOf).join()
    return !seen.has(id) && seen.add(id)
  })
}

function withTargets(pairs: Pair[], { source, target }: Sides<Listing>): Pair[] {
  const { names } = target
  // With all the source's names at hand, "Orders" cannot take the counterpart of an unselected "orders".
  const counterparts = pairNames(
    [...pairs.map(({ targetName }) => targetName), ...source.names.keys()],
    [...names.keys()],
  )
  const targetsOf = ({ targetName, options }: Pair): Listed[] => {
    if (target.isFile) return target.tables
    if (isFixed(options['target-table'])) return [...target.select(targetName).values()].flat()
    return names.get(counterparts.get(targetName) ?? '') ?? []
  }
  return pairs.map((pair) => ({ ...pair, tables: { ...pair.tables, target: targetsOf(pair) } }))
}

/** Source tables that go to one target name are its shards. */
function joinShards(pairs: Pair[], patterns: string[]): Pair[] {
  return [...new Set(pairs.map(({ targetName }) => targetName))].map((targetName) => {
    const shards = pairs.filter((pair) => pair.targetName === targetName)
    const first = shards[0] as Pair
    if (shards.length === 1) return first
    const spelled = ({ options }: Pair): string =>
      JSON.stringify(options, (_, value) => (typeof value === 'bigint' ? String(value) : value))
    if (shards.some((shard) => spelled(shard) !== spelled(first)))
      throw new Error(`The shards of ${targetName} must all have the same options.`)
    const names = shards.map(({ name }) => name)
    const glob = patterns.find((pattern) => isGlob(pattern) && matching(pattern, names, String).length === names.length)
    return {
      ...first,
      name: glob ?? names.join(', '),
      tables: { ...first.tables, source: shards.flatMap(({ tables }) => tables.source) },
    }
  })
}

/** What the patterns select in the target besides the counterparts of the source's tables. */
function fromTarget({ options, tables: perTable }: Config, { source, target }: Sides<Listing>, paired: Pair[]): Pair[] {
  const { table: patterns = [], 'exclude-table': exclusions = [], 'target-table': template } = options
  if (target.isFile) return []
  const open = patterns.filter((pattern) => isGlob(pattern) || source.select(pattern).size === 0)
  // A glob's own template says what else in the target belongs to it.
  const searches = open.flatMap((pattern) =>
    [template, ...perTable.flatMap(([one, own]) => (one === pattern && own['target-table']) || [])]
      .filter((one) => !isFixed(one))
      .map((one) => ({ pattern, template: one })),
  )
  const templates = [...new Set([undefined, ...searches.map((search) => search.template)])]
  const excluded = target.meant(exclusions.flatMap((pattern) => templates.map((one) => renamed(pattern, one))))
  const taken = placesOf([...paired.flatMap(({ tables }) => [...tables.source, ...tables.target]), ...excluded])
  const pairs: Pair[] = []
  const views = template ? undefined : new Listing(source.tables.filter(({ table }) => table.derived)).names
  for (const [name, tables] of searches.flatMap((one) => [...target.select(renamed(one.pattern, one.template))])) {
    const place = placeOf(tables[0] as Listed)
    if (!taken.has(place))
      pairs.push({ name, targetName: name, options, tables: { source: views?.get(name) ?? [], target: tables } })
    taken.add(place)
  }
  return pairs
}
