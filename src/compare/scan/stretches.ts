// Spans for a key of text or bytes, where both sides store their rows in one and the same order of it.
import { cellToText } from '../../model/canonical.js'
import type { Span } from '../../model/grid.js'
import type { Reader } from '../../model/reader.js'
import { onBothSides, SIDES, type Sides } from '../../model/sides.js'
import type { ColumnPair, Plan } from '../plan/plan.js'
import { type Layout, rowsInASpan } from './layout.js'

/** With so many, no span is likely to be twice its planned size. */
const SAMPLES_IN_A_SPAN = 16
const MOST_SAMPLES = 100_000

export function sortsAlike({ key: [leading], tables, shapes }: Plan): boolean {
  const isStoredByKey = SIDES.every(
    (side) => tables[side].length === 1 && shapes[side].primaryKey[0] === leading?.[side].column.name,
  )
  return (
    isStoredByKey &&
    !leading?.isJson &&
    shapes.source.keyOrder !== undefined &&
    shapes.source.keyOrder === shapes.target.keyOrder
  )
}

/** Cuts at a random sample of the larger side's keys. */
export async function planStretches(plan: Plan, readers: Sides<Reader>, counts: Sides<number>): Promise<Layout> {
  const side = counts.source >= counts.target ? 'source' : 'target'
  const spanRows = rowsInASpan(plan)
  const share = Math.min(1, SAMPLES_IN_A_SPAN / spanRows, MOST_SAMPLES / counts[side])
  const sample = (await readers[side].survey?.sample((plan.key[0] as ColumnPair)[side], share)) ?? []

  let span: Span = { range: {}, stretch: {}, rows: 0 }
  const spans = [span]
  for (const [index, key] of sample.entries()) {
    // Bytes that are no text have no literal.
    if (span.rows >= spanRows && key !== sample[index - 1] && cellToText(key) !== undefined) {
      span.stretch = { ...span.stretch, before: key }
      span = { range: {}, stretch: { from: key }, rows: 0 }
      spans.push(span)
    }
    span.rows += 1 / share
  }
  return { spans, keyOrder: plan.shapes.source.keyOrder }
}

/**
 * Servers have had faults by which a row lies in no range of a text index, on both sides alike. So a match also needs
 * the spans' rows to add up to a count of the whole. A table that is being written may fail this too.
 */
export async function heldEveryRow(plan: Plan, readers: Sides<Reader>, counts: Sides<number>): Promise<boolean> {
  const whole = await onBothSides(async (side) => readers[side].survey?.count(plan.reads[side]))
  return SIDES.every((side) => whole[side] === counts[side])
}
