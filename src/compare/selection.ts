import { type Config, optionsFor } from '../config/config.js'
import type { Options } from '../config/options.js'
import { didYouMean } from '../model/errors.js'
import type { Store } from '../model/reader.js'
import type { Sides } from '../model/sides.js'
import type { Table, TableName } from '../model/table.js'
import { isGlob, matching, pairNames } from './names.js'

export interface Stored<T extends TableName = Table> {
  store: Store
  table: T
}

/** What one result is about. A side has several tables where it is sharded, and none where it lacks the table. */
export interface TablePair<T extends TableName = Table> {
  name: string
  targetName: string
  tables: Sides<Stored<T>[]>
  options: Options
}

type Listed = Stored<TableName>

const TEMPLATE = '{table}'
const qualified = ({ table }: Listed): string => `${table.schema}.${table.name}`
const shortest = (listed: Listed): string => (listed.table.inDefaultSchema ? listed.table.name : qualified(listed))

/** The tables that a name or glob means, under the names by which it means them. Shards share a name. */
function find(pattern: string, listing: Listed[]): Map<string, Listed[]> {
  const inDefault = listing.filter(({ table }) => table.inDefaultSchema)
  const bare = matching(pattern, inDefault, ({ table }) => table.name)
  const isQualified = bare.length === 0 && pattern.includes('.')
  const found = new Map<string, Listed[]>()
  for (const listed of isQualified ? matching(pattern, listing, qualified) : bare) {
    const name = isQualified ? qualified(listed) : listed.table.name
    if (!listed.table.derived || !isGlob(pattern) || name === pattern)
      found.set(name, [...(found.get(name) ?? []), listed])
  }
  return found
}

const findAll = (patterns: string[], listing: Listed[]): Set<Listed> =>
  new Set(patterns.flatMap((pattern) => [...find(pattern, listing).values()].flat()))

/** A template renames the table and keeps its schema, unless it names a schema itself. */
function renamed(name: string, bare: string, template = TEMPLATE): string {
  if (!template.includes(TEMPLATE)) return template
  const schema = template.includes('.') ? '' : name.slice(0, name.length - bare.length)
  return schema + template.replaceAll(TEMPLATE, () => bare)
}

function unmatched(pattern: string, listings: Listed[], option: string): Error {
  if (!listings.some(({ table }) => table.inDefaultSchema) && !pattern.includes('.')) {
    return new Error(
      `No table matches "${pattern}": neither side shows any table. Check the database in each URL, the schema and the account's grants.`,
    )
  }
  const hint = isGlob(pattern) ? ' Globs leave out views and partitions.' : didYouMean(pattern, listings.map(shortest))
  return new Error(`No table matches "${pattern}" in ${option}, on either side.${hint}`)
}

/** A file's one table takes the name of the one table that it is compared with. */
function nameFiles(patterns: string[], listings: Sides<Listed[]>): Sides<Listed[]> {
  const named = (own: Listed[], other: Listed[]): Listed[] => {
    if (!own.some(({ store }) => store.nameless)) return own
    const found = patterns.flatMap((pattern) => [...find(pattern, other).keys()])
    const [name = patterns[0] as string] = found
    return own.map(({ store, table }) => ({ store, table: { ...table, name } }))
  }
  return { source: named(listings.source, listings.target), target: named(listings.target, listings.source) }
}

export function selectTables(config: Config, listed: Sides<Listed[]>): TablePair<TableName>[] {
  const { table: patterns = [], 'exclude-table': excluded = [], 'target-table': template } = config.options
  const listings = nameFiles(patterns, listed)
  const everything = [...listings.source, ...listings.target]
  const left = findAll(excluded, listings.source)
  const ownOptions = config.tables.map(([pattern, options]) => {
    if (findAll([pattern], everything).size === 0) throw unmatched(pattern, everything, "the config file's tables")
    return { pattern, options, tables: findAll([pattern], listings.source) }
  })
  // A table's own name beats a glob.
  ownOptions.sort((a, b) => Number(isGlob(b.pattern)) - Number(isGlob(a.pattern)))

  const pairs = new Map<string, TablePair<TableName>>()
  const seen = new Set<Listed>()
  for (const [name, tables] of patterns.flatMap((pattern) => [...find(pattern, listings.source)])) {
    const first = tables[0] as Listed
    if (seen.has(first)) continue
    seen.add(first)
    const own = ownOptions.filter((entry) => entry.tables.has(first)).map((entry) => entry.options)
    const options = optionsFor(config.options, own)
    const isFile = listings.target.some(({ store }) => store.nameless)
    const targetName =
      isFile && !options['target-table'] ? '' : renamed(name, first.table.name, options['target-table'])
    const pair = pairs.get(targetName) ?? { name, targetName, options, tables: { source: [], target: [] } }
    if (left.has(first) && pairs.has(targetName)) continue
    if (!left.has(first) && pair.tables.source.length > 0) {
      if (targetName === '') throw new Error('A file holds one table, but several are selected. Name one in table.')
      pair.name =
        patterns.find((pattern) => find(pattern, listings.source).has(name) && isGlob(pattern)) ??
        `${pair.name}, ${name}`
    }
    // An excluded table still claims its counterpart, which is then not taken for a table of the target alone.
    if (!left.has(first)) pair.tables.source.push(...tables)
    pairs.set(targetName, pair)
  }

  attachTargets([...pairs.values()], listings)
  const claimed = new Set([...pairs.values()].flatMap(({ tables }) => tables.target))
  const selected = [...pairs.values()].filter(({ tables }) =>
    tables.source.some((one) => !isClaimed(one, claimed, tables.target)),
  )

  const inTarget = (pattern: string): string => renamed(pattern, pattern.slice(pattern.indexOf('.') + 1), template)
  const leftInTarget = findAll(
    [...excluded, ...(template?.includes(TEMPLATE) ? excluded.map(inTarget) : [])],
    listings.target,
  )
  for (const pattern of patterns) {
    const found = template && !template.includes(TEMPLATE) ? [] : [...find(inTarget(pattern), listings.target)]
    if (found.length === 0 && find(pattern, listings.source).size === 0) throw unmatched(pattern, everything, 'table')
    for (const [name, tables] of found) {
      const first = tables[0] as Listed
      if (claimed.has(first) || leftInTarget.has(first) || isClaimed(first, seen, [])) continue
      if (first.store.nameless) throw unmatched(pattern, listed.source, 'table')
      claimed.add(first)
      selected.push({ name, targetName: name, options: config.options, tables: { source: [], target: tables } })
    }
  }
  if (selected.length === 0) throw new Error('exclude-table leaves no table to compare.')
  return selected.sort((a, b) => (a.name < b.name ? -1 : 1))
}

/** Where both sides are one database, a table that already serves as the other side's is not selected again. */
function isClaimed(listed: Listed, claimed: Set<Listed>, own: Listed[]): boolean {
  const isSame = (other: Listed): boolean =>
    other.store.label === listed.store.label &&
    other.table.name === listed.table.name &&
    other.table.schema === listed.table.schema
  return !own.some(isSame) && [...claimed].some(isSame)
}

function attachTargets(pairs: TablePair<TableName>[], listings: Sides<Listed[]>): void {
  const byName = new Map<string, Listed[]>()
  for (const listed of listings.target) {
    const names = listed.table.inDefaultSchema ? [listed.table.name, qualified(listed)] : [qualified(listed)]
    for (const name of names) byName.set(name, [...(byName.get(name) ?? []), listed])
  }
  // With all the source's names at hand, "Orders" cannot take the counterpart of an unselected "orders".
  const wanted = [...pairs.map(({ targetName }) => targetName), ...listings.source.map(shortest)]
  const paired = pairNames(wanted, [...byName.keys()])
  for (const pair of pairs) {
    const isFile = listings.target.some(({ store }) => store.nameless)
    const isTyped = pair.options['target-table']?.includes(TEMPLATE) === false
    const found = isTyped
      ? [...find(pair.targetName, listings.target).values()].flat()
      : byName.get(paired.get(pair.targetName) ?? '')
    pair.tables.target = isFile ? listings.target : (found ?? [])
    if (isFile) pair.targetName = pair.name
  }
}
