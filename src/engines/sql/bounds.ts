import { display } from '../../model/canonical.js'
import type { KeyRange, Stretch } from '../../model/grid.js'
import type { Field } from '../../model/reader.js'
import type { Dialect } from './engine.js'

export function inRange(dialect: Dialect, column: string, { from, to }: KeyRange): string {
  const key = dialect.name(column)
  if (from === undefined) return `${key} <= ${to} or ${key} is null`
  return to === undefined ? `${key} >= ${from}` : `${key} between ${from} and ${to}`
}

export function inStretch(dialect: Dialect, { column, form }: Field, { from, before }: Stretch): string[] {
  const is = (operator: string, cell?: string): string[] =>
    cell === undefined
      ? []
      : [`${dialect.name(column.name)} ${operator} ${dialect.literal(column, form, display(form, cell))}`]
  return [...is('>=', from), ...is('<', before)]
}
