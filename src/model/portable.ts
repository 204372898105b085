// The portable row hash in TypeScript. engines/sql/hashes.ts writes the same in SQL, and test vectors pin both.
import { hash } from 'node:crypto'
import type { Cell, Form } from './values.js'

/** Longer values are hashed on their own, so that no row outgrows a server's limit on one value. */
export const LONGEST_INLINE_BYTES = 1024
/** Consecutive ids that stay together in a slice. A prime, so that ids with a round step still spread. */
export const SLICE_BLOCK = 997n

/**
 * How a value goes into the row's text: as it is, where it can hold no comma; after its length;
 * or as its hash, where SQL would otherwise have to compute a costly form twice.
 */
export function framingOf(form: Form): 'plain' | 'sized' | 'hashed' {
  switch (form.kind) {
    case 'text':
    case 'uuid':
    case 'bytes':
      return 'sized'
    case 'json':
    case 'list':
    case 'record':
      return 'hashed'
    default:
      return 'plain'
  }
}

export function sha256(bytes: string): string {
  // A string is hashed as UTF-8, which spares ASCII the copy.
  const isAscii = Buffer.byteLength(bytes) === bytes.length
  return hash('sha256', isAscii ? bytes : Buffer.from(bytes, 'latin1'))
}

function frame(form: Form, cell: Cell): string {
  const framing = framingOf(form)
  if (cell === null) return framing === 'sized' ? ',' : ''
  if (framing === 'plain') return cell
  if (framing === 'hashed') return sha256(cell)
  return `${cell.length},${cell.length > LONGEST_INLINE_BYTES ? sha256(cell) : cell}`
}

/** All 64 hex digits. The first 16 are the row hash, and the first 32 name a row that has no key. */
export function portableHash(forms: Form[], cells: Cell[]): string {
  let text = ''
  for (const [index, form] of forms.entries()) text += (index > 0 ? ',' : '') + frame(form, cells[index] ?? null)
  return sha256(text)
}
