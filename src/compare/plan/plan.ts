import type { Grid } from '../../model/grid.js'
import type { Field, Output, Read } from '../../model/reader.js'
import type { KeyOrigin, SchemaDifference } from '../../model/result.js'
import { eachSide, SIDES, type Sides } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import type { Tolerance } from '../../model/tolerance.js'
import type { TablePair } from '../select/selection.js'

export interface ColumnPair extends Sides<Field> {
  name: string
  tolerance?: Tolerance
  /** JSON is hashed as the engine prints it, so the runner has to decide whether two spellings are one value. */
  isJson: boolean
  /** The cell that each side's NULL equals under `allow-null-as-default`, whether or not that is set. */
  defaults?: Sides<string | undefined>
}

/** All that is decided about a table before any row is read. */
export interface Plan extends TablePair {
  /** The first table of each side, which stands for its shards. */
  shapes: Sides<Table>
  /** Empty where the whole row is the key. */
  key: ColumnPair[]
  keyOrigin: KeyOrigin
  /** The key among them. Empty where no rows can be, or are to be, compared. */
  columns: ColumnPair[]
  groupBy?: ColumnPair
  reads: Sides<Read>
  /** How far the walk goes: to the digests of one grid over the table, or on to the rows that differ. */
  depth: 'digests' | 'rows'
  /** The segments that a fingerprint dictates. */
  stored?: { grid?: Grid }
  /** How many connections each store may use for it. */
  connections: number
  /** Set for a second reading, in one query on each side, where the first may have lost rows. */
  isUncut?: boolean
  /** What a consumer of the differences needs of the source's rows behind them. */
  carried?: Output[]
  schema: SchemaDifference[]
  /** How many objects were compared, where any were to be. */
  schemaObjects?: number
  qualifiers: string[]
}

export const isExact = (column: ColumnPair): boolean => !column.isJson && !column.tolerance
export const shapesOf = ({ tables }: TablePair): Sides<Table> => eachSide((side) => tables[side][0]?.table as Table)
export const fillsNulls = (column: ColumnPair): boolean => SIDES.some((side) => column[side].form.ifNull !== undefined)
/** Whether rows can be placed by the stored number. A NULL that is read as 0 would be placed apart from 0. */
export const isInteger = (column?: ColumnPair): boolean =>
  column !== undefined && !fillsNulls(column) && SIDES.every((side) => column[side].column.type.kind === 'integer')
