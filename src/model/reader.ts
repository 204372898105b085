import type { Digests } from './digest.js'
import type { Bounds, Extent, Grid } from './grid.js'
import type { Column } from './table.js'
import type { Cell, Form } from './values.js'

/** A compared column, as one side reads it. */
export interface Field {
  column: Column
  form: Form
  /** Both sides have the very same type, so a native hash may take the stored value. */
  raw: boolean
}

export interface Slice {
  index: number
  count: number
  /** Blocks of consecutive ids, for a key of one integer column; else a hash of the key. */
  by: 'blocks' | 'hash'
}

/** What one query covers: the rows within bounds on a column, or on page numbers. */
export interface Span extends Bounds {
  by: Field | 'page'
}

/** Which rows to read and how to hash them, as plain data. */
export interface Read {
  /** The fields that decide a row's segment and slice. */
  key: Field[]
  /** The fields of the row hash, the key among them. */
  fields: Field[]
  /** Selects the engine's native hash; without it, hashes are portable. */
  salt?: string
  filters: string[]
  /** A row is left out where the first `length` characters of such a field are among `starts`. */
  markers?: { field: Field; starts: string[]; length: number }[]
  slice?: Slice
  span?: Span
  /** Where the span's keys lie, which lets a slice skip the blocks of other slices. */
  extent?: Extent
  /** Without one, all rows are in segment 0. */
  grid?: Grid
  /** Only these segments, sorted. */
  segments?: number[]
  /** At least the rows with these keys; a reader may deliver more. */
  keys?: Cell[][]
}

export type Output =
  | { of: 'segment' }
  /** 64 bits in hex. */
  | { of: 'hash'; fields: Field[] }
  /** The portable hash in hex. The usual 32 digits stand for a row that has no key. */
  | { of: 'identity'; fields: Field[]; digits?: number }
  | { of: 'cell'; field: Field }
  /** The value as the side itself would print it, where that says more than the cell; cut after `limit` characters. */
  | { of: 'spelling'; field: Field; limit?: number }

/** One table of one side. A read delivers all that it selects, or fails. */
export interface Reader {
  digests(read: Read): Promise<Digests>
  /** Only for a table that has `quick`. See compare/scan/quick.ts. */
  quickDigests?(read: Read): Promise<Digests>
  /** Rows come in any order, with one cell for each output. */
  rows(read: Read, outputs: Output[], onRow: (cells: Cell[]) => void): Promise<void>
  /** Cheap looks at the table, by which it is cut. A file offers none. */
  survey?: Survey
  /** A query that a person can run to see the rows of `read.keys`; with no key, those are identities. */
  query?(read: Read): string
}

export interface Survey {
  /** The rows that `read` selects, or all. */
  count(read?: Read): Promise<number>
  /** `undefined` where the column holds no value. */
  extent(field: Field): Promise<Extent | undefined>
  /** About this share of a column's values among the rows of `read`, picked at random and sorted by the server. */
  sample(read: Read, field: Field, share: number): Promise<string[]>
  /** For each set of fields, whether no two rows of `read` have the same cells. `most` limits the rows looked at. */
  areUnique(read: Read, sets: Field[][], most?: number): Promise<boolean[]>
  /** Whether reading the table in ranges of this column visits each page about once. */
  isStoredBy(field: Field): Promise<boolean>
  /** Whether an index finds the few rows of this read, so that it needs no scan. */
  isLookup(read: Read): boolean
}
