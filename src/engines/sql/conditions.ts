// Conditions that select rows by their keys.
import { cellToHex, cellToText, display } from '../../model/canonical.js'
import type { Field } from '../../model/reader.js'
import { type Cell, isContainer } from '../../model/values.js'
import type { Dialect } from './engine.js'
import { cellOf, travelsAsHex } from './hashes.js'

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/
/** The other side's time may be one that this side's type would refuse. */
const TIME_OF_DAY = /^([01]\d|2[0-3]):/

/** One list for each column, which an index can serve. */
export function amongKeys(dialect: Dialect, key: Field[], keys: Cell[][]): string[] {
  return key.map((field, index) => among(dialect, field, [...new Set(keys.map((cells) => cells[index] ?? null))]))
}

export function among(dialect: Dialect, field: Field, cells: Cell[]): string {
  const { column, form } = field
  const name = dialect.name(column.name)
  const values = cells.filter((cell) => cell !== null)
  const seeksNull = values.length < cells.length || values.includes(form.ifNull as string)
  const oneOf = (left: string, right: string[]): string =>
    right.length === 1 ? `${left} = ${right}` : `${left} in (${right.join(', ')})`
  const literals = values
    .filter((cell) => hasLiteral(field, cell))
    .map((cell) =>
      column.type.kind === 'uuid'
        ? dialect.text(uuidOf(field, cell))
        : dialect.literal(column, form, display(form, cell)),
    )
  const encoded = values
    .filter((cell) => !hasLiteral(field, cell))
    .map((cell) => dialect.text(travelsAsHex(field) ? cellToHex(cell) : asPrintable(cell)))
  const conditions = seeksNull ? [dialect.isNull(name, column.type)] : []
  const isList = literals.length > 1 && literals.every((literal) => /^-?\d+$/.test(literal))
  if (literals.length > 0) conditions.push((isList && dialect.amongIntegers?.(name, literals)) || oneOf(name, literals))
  if (encoded.length > 0) conditions.push(oneOf(cellOf(dialect, field), encoded))
  return conditions.length > 1 ? `(${conditions.join(' or ')})` : conditions.join()
}

/** A condition for the rows with these keys and no others, whatever their collation takes for equal. */
export function exactlyKeys(dialect: Dialect, key: Field[], keys: Cell[][]): string {
  const is = (field: Field, cell: Cell): string[] => {
    const isCollated = cell !== null && travelsAsHex(field) && hasLiteral(field, cell)
    return [among(dialect, field, [cell]), ...(isCollated ? [`${cellOf(dialect, field)} = '${cellToHex(cell)}'`] : [])]
  }
  const each = keys.map((cells) => key.flatMap((field, index) => is(field, cells[index] ?? null)).join(' and '))
  return `(${each.join('\n  or ')})`
}

/** In more parentheses than the filter could close, so that no slip in it can reach the rest of the query. */
export function enclosed(filter: string): string {
  let depth = 0
  for (const character of filter) if (character === ')') depth += 1
  const endsComment = /--|#|\/\//.test(filter) ? '\n' : ''
  return `(${'('.repeat(depth)}${filter}${endsComment}${')'.repeat(depth)})`
}

/** Whether `column = literal` finds the rows that hold a value of this field, so that an index can serve. */
export function isSearchable({ column: { type }, form }: Field): boolean {
  const isConverted =
    form.zone !== undefined ||
    form.reading !== undefined ||
    form.dropsPadding ||
    (form.kind === 'uuid' && type.kind !== 'uuid' && !type.ignoresCase)
  const lacksEquality = isContainer(form) || ['json', 'other', 'float'].includes(type.kind) || type.base === 'xml'
  return !isConverted && !lacksEquality
}

/** Whether `column = literal` finds every row that holds this value, in anybody's session. */
export function hasLiteral(field: Field, cell: string): boolean {
  const { type } = field.column
  if (!isSearchable(field)) return false
  // The other side's text or bytes may be no uuid, which a server would refuse to compare with one.
  if (type.kind === 'uuid' || field.form.kind === 'uuid') return UUID.test(uuidOf(field, cell))
  if (['date', 'timestamp', 'instant'].includes(type.kind)) return isCalendarDay(cell.slice(0, 10))
  return type.kind === 'time' ? TIME_OF_DAY.test(cell) : cellToText(cell) !== undefined && !cell.includes('\0')
}

const uuidOf = ({ form }: Field, cell: string): string =>
  form.kind === 'bytes' ? cell.replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-') : cell

/** A cell that does not travel as hex is printable, so the other side's cell can match only if it is too. */
const asPrintable = (cell: string): string => cell.replace(/[^ -~]/g, '?')

/** MySQL stores days such as 0000-00-00 and 2024-02-30, but by default no constant equals them. */
const isCalendarDay = (day: string): boolean => new Date(day).toJSON()?.slice(0, 10) === day

export const where = (conditions: string[]): string =>
  conditions.length > 0 ? ` where ${conditions.join(' and ')}` : ''
