import type { Field, Output, Read } from './reader.js'
import type { Table } from './table.js'
import type { Cell } from './values.js'

/** A foreign key of another table, or of the table itself, that points at a repaired table. */
export interface Reference {
  schema: string
  name: string
  /** The columns that point, and in the same order those that they point at. */
  from: string[]
  columns: string[]
  changesOnDelete: boolean
  changesOnUpdate: boolean
}

export interface RepairSubject {
  table: Table
  /** The target's read. Its `key` is empty where the whole row is the key. */
  read: Read
  /** The source's counterparts of `read.fields`, and its engine. */
  source: { fields: Field[]; engine: string }
}

/** The parts of a script. `before` and `after` change no row: they prepare the other parts, and check on them. */
export type Step = 'before' | 'delete' | 'insert' | 'update' | 'after'

/** A key, and how many rows of the target hold it. */
export interface Held {
  key: Cell[]
  rows: number
}

/** Takes keys batch by batch. Its statements act on all of them, in time that is in proportion. */
export interface Batches<Item> {
  add(items: Item[]): string[]
  end(): string[]
}

/** Writes the statements that mend one table. Nothing ever runs them. Each fails unless it does what it says. */
export interface Repairer {
  /** The start of the script, which sets up the session and begins the transaction. */
  preamble: string[]
  /** The end of the script, which commits only if every statement and check went well. */
  ending: string[]
  references: Reference[]
  /** The tables, at any depth, that hold a part of its rows. */
  partitions?: Pick<Table, 'schema' | 'name'>[]
  /** What `update` and `insert` need of a source row. */
  outputs: Output[]
  /** What `stored` needs of one. */
  identity: Output
  /** Checks that no trigger or cascade has appeared, or was hidden from the account that compared the table. */
  guard: string
  /** Checks, before any change, that the target still lacks these keys. */
  absent: Batches<Cell[]>
  /** Prepares, before any change, for `update` and `deleteOne` to find these keys. */
  singled: Batches<Cell[]>
  deleted: Batches<Held>
  /** Checks, after all changes, that the target holds the source's very rows. All rows of a key come in one item. */
  stored: Batches<{ key: Cell[]; identities: string[] }>
  deleteOne(held: Held): string
  update(key: Cell[], row: Cell[]): string
  insert(row: Cell[]): string
}
