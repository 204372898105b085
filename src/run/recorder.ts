import type { Plan } from '../compare/plan/plan.js'
import type { Consumer } from '../compare/table.js'

/** Turns the stream of differences into an output file. */
export interface Recorder {
  /** Forgets any earlier reading of the table. Throws, before any row is read, where it cannot serve it. */
  begin(plan: Plan): Promise<Consumer>
  /** Called only when every table was compared to the end. */
  keep(): void | Promise<void>
  /** Always called last. */
  discard(): void | Promise<void>
}
