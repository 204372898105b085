import type { SideName, Sides } from './sides.js'
import type { Form } from './values.js'

/** From best to worst. `saved` is for a run with no target, which only saves a fingerprint, and `accepted` for drift that `accept` names. */
export const VERDICTS = ['saved', 'match', 'accepted', 'drift', 'error'] as const
export type Verdict = (typeof VERDICTS)[number]

export const DIFFERENCE_KINDS = ['missing', 'extra', 'changed'] as const
export type DifferenceKind = (typeof DIFFERENCE_KINDS)[number]

/** A key as reports show it: one string for each key column, and `null` for NULL. */
export type Key = (string | null)[]

export type KeyOrigin = 'option' | 'primary key' | 'unique index' | 'id column' | 'sorting key' | 'fingerprint' | 'none'

export interface KeyList {
  /** `null` where rows were not counted: an error, a table on one side only, or digests or schemas alone. */
  count: number | null
  /** The lowest keys, cut at `max-listed`. */
  keys: Key[]
  /** For one integer key: the lowest runs of consecutive ids, cut at `max-listed`. They may reach past `keys`. */
  runs?: [first: string, last: string][]
  /** Counted, but not drift: see `allow-missing-rows`. */
  allowed?: true
}

export interface SchemaDifference {
  /** `column`, `type`, `nullability` or `primary key`, or the sort of an object, such as `index` or `trigger`. */
  aspect: string
  /** Of an object. */
  name?: string
  column?: string
  /** What each side has; `null` on the side that lacks it. */
  source: string | null
  target: string | null
  /** Of an object: what it adds to the id of a change, which is the same under any name for the table's schema. */
  hash?: string
  /** Reported, but not drift: see `allow-extra-columns`. */
  allowed?: true
}

/** A segment whose digests differ: a range of the leading key column (`null` is an open end), or a hash bucket of it. */
export interface DifferingSegment {
  from: string | null
  to: string | null
  bucket?: { index: number; of: number }
  sourceRows: number
  targetRows: number
}

/** How many keys differ in each of some equal parts of an integer key's range. */
export interface Spread {
  from: string
  to: string
  counts: number[]
}

/** The two values of a changed cell. Long ones are cut, and `cut` says so. */
export interface ShownValues {
  values: Sides<string | null>
  cut?: true
}

export interface ChangedRow {
  key: Key
  /** The values come with `show-values`. */
  columns: ({ name: string } & Partial<ShownValues>)[]
  /** How many rows hold this key, where that is not one on each side. */
  copies?: Sides<number>
}

/** Exact counts of keys, over the whole table. */
export interface ChangedColumn {
  name: string
  changed: number
  becameNull: number
  wasNull: number
  /** Set where every change is NULL against a default, which `allow-null-as-default` would take for equal. */
  isNullAgainstDefault?: true
  /** With `show-values`, for a number column: over the rows in which it changed. */
  sourceSum?: string
  targetSum?: string
  /** With `show-values`: its lowest few keys. */
  examples?: ({ key: Key } & ShownValues)[]
}

export interface Groups {
  column: string
  /** The values with the most differing keys first, cut at `max-listed`. */
  values: ({ value: string | null } & Record<DifferenceKind, number>)[]
  /** Differing keys under the values that are not listed. */
  others: number
}

export interface Rechecked {
  agreed: number
  skipped: number
}

export interface SliceResult {
  /** Counted from 0. */
  index: number
  count: number
  /** Hashes of what all slices of one run have in common: each option, the tables, and the compared columns. */
  settings: Record<string, string>
  maxListed: number
  /** An ISO time. */
  readAt?: string
  /** Its share of the change's id, in hex. Absent where rows were not read. */
  terms?: string
  /** How each column of the key sorts, and the `group-by` column. */
  keyKinds?: Form['kind'][]
  groupKind?: Form['kind']
  /** Not cut as short as those that the report lists. */
  runs?: Record<DifferenceKind, KeyList['runs']>
  groups?: Groups['values']
  rechecked?: Rechecked
  /** Under `allow-missing-rows`, where the target has no row in this slice. */
  hasTargetRowsElsewhere?: boolean
}

export interface TableResult extends Record<DifferenceKind, KeyList> {
  name: string
  /** Set where the target's table has another name. */
  targetName?: string
  result: Verdict
  error?: string
  /** Set where the table exists on one side only. */
  onlyIn?: SideName
  /** Set where the source's, or the only side's, is a view. */
  isView?: true
  /** Empty where the whole row is the key; keys are then hashes. */
  key: string[]
  keyOrigin?: KeyOrigin
  /** For drift in a table with no key: sets of columns that are unique on both sides. Absent where that cannot be told. */
  keyCandidates?: string[][]
  sourceRows: number | null
  targetRows: number | null
  /** Short phrases that limit the verdict, such as `where day = today()`. They go wherever it is shown. */
  qualifiers: string[]
  /** Set where one slice was compared, with what `merge-reports` needs to add it to the others. */
  slice?: SliceResult
  schema: SchemaDifference[]
  /** How many indexes, constraints and other objects were compared, where any were to be. */
  schemaObjects?: number
  /** `table@id`: the entry for `accept` that passes exactly this drift. */
  accept?: string
  /** Most changed first. */
  changedColumns?: ChangedColumn[]
  /** Set where only digests were compared. `listed` is cut at `max-listed`. */
  segments?: { total: number; differing: number; listed: DifferingSegment[] }
  spread?: Spread
  /** What changed in the listed `changed` keys. */
  changedRows?: ChangedRow[]
  groups?: Groups
  /** SQL that selects the listed rows, for each side that is a database. */
  queries?: Partial<Sides<string>>
}

export interface Report {
  version: 1
  result: Verdict
  /** An error that belongs to no table. */
  error?: string
  /** Where each side is, without credentials. */
  source?: string
  target?: string
  /** Phrases that limit the verdict of the whole run, such as excluded tables. */
  qualifiers: string[]
  /** Where a checkpoint was used: when the run that it goes on from started, as an ISO time. */
  resumedFrom?: string
  /** Sentences that limit nothing: what is never compared, or an entry of `accept` that can go. */
  notes?: string[]
  seconds: number
  /** The CLI command that repeats the run, without credentials. */
  command?: string
  tables: TableResult[]
}

export interface Progress {
  tablesDone: number
  tables: number
  rowsDone: number
  /** From the catalogs' estimates, so `rowsDone` may pass it. */
  rowsExpected: number
}

export const isSuccess = (verdict: Verdict): boolean => verdict !== 'drift' && verdict !== 'error'

export function worst(verdicts: Verdict[]): Verdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'error'
}

/** A result in which no row was compared. */
export function uncounted(name: string, result: Verdict, details: Partial<TableResult> = {}): TableResult {
  const none: KeyList = { count: null, keys: [] }
  const counts = { sourceRows: null, targetRows: null, missing: none, extra: none, changed: none }
  return { name, result, key: [], ...counts, qualifiers: [], schema: [], ...details }
}
