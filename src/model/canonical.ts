import { isUtf8 } from 'node:buffer'
import type { Cell, Form } from './values.js'

const PRINTABLE_ASCII = /^[ -~]*$/
/** PostgreSQL's bounds, in front of a list that has several dimensions or does not start at 1. */
const BOUNDS = /^\[[^=]*=/

export function textToCell(text: string): string {
  return PRINTABLE_ASCII.test(text) ? text : Buffer.from(text).toString('latin1')
}

/** `undefined` where the bytes are not UTF-8. */
export function cellToText(cell: string): string | undefined {
  if (PRINTABLE_ASCII.test(cell)) return cell
  const bytes = Buffer.from(cell, 'latin1')
  return isUtf8(bytes) ? bytes.toString() : undefined
}

export const cellToHex = (cell: string): string => Buffer.from(cell, 'latin1').toString('hex')
export const hexToCell = (hex: string): string => Buffer.from(hex, 'hex').toString('latin1')

const floatBytes = Buffer.alloc(8)

export function floatToCell(value: number): string {
  if (Number.isNaN(value)) return 'f7ff8000000000000'
  // Adding zero turns -0 into 0.
  floatBytes.writeDoubleBE(value + 0)
  return `f${floatBytes.toString('hex')}`
}

export const cellToFloat = (cell: string): number => Buffer.from(cell.slice(1), 'hex').readDoubleBE()

/** The canonical form of a list or record: each item as `length:bytes`, or `-` for NULL. */
export function joinItems(items: Cell[]): string {
  let joined = ''
  for (const item of items) joined += item === null ? '-' : `${item.length}:${item}`
  return joined
}

export function splitItems(joined: string): Cell[] {
  const items: Cell[] = []
  for (let at = 0; at < joined.length; ) {
    if (joined[at] === '-') {
      items.push(null)
      at += 1
    } else {
      const start = joined.indexOf(':', at) + 1
      at = start + Number(joined.slice(at, start - 1))
      items.push(joined.slice(start, at))
    }
  }
  return items
}

/** Takes a list or record apart, and applies `change` to each item that is not NULL. */
export function mapItems<T>(
  form: Form,
  cell: string,
  change: (form: Form, item: string) => T,
): { bounds: string; items: (T | null)[] } {
  const bounds = BOUNDS.exec(cell)?.[0] ?? ''
  const formOf = (index: number): Form => form.items?.[form.kind === 'list' ? 0 : index] as Form
  const items = splitItems(cell.slice(bounds.length))
  return { bounds, items: items.map((item, index) => (item === null ? null : change(formOf(index), item))) }
}

/** A value as reports show it. */
export function display(form: Form, cell: string): string {
  switch (form.kind) {
    case 'boolean':
      return cell === '0' ? 'false' : 'true'
    case 'float':
      return String(cellToFloat(cell))
    case 'bytes':
      return `0x${cell}`
    case 'instant':
      return form.zone ? cell : cell.replace(/(?<=\d)( BC)?$/, '+00$1')
    case 'list':
    case 'record': {
      const { bounds, items } = mapItems(form, cell, display)
      return bounds + JSON.stringify(items)
    }
    default:
      return cellToText(cell) ?? `0x${cellToHex(cell)}`
  }
}

export const displayCell = (form: Form, cell: Cell): string | null => (cell === null ? null : display(form, cell))

/** Orders numbers by value and all else by bytes, with NULL first. */
export function compareCells(form: Form, a: Cell, b: Cell): number {
  if (a === b) return 0
  if (a === null || b === null) return a === null ? -1 : 1
  const byBytes = a < b ? -1 : 1
  if (form.kind === 'float') return cellToFloat(a) - cellToFloat(b) || byBytes
  if (form.kind !== 'number') return byBytes
  const isNegative = a[0] === '-'
  if (isNegative !== (b[0] === '-')) return isNegative ? -1 : 1
  const byMagnitude = wholeDigits(a) - wholeDigits(b) || byBytes
  return isNegative ? -byMagnitude : byMagnitude
}

function wholeDigits(number: string): number {
  const point = number.indexOf('.')
  return point < 0 ? number.length : point
}
