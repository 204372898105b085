import type { Plan } from '../compare/plan/plan.js'
import type { DifferenceListener } from '../compare/rows/rows.js'
import type { Reader } from '../model/reader.js'
import type { Sides } from '../model/sides.js'

interface TableListener extends DifferenceListener {
  /** A last look at both sides, once the table is compared. */
  check?(readers: Sides<Reader>): Promise<void>
}

/** Turns the stream of differences into an output file. */
export interface Recorder {
  /** Throws, before any row is read, where it cannot serve the table. */
  listenerFor(plan: Plan): Promise<TableListener>
  /** Called only when every table was compared to the end. */
  keep(): void | Promise<void>
  /** Always called last. */
  discard(): void | Promise<void>
}

export function allOf(listeners: DifferenceListener[]): DifferenceListener {
  return {
    sourceRows: listeners.find(({ sourceRows }) => sourceRows)?.sourceRows,
    onDifferences(differences) {
      for (const listener of listeners) listener.onDifferences(differences)
    },
  }
}
