import { groupBy } from '../../model/groups.js'
import type { SchemaObject } from '../../model/schema-objects.js'
import type { Store } from '../../model/store.js'
import type { Table, TableName } from '../../model/table.js'
import { isGlob, matching, unquoted } from './names.js'

export interface Stored<T extends TableName = Table> {
  store: Store
  table: T
  /** See `Store.incarnations`. Read only for a checkpoint. */
  incarnation?: string
  /** Read only where they are to be compared. */
  objects?: SchemaObject[]
}

export type Listed = Stored<TableName>

/** Tables by the name that they were found under. The shards of one table share a name. */
export type Found = Map<string, Listed[]>

const qualified = ({ table }: Listed): string => `${table.schema}.${table.name}`

// Two connections to one database list its tables as different objects.
export const placeOf = ({ store, table }: Listed): string => JSON.stringify([store.label, table.schema, table.name])

function byName(entries: [string, Listed][]): Found {
  return new Map([...groupBy(entries, ([name]) => name)].map(([name, all]) => [name, all.map(([, listed]) => listed)]))
}

/** All the tables of one side. */
export class Listing {
  readonly isFile: boolean
  /** Where a pattern that names no schema looks first. */
  readonly defaultSchema: string
  private readonly byLowerCase: Found

  /** Without `takesViews`, globs leave views out. */
  constructor(
    readonly tables: Listed[],
    private readonly takesViews = true,
  ) {
    this.isFile = tables.some(({ store }) => store.nameless)
    this.defaultSchema = tables.find(({ table }) => table.inDefaultSchema)?.table.schema ?? ''
    this.byLowerCase = byName(
      tables.flatMap((one) =>
        [one.table.name, qualified(one)].map((name): [string, Listed] => [name.toLowerCase(), one]),
      ),
    )
  }

  /** Each table under every name that means it. */
  get names(): Found {
    const bare = this.tables.filter(({ table }) => table.inDefaultSchema)
    return byName([
      ...bare.map((one): [string, Listed] => [one.table.name, one]),
      ...this.tables.map((one): [string, Listed] => [qualified(one), one]),
    ])
  }

  /** The tables that a name or glob selects. */
  select(pattern: string, takesViews = this.takesViews): Found {
    const isSelected = ([name, { table }]: [string, Listed]): boolean =>
      !(table.derived || (table.isView && !takesViews)) || !isGlob(pattern) || name === pattern
    return byName(this.matches(pattern).filter(isSelected))
  }

  /** The tables that any of these patterns means, views and partitions included. */
  meant(patterns: string[]): Set<Listed> {
    return new Set(patterns.flatMap((pattern) => this.matches(pattern).map(([, listed]) => listed)))
  }

  /** A file's one table takes the name of what it is compared with. */
  namedAfter(other: Listing, patterns: string[]): Listing {
    if (!this.isFile) return this
    const [name = patterns[0] as string] = patterns.flatMap((pattern) => [...other.select(pattern).keys()])
    return new Listing(this.tables.map(({ store, table }) => ({ store, table: { ...table, name } })))
  }

  // A dot may be part of a name, so the pattern is not taken apart.
  private matches(pattern: string): [string, Listed][] {
    const spellings = [pattern, unquoted(pattern)].map((name) => name.toLowerCase())
    const candidates = isGlob(pattern)
      ? this.tables
      : [...new Set(spellings.flatMap((name) => this.byLowerCase.get(name) ?? []))]
    const inDefault = candidates.filter(({ table }) => table.inDefaultSchema)
    const bare = new Set(matching(pattern, inDefault, ({ table }) => table.name))
    // A table called `sales.old` must not keep `sales.*` from the schema.
    const mayHaveSchema = pattern.includes('.') && (bare.size === 0 || isGlob(pattern))
    const inSchemas = mayHaveSchema ? matching(pattern, candidates, qualified) : []
    return [
      ...[...bare].map((listed): [string, Listed] => [listed.table.name, listed]),
      ...inSchemas.filter((one) => !bare.has(one)).map((listed): [string, Listed] => [qualified(listed), listed]),
    ]
  }
}
