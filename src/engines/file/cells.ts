// Brings a file's values into the canonical form of the other side's type.
import { cellToText } from '../../model/canonical.js'
import type { Column } from '../../model/table.js'
import type { Cell, ValueType } from '../../model/values.js'
import { containerCell, hasEscapedItems, type ItemReader, unescaped } from './containers.js'
import { type Conventions, NotLearned, SUBJECTS } from './conventions.js'
import type { Header } from './header.js'
import { booleanCell, decimalCell, doubleCell, integerCell, moneyCell, singleCell, withoutTrailing } from './numbers.js'
import { type FileRecord, faultAt, NOT_UTF8 } from './records.js'
import { UNSETTLED } from './syntax.js'
import { dateCell, instantCell, timeCell, timestampCell, zoneNamed } from './times.js'

/** Throws the end of a sentence that starts with the value. */
type ValueReader = (text: string) => string

const NOT_NULL = 'is empty text, which the column cannot hold. Write NULL as an empty cell without quotes.'
const SHOWN_CHARACTERS = 40
const UUID = /^\{?([\da-f]{8})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{4})-?([\da-f]{12})\}?$/i
const CANONICAL_UUID = /^[\da-f]{8}-[\da-f]{4}-[\da-f]{4}-[\da-f]{4}-[\da-f]{12}$/
const SINGLE_FLOATS = new Set(['float4', 'float', 'Float32', 'BFloat16'])
const PADDING: Record<string, string> = { bpchar: ' ', char: ' ', FixedString: '\0' }

const isText = ({ kind }: ValueType): boolean => kind === 'text' || kind === 'string' || kind === 'other'
const withParts = (type: ValueType): ValueType[] => [type, ...(type.items ?? []).flatMap(withParts)]
const asWritten: ValueReader = (text) => text

function uuidCell(text: string): string {
  if (CANONICAL_UUID.test(text)) return text
  const groups = UUID.exec(text)
  if (!groups) throw new Error('is not a UUID.')
  return groups.slice(1).join('-').toLowerCase()
}

function bytesCell(text: string): string {
  if (!/^[\\0]x[\da-f]*$/i.test(text) || text.length % 2 === 1) {
    throw new Error('is not bytes in hex. Write them as \\x00ff or 0x00ff.')
  }
  return text.slice(2).toLowerCase()
}

function valueReader(type: ValueType, timeZone?: string): ValueReader {
  switch (type.kind) {
    case 'boolean':
      return booleanCell
    case 'integer':
      return integerCell
    case 'decimal':
      return type.base === 'money' ? moneyCell : decimalCell
    case 'float':
      return SINGLE_FLOATS.has(type.base) ? singleCell : doubleCell
    case 'uuid':
      return uuidCell
    case 'bytes':
      return bytesCell
    case 'date':
      return dateCell
    case 'time':
      return timeCell
    case 'timestamp':
    case 'instant': {
      // ClickHouse prints an instant in the zone that its type names.
      const name = /^DateTime\d*\(.*'(.+)'\)$/.exec(type.name)?.[1] ?? timeZone
      const zone = name === undefined ? undefined : zoneNamed(name)
      const read = type.kind === 'instant' ? instantCell : timestampCell
      return (text) => read(text, zone)
    }
    case 'list':
    case 'record': {
      const readers = new Map(
        withParts(type)
          .slice(1)
          .map((part) => [part, valueReader(part, timeZone)]),
      )
      const readItem: ItemReader = (part, item) => (readers.get(part) as ValueReader)(item)
      return (text) => containerCell(type, text, readItem)
    }
    // PostgreSQL's one-byte "char" is among these, and is not padded.
    case 'other':
      return asWritten
    default: {
      const padding = PADDING[type.base]
      return padding ? (text) => withoutTrailing(padding, text) : asWritten
    }
  }
}

export function columnReader(column: Column, conventions: Conventions): ValueReader {
  const { type, zone } = column
  const read = valueReader(type, zone)
  const subject = SUBJECTS[type.kind]
  if (!subject) return read
  return (text) => read(subject.needsRespelling.test(text) ? subject.respell(text, conventions.of(column, text)) : text)
}

function shown(value: string): string {
  const text = Buffer.from(value, 'latin1').toString()
  return JSON.stringify(text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text)
}

/** Reads one column from each record. Its errors name line, column and cause. */
export function cellReader(header: Header, column: Column, read: ValueReader): (record: FileRecord) => Cell {
  const { name, type, nullable } = column
  const { showsValues } = column
  const index = header.names.indexOf(name)
  const holdsText = isText(type)
  const isFreeText = holdsText || type.kind === 'json' || type.items !== undefined
  const hasEscapes = header.protection === 'backslashes'
  // The escapes in a ClickHouse array are those of its quoted items, with no second layer.
  const keepsEscapes = hasEscapedItems(type)
  // A TSV file with no quotes has no other way to spell empty text.
  const isEmptyText = holdsText && (hasEscapes || (header.isTsv && header.protection !== 'quotes' && !nullable))
  const isBare = (record: FileRecord): boolean => !record.quoted[index]
  const dependsOnEscapes = (written: string): boolean =>
    written === '' ? holdsText && nullable : !keepsEscapes && written.includes('\\')

  return (record) => {
    const written = record.values[index] as string
    if (header.protection === 'unsettled' && dependsOnEscapes(written)) throw faultAt(record.line, name, UNSETTLED)
    if (written === '' && isBare(record)) return isEmptyText ? '' : null
    if (written === '\\N' && isBare(record)) {
      if (hasEscapes || header.quotesAllText || !holdsText) return null
      throw faultAt(record.line, name, '\\N could be NULL or text. Leave NULL empty, or put the text in quotes.')
    }
    const value = hasEscapes && !keepsEscapes ? unescaped(written) : written
    if (isFreeText && cellToText(value) === undefined) throw faultAt(record.line, name, NOT_UTF8)
    try {
      return read(isFreeText ? value : value.trim())
    } catch (error) {
      if (error instanceof NotLearned) throw error
      const cause = value === '' ? NOT_NULL : (error as Error).message
      throw faultAt(record.line, name, `${showsValues ? shown(value) : 'the value'} ${cause}`)
    }
  }
}
