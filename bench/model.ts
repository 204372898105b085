import type { Engine } from '../scripts/servers/connection.js'
import type { Dataset } from './datasets.js'

export type ContenderName =
  | 'rowgate'
  | 'bare scan'
  | 'DB Diff baseline'
  | 'reladiff baseline'
  | 'reladiff'
  | 'pt-table-sync'
  | 'parsing alone'
  | 'bare Node'

export interface Cell {
  /** Words by which the command line selects it. */
  name: string
  source: Engine
  target: Engine
  dataset: Dataset
  /** Timed beside rowgate and a bare scan. */
  rivals: ContenderName[]
  goals: Goal[]
  headline?: boolean
  /** The source is a CSV export of its table. */
  csv?: boolean
  throughAction?: boolean
  /** All drift is within a tolerance, so the tables match. */
  tolerant?: boolean
  /** No keys are listed, so none are explained. */
  unlisted?: boolean
  roundTripMs?: number
}

export interface Sides {
  /** A URL, or the path of a CSV file. */
  source: string
  target: string
}

export interface Timing {
  seconds: number
  /** Peak resident memory; NaN without GNU time. */
  megabytes: number
}

export interface CellResult {
  cell: Cell
  /** Of the contenders that were right every time: the median time and the highest peak. */
  timings: Partial<Record<ContenderName, Timing>>
  failures: Partial<Record<ContenderName, string>>
  /** rowgate's, over both sides, and the size of the target's tables. */
  traffic?: { queries: number; received: number; tableBytes: number }
}

export interface Goal {
  label: string
  bound: 'at least' | 'at most'
  limit: number
  unit: 'x' | ' s' | ' MB' | '%'
  /** The name of a cell that has to run too; its result is the `reference` of `measure`. */
  against?: string
  /** NaN where a figure is lacking, as when a rival is not installed. */
  measure(result: CellResult, reference?: CellResult): number
}
