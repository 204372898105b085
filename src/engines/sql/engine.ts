import type { Endpoint } from '../../model/endpoint.js'
import type { Bounds } from '../../model/grid.js'
import type { Field, Read } from '../../model/reader.js'
import type { Repairer } from '../../model/repair.js'
import type { SchemaObject } from '../../model/schema-objects.js'
import type { Column, Computed, Table, TableName } from '../../model/table.js'
import type { Form, ValueType } from '../../model/values.js'
import type { Capacity } from './capacity.js'

/** All that an engine's folder provides. */
export interface Engine {
  connect(endpoint: Endpoint): Promise<Connection>
  catalog: Catalog
  dialect: Dialect
  /** The dialect with the shortcuts that a table's server allows. They change no result. */
  tuned?(table: Table): Dialect
  repair?: RepairDialect
}

export type Row = (string | null)[]

/** Read-only, and used for one query at a time. Failures that may pass are `PassingError`s. */
export interface Connection {
  /** Resolves only once the whole result has arrived. All tries of one query have the same `id`. */
  query(sql: string, onRow: (row: Row) => void, id?: string): Promise<void>
  /** Stops this user's queries whose text starts so, on whichever connection they run. */
  stopQueries(prefix: string): Promise<void>
  /** Does not wait for a query in flight. */
  close(): void
  snapshots?: Snapshots
}

export interface Snapshots {
  /**
   * Leaves any earlier snapshot, and takes a new one, or the `shared` one if that still shows the tables' rows.
   * Returns the name by which other connections join it.
   */
  take(tables: Table[], tag: string, shared?: string): Promise<string>
  /** Whether a query may be sent right behind an unshared `take`: it then runs in the new snapshot, or not at all. */
  mayQueueBehindTake(tables: Table[]): boolean
  /** Returns another name for the same snapshot, which holds for as long as this connection stays in it. */
  join(tables: Table[], name: string): Promise<string>
  leave(): Promise<void>
}

export type Query = <Result extends Row>(sql: string) => Promise<Result[]>

export interface Catalog {
  /** A query for the names of all schemas. */
  schemas: string
  tables(query: Query, endpoint: Endpoint, everySchema: boolean): Promise<TableName[]>
  describe(query: Query, names: TableName[]): Promise<Table[]>
  /** See `Store.incarnations`. */
  incarnations(query: Query, tables: Table[]): Promise<(string | undefined)[]>
  objects(query: Query, tables: Table[]): Promise<SchemaObject[][]>
  /** See `Store.computed`. */
  computed(query: Query, table: Table, sql: string): Promise<Computed>
}

/** Pure functions from SQL to SQL. Unless one says otherwise, it gives NULL for NULL, and for nothing else. */
export interface Dialect {
  name(identifier: string): string
  text(value: string): string
  /** A constant of the column's own type, from a value as reports show it. */
  literal(column: Column, form: Form, shown: string): string

  /** The text of docs/equality.md. */
  canonical(value: string, type: ValueType, form: Form): string
  /** The value as the engine prints it. */
  spelling(value: string, type: ValueType): string
  /** A cast to text, for a person to paste as an expression. `beside` is the type on the other side. */
  asText(value: string, type: ValueType, beside: ValueType): string
  isNull(value: string, type: ValueType): string
  concat(texts: string[]): string
  /** Joins values with commas; NULL is written as nothing. */
  join(values: string[]): string
  byteLength(text: string): string
  /** The first characters of a text. */
  prefix(text: string, length: number): string
  hex(text: string): string
  /** 64 hex digits in lower case. */
  sha256(text: string): string

  /** The first or second 8 bytes of SHA-256, as an integer with or without a sign. */
  sha256Word(text: string, word: 0 | 1): string
  integerToHex(integer: string): string
  bitAnd(integer: string, mask: number): string
  /** An integer in a form that reaches the runner with every digit. */
  exact(integer: string): string
  /** A key column as an integer that arithmetic will not overflow: 64 bits with a sign, or more if `wide`. */
  integer(value: string, wide: boolean): string
  /** Rounds toward zero. */
  divide(integer: string, divisor: bigint, wide: boolean): string
  /** A condition that holds for about this share of the rows. */
  chance(share: number): string
  /** Whether a text of ones and zeros has a one at this place, counted from 0. It must not cost more for a long text. */
  isFlagged(flags: string, integer: string): string

  /** 64 bits, by the fastest sound means. Only two tables with the same `nativeHash` compare by it. */
  nativeHash(this: Dialect, fields: Field[], salt: string): string
  /** Spreads keys evenly. It need not resist collisions. */
  nativeKeyHash(this: Dialect, fields: Field[], salt: string): string

  /** A quick digest: the first word of one SHA-256 over all rows in key order. Portable rows are joined by commas. */
  quickDigest?(this: Dialect, read: Read): string

  /** Runs a query once for each integer, and puts that before its columns. Given where that is faster than grouping. */
  eachInteger?(first: number, last: number, select: (integer: string) => string): string

  /** Given where that is cheaper than `in` with a list. */
  amongIntegers?(column: string, integers: string[]): string

  /** For tables that have `pages`. */
  pages?: {
    within(bounds: Bounds): string
    /** A query that gives 1 where a sample of the pages shows them to be in the order of the column. */
    areOrdered(table: Table, column: string): string
  }

  /** What follows `select …` to read the rows that meet all conditions. `keyRanges` are what an index serves. */
  from(table: Table, conditions: { keyRanges: string[]; others: string[] }): string
  /** What a query needs at its end to show the same rows in a person's own session. */
  ending?(table: Table): string
  /** How many ranges of an index are worth reading one by one. */
  mostRanges: number
}

/** What an engine needs besides its dialect to be the target of `repair-sql`. */
export interface RepairDialect {
  preamble: string[]
  ending: string[]
  tableName(table: Table): string
  /** A table that only the script's session sees, with the key `id` for 32 hex digits. `select` adds rows and columns. */
  temporary(beside: Table, name: string): { name: string; create(select?: string): string }
  /** Tells the planner that a temporary table is full, and returns a condition that looks `id` up in it. */
  lookUp(id: string, temporary: string): { prepare: string[]; condition: string }
  /** Runs a delete or update. Unless that changes so many rows, the transaction fails with the message. */
  expectChanged(statement: string, rows: number, message: string): string
  /** The same for the rows that `select count(*)` finds with this `from` clause. */
  expectCount(from: string, rows: number, message: string): string
  capacity(type: ValueType): Capacity
  /** What stands between an insert's columns and its row. */
  values: string
  /** A source's value, to be stored in the field's column. `show` gives it as reports would. */
  value(field: Field, from: ValueType, cell: string, show: () => string): string
  list(field: Field, shown: (string | null)[]): string
  /** A `from` clause with a row for each trigger, rule and foreign key that would pass the table's changes on. */
  sideEffects(table: Table): string
  /** `hazard` says why statements on this table could do more, or less, than they say. */
  inspect(query: Query, table: Table): Promise<{ hazard?: string } & Pick<Repairer, 'references' | 'partitions'>>
}
