import type { Engine } from '../scripts/servers/connection.js'
import type { Dataset } from './datasets.js'

export type ContenderName =
  | 'rowgate'
  | 'rowgate before'
  | 'bare scan'
  | 'DB Diff baseline'
  | 'reladiff baseline'
  | 'reladiff'
  | 'pt-table-sync'
  | 'FULL JOIN'
  | 'COPY and FULL JOIN'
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
  /** The target is `orders_v2`, beside the source. */
  isOneDatabase?: boolean
  throughAction?: boolean
  /** More options for rowgate. */
  options?: Record<string, string>
  roundTripMs?: number
  /** The folder of another checkout, whose bundles are timed too. */
  before?: string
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
