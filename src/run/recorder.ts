import type { Plan } from '../compare/plan/plan.js'
import type { Batch } from '../compare/rows/rows.js'
import type { Side } from '../compare/scan/side.js'
import type { Sides } from '../model/sides.js'

/** Takes in one table's differences. */
export interface Consumer extends Pick<Plan, 'carried'> {
  onBatch(batch: Batch): void
  /** A last look at both sides, once the table is compared. */
  check?(sides: Sides<Side>): Promise<void>
}

/** Turns the stream of differences into an output file. */
export interface Recorder {
  /** Forgets any earlier reading of the table. Throws, before any row is read, where it cannot serve it. */
  begin(plan: Plan): Promise<Consumer>
  /** Called only when every table was compared to the end. */
  keep(): void | Promise<void>
  /** Always called last. */
  discard(): void | Promise<void>
}
