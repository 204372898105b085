// How a source's value is written into a column of the target.
import { cellToText, display, mapItems } from '../../model/canonical.js'
import type { Field, Output } from '../../model/reader.js'
import { type Cell, type Form, isContainer } from '../../model/values.js'
import { lossOf } from './capacity.js'
import type { Dialect, RepairDialect } from './engine.js'

export interface Writer {
  field: Field
  name: string
  output: Output
  value(cell?: Cell): string
}

/** An address, or what an engine has printed, is also what that engine takes in. */
const needsUndoing = ({ reading, items = [] }: Form): boolean =>
  reading === 'bits' || reading === 'labels' || reading === 'midnight' || items.some(needsUndoing)

export function writerOf(
  dialect: Dialect,
  repair: RepairDialect,
  field: Field,
  source: Field,
  isOneEngine: boolean,
): Writer {
  const { column } = field
  // Where the target can hold NULL, it gets the source's NULL and not the default.
  const from = column.nullable ? { ...source, form: { ...source.form, ifNull: undefined } } : source
  if (needsUndoing(field.form)) {
    throw new Error(
      `"${column.name}" is converted to meet the source's type, and no statement converts it back. Exclude it.`,
    )
  }
  // Only an engine's own spelling carries its records, ranges and array bounds back into it.
  const isSpelled = isContainer(field.form) && isOneEngine
  if (!isSpelled && field.form.items?.some((item) => isContainer(item) || item.zone || field.form.kind === 'record')) {
    throw new Error(`"${column.name}" is of a type that can be written only from a source of the same engine.`)
  }
  if (
    isSpelled &&
    JSON.stringify({ ...field.form, ifNull: undefined }) !== JSON.stringify({ ...from.form, ifNull: undefined })
  ) {
    throw new Error(`"${column.name}" holds items that would have to be converted.`)
  }
  const shown = (form: Form, cell: string): string => {
    if (cellToText(cell) !== undefined) return display(form, cell)
    throw new Error(`"${column.name}" holds bytes that are not UTF-8 text, so they cannot be written to the target.`)
  }
  // A decimal may be going into a float, or the reverse. Otherwise the target's form says what the cell means there.
  const form = from.form.kind === 'float' || field.form.kind === 'float' ? from.form : field.form

  // A list's name holds the limits of its items.
  const item = column.type.items?.[0]
  const type =
    form.kind === 'list' && item
      ? { ...item, name: column.type.name, storage: column.type.storage ?? item.storage }
      : column.type
  const capacity = repair.capacity(type)
  const fitting = (form: Form, cell: string): string => {
    const text = shown(form, cell)
    const loss = lossOf(capacity, type.kind, form.kind, text)
    if (loss)
      throw new Error(
        `repair-sql cannot go on: "${column.name}" is ${column.type.name} in the target, which ${loss}. Change its type, or exclude it.`,
      )
    return text
  }

  function value(cell?: Cell): string {
    // Only a list's own spelling arrives without its default.
    if (cell === null || cell === undefined) return from.form.ifNull === undefined ? 'null' : repair.list(field, [])
    if (cell === field.form.ifNull && from.column.type.hasZeroDate && !column.type.hasZeroDate) return 'null'
    if (isSpelled) return dialect.text(shown({ kind: 'text' }, cell))
    if (form.kind !== 'list') return repair.value(field, from.column.type, cell, () => fitting(form, cell))
    const { bounds, items } = mapItems(form, cell, fitting)
    if (bounds)
      throw new Error(
        `"${column.name}" holds an array with bounds, which can be written only from a source of the same engine.`,
      )
    return repair.list(field, items)
  }
  return { field, name: dialect.name(column.name), output: { of: isSpelled ? 'spelling' : 'cell', field: from }, value }
}
