// The stream of results, from the second stage to the findings, the journal and the output files.
import type { Read } from '../../model/reader.js'
import type { DifferenceKind } from '../../model/result.js'
import type { SideName, Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'

export interface ChangedCell {
  /** Its place in `Plan.columns`. */
  column: number
  nullIn?: SideName
  /** Whether the value beside that NULL is one that `allow-null-as-default` would take for it. */
  isDefault?: boolean
  /** Of a number column, under `show-values`. */
  values?: Sides<Cell>
}

export interface Difference {
  kind: DifferenceKind
  key: Cell[]
  copies: Sides<number>
  segment: number
  /** The row's cell in the `group-by` column. */
  group?: Cell
  /** Empty unless both sides hold the key equally often. */
  cells: ChangedCell[]
  /** What it adds to the id of the table's change. */
  term: bigint
  /** Counted, but not drift: see `allow-missing-rows`. */
  isAllowed?: boolean
}

/** Copies the keys: V8 keeps a whole response alive for as long as a substring of it is held. */
export const detached = <T>(differences: T): T => structuredClone(differences)

/** Some segments to read, with the rows that each is expected to hold. */
export interface RowRequest {
  reads: Sides<Read>
  expected: Map<number, Sides<number>>
}

/** All but `differences` is absent where they come from a checkpoint or a recheck. */
export interface Batch {
  differences: Difference[]
  request?: RowRequest
  /** By id, the rows of every key that this batch decides on, whether or not it differs. */
  copies?: ReadonlyMap<string, Sides<number>>
  /** The cells of `Plan.carried`, for each source row behind the differences that are drift. */
  sourceRows?(): Iterable<[Difference, Cell[]]>
}

export type OnBatch = (batch: Batch) => void | Promise<void>
