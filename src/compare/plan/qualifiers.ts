import type { Read } from '../../model/reader.js'
import { SIDES, type Sides } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import { holds } from '../../model/values.js'
import type { TablePair } from '../select/selection.js'
import type { ColumnMatch } from './columns.js'
import { type ColumnPair, fillsNulls } from './plan.js'

function dependsOnZone({ source, target }: ColumnPair): boolean {
  if (holds(source.form, 'instant') !== holds(target.form, 'instant')) return true
  const hasTimes = holds(source.form, 'instant') || holds(source.form, 'timestamp')
  return hasTimes && (source.column.zone ?? target.column.zone) !== undefined
}

/** The phrases that limit a table's verdict. */
export function qualifiersOf(
  { options }: TablePair,
  shapes: Sides<Table>,
  columns: ColumnPair[],
  leftOut: ColumnMatch[],
  reads: Sides<Read>,
): string[] {
  const { slice, check, where } = options
  const tolerances = columns.flatMap(({ name, tolerance }) => (tolerance ? [`${name}=${tolerance.text}`] : []))
  const filled = columns.filter(fillsNulls).map(({ name }) => name)
  return [
    where && `where ${where}`,
    ...SIDES.map((side) => options[`${side}-where`] && `${side} where ${options[`${side}-where`]}`),
    ...SIDES.flatMap(
      (side) => shapes[side].fingerprint?.qualifiers.map((phrase) => `fingerprint saved ${phrase}`) ?? [],
    ),
    ...SIDES.flatMap((side) =>
      (reads[side].markers ?? []).map(({ field }) => `${side} without rows that ${field.column.name} marks as deleted`),
    ),
    ...SIDES.flatMap((side) =>
      shapes[side].columns
        .filter((column) => !leftOut.some((one) => one[side] === column))
        .map(({ name, expression }) => expression && `${side} reads ${name} as ${expression.given}`),
    ),
    leftOut.length > 0 &&
      `without ${leftOut.length === 1 ? 'column' : 'columns'} ${leftOut.map(({ name }) => name).join(', ')}`,
    tolerances.length > 0 && `within tolerance ${tolerances.join(', ')}`,
    filled.length > 0 && `NULL as default in ${filled.join(', ')}`,
    columns.some(dependsOnZone) && `wall clocks in ${options['time-zone']}`,
    slice && `slice ${slice.index + 1}/${slice.count}`,
    check === 'schema' && 'schema only',
  ].filter((phrase) => typeof phrase === 'string')
}
