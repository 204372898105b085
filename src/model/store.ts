import type { Reader } from './reader.js'
import type { Repairer, RepairSubject } from './repair.js'
import type { SchemaObject } from './schema-objects.js'
import type { Column, Computed, Table, TableName } from './table.js'

/** Readers of some tables, which see one moment of the database where the engine can give that. */
export interface View {
  readers: Reader[]
  snapshot?: {
    /** Grows when every connection was lost, and the readers have moved on to a new snapshot. */
    generation(): number
    /** The name by which another view of the same database can join it. */
    name(): Promise<string | undefined>
  }
  close(): Promise<void>
}

export interface ViewOptions {
  mostConnections: number
  /** A view of the same database, whose snapshot this one is to share. */
  beside?: View
}

/** A database or a file: a side, or one shard of it. */
export interface Store {
  /** As in `Table.engine`. */
  engine: string
  /** Where it is, without credentials. */
  label: string
  /** What else decides which rows it shows: a database's account, or a file's size and time. */
  version?: string
  /** A file's one table goes by whatever name the other side's has. */
  nameless?: true
  /** The tables of the default schema, and with `everySchema` all others too. */
  tables(everySchema: boolean): Promise<TableName[]>
  /** In the order given. */
  describe(names: TableName[]): Promise<Table[]>
  /** Of a database: for each table, a text that changes when it is dropped, truncated or rewritten, where that can be told. */
  incarnations?(tables: Table[]): Promise<(string | undefined)[]>
  /** Of a database: for each table, its indexes, constraints and all else that belongs to it. */
  objects?(tables: Table[]): Promise<SchemaObject[][]>
  /** Of a database: the type of an expression over one row of the table. Throws where the server refuses it. */
  computed?(table: Table, expression: string): Promise<Computed>
  /** Of a database: an expression that reads the column as text, to meet the other side's. */
  asText?(column: Column, beside: Column): string
  view(tables: Table[], options: ViewOptions): View
  /** Throws where a repair could change more than it says. */
  repairer?(subject: RepairSubject): Promise<Repairer>
  /** Cancels what is still running, on the server too. */
  close(): Promise<void>
}
