import type { Grid } from './grid.js'
import type { ValueType } from './values.js'

export interface TableName {
  schema: string
  name: string
  /** Whether the bare name means this table. */
  inDefaultSchema: boolean
  /** Globs leave it out: a partition, whose rows its parent shows, or what the server or an extension keeps for itself. */
  derived: boolean
  /** Materialized or not. */
  isView?: boolean
}

export interface Column {
  name: string
  type: ValueType
  nullable: boolean
  /** For a column of a file: the `time-zone` option, which settles what its times leave open. */
  zone?: string
  /** For a column of a file: whether messages may quote its cells. */
  showsValues?: boolean
  /** Set where an index serves ranges of it. Columns with the same value sort alike, on whichever server. */
  sorting?: string
  /** Set where servers have been seen to lose rows between two such ranges. */
  mayLoseRows?: boolean
  /** The server made it up as a key, so it means nothing beside another server's. */
  isAdded?: boolean
  /** Who else writes it: the server alone, the server by default (identity), or the server on each update. */
  writer?: 'generated' | 'identity' | 'on update'
  /** Set where it is read as the user's expression. `stored` is the column that this hides, if there is one. */
  expression?: { given: string; sql: string; stored?: Column }
}

/** What a server says of an expression. `sql` is safe to place in a query, as one value. */
export type Computed = Pick<Column, 'type' | 'nullable'> & { sql: string }

export interface Table extends TableName {
  /** `postgres`, `mysql`, `clickhouse` or `file`. */
  engine: string
  /** Set for a fork of the engine that prints definitions in its own way. */
  fork?: string
  /** What the engine calls this sort of table: InnoDB, ReplacingMergeTree, view. */
  storage?: string
  server?: { id: string; database: string; version: number; encoding: string }
  /** Tables with the same value can use their engine's native hash. */
  nativeHash?: string
  /** The same for one stored table, by whatever address it is reached. */
  identity: string
  /** The identities of the partitions and child tables whose rows it shows. */
  contains?: string[]
  columns: Column[]
  primaryKey: string[]
  /** Unique indexes over whole columns and all rows. */
  uniqueKeys: string[][]
  sortingKey: string[]
  /** Columns whose ranges can be read without a full scan. */
  indexed: string[]
  /** The column in whose order its rows are stored, where the catalog knows one. */
  storedBy?: string
  /** Where it can be read by ranges of page numbers: the size in pages of each file that holds its rows. */
  pages?: number[]
  /** How much of the server's lock table each connection that reads it takes. */
  lockShare?: number
  /** The catalog's estimate. */
  rows?: number
  /** About how many rows one quick digest can cover, and whether that beats even the sum of native hashes. */
  quick?: { rows: number; beatsNative: boolean }
  /** The deletion marker whose rows the server hides from this account. A comparison must obey it, and so name it. */
  hiddenBy?: string
  /** Why its rows cannot be read faithfully. */
  fault?: string
  /** Set for a fingerprint, whose digests fix the key, the columns and the segments. */
  fingerprint?: { key: string[]; grid?: Grid; engine: string; qualifiers: string[] }
}
