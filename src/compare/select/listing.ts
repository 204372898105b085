import type { Store } from '../../model/store.js'
import type { Table, TableName } from '../../model/table.js'
import { isGlob, matching } from './names.js'

export interface Stored<T extends TableName = Table> {
  store: Store
  table: T
  /** See `Store.incarnations`. Read only for a checkpoint. */
  incarnation?: string
}

export type Listed = Stored<TableName>

/** Tables by the name that they were found under. The shards of one table share a name. */
export type Found = Map<string, Listed[]>

const qualified = ({ table }: Listed): string => `${table.schema}.${table.name}`

function byName(entries: [string, Listed][]): Found {
  const found: Found = new Map()
  for (const [name, listed] of entries) found.set(name, [...(found.get(name) ?? []), listed])
  return found
}

/** All the tables of one side. */
export class Listing {
  constructor(readonly tables: Listed[]) {}

  get isFile(): boolean {
    return this.tables.some(({ store }) => store.nameless)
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
  select(pattern: string): Found {
    const isSelected = ([name, { table }]: [string, Listed]): boolean =>
      !table.derived || !isGlob(pattern) || name === pattern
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
    const inDefault = this.tables.filter(({ table }) => table.inDefaultSchema)
    const bare = matching(pattern, inDefault, ({ table }) => table.name)
    // A table called `sales.old` must not keep `sales.*` from the schema.
    const mayHaveSchema = pattern.includes('.') && (bare.length === 0 || isGlob(pattern))
    const inSchemas = mayHaveSchema ? matching(pattern, this.tables, qualified) : []
    return [
      ...bare.map((listed): [string, Listed] => [listed.table.name, listed]),
      ...inSchemas.filter((one) => !bare.includes(one)).map((listed): [string, Listed] => [qualified(listed), listed]),
    ]
  }
}
