// Arrays and records as PostgreSQL and ClickHouse print them.
import { joinItems, splitItems } from '../../model/canonical.js'
import { endOfQuoted } from '../../model/quoted.js'
import type { Cell, ValueType } from '../../model/values.js'
import { withoutTrailing } from './numbers.js'

/** An item's text, NULL, or the items of a nested container. */
type Item = Cell | Item[]
/** Brings the text of a container's item into canonical form. */
export type ItemReader = (type: ValueType, text: string) => string

interface Notation {
  /** Finds an opening quote, a mark or a bare item, each in a group of its own. */
  token: RegExp
  unquote(inside: string): string
}

const MOST_ITEMS = 1_000_000
const DEEPEST_NESTING = 100
const ESCAPED: Record<string, string> = { 0: '\0', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' }
const CLOSERS: Record<string, string> = { '[': ']', '(': ')', '{': '}' }
const POSTGRES_BOUNDS = /^(?:\[-?\d+:-?\d+\]){1,6}=/
const POSTGRES_RANGE = /(?:^\{|,)([[(](?:[^\])"]*"[^"]*"){0,64}[^\])"]*[\])])/gy
/** `replace` holds all its matches at once, so a long text is unescaped in blocks that cut no escape in two. */
const BLOCK = /(?:\\.|.){1,4096}/gs

const withoutEscapes = (text: string, meanings: Record<string, string> = {}): string =>
  text.includes('\\')
    ? text.replace(BLOCK, (block) => block.replace(/\\(.)/gs, (_, character) => meanings[character] ?? character))
    : text

/** The escapes of TSV, which ClickHouse's quoted strings share. */
export const unescaped = (text: string): string => withoutEscapes(text, ESCAPED)

const POSTGRES: Notation = { token: / *(?:(")|([{},])|([^{},"\\]+))/y, unquote: withoutEscapes }
const CLICKHOUSE: Notation = { token: / *(?:(')|([[\](){},:])|([^[\](){},:'"]+))/y, unquote: unescaped }

/** Whether the type's own notation already escapes tabs and line breaks, as TSV does. */
export const hasEscapedItems = ({ base }: ValueType): boolean => ['Array', 'Tuple', 'Map', 'Nested'].includes(base)

const malformed = ({ name }: ValueType): Error => new Error(`is not written as the database prints ${name}.`)
const tooManyItems = (): Error =>
  new Error(`has more than ${MOST_ITEMS.toLocaleString('en-US')} items, which is the limit. Exclude the column.`)

function parseNested(type: ValueType, text: string, { token, unquote }: Notation): Item[] {
  let at = 0
  let count = 0
  const peek = (): (string | undefined)[] => {
    token.lastIndex = at
    return token.exec(text) ?? []
  }
  const take = (mark: string): boolean => {
    if (peek()[2] !== mark) return false
    at = token.lastIndex
    return true
  }
  const item = (depth: number): Item => {
    if (count++ > MOST_ITEMS) throw tooManyItems()
    const [, quote, mark = '', bare] = peek()
    const start = token.lastIndex
    at = quote ? endOfQuoted(text, start - 1) : start
    if (quote && at > 0) return unquote(text.slice(start, at - 1))
    if (bare !== undefined) return /^null *$/i.test(bare) ? null : withoutTrailing(' ', bare)
    const closer = CLOSERS[mark]
    if (!closer || depth > DEEPEST_NESTING) throw malformed(type)
    const items: Item[] = []
    while (!take(closer)) {
      if (items.length > 0 && !take(',')) throw malformed(type)
      const next = item(depth + 1)
      items.push(take(':') ? [next, item(depth + 1)] : next)
    }
    return items
  }
  const whole = item(1)
  if (!Array.isArray(whole) || at < text.length) throw malformed(type)
  return whole
}

function joined(type: ValueType, items: Item[], read: ItemReader): string {
  const types = type.items ?? []
  if (type.kind === 'record' && items.length !== types.length) throw malformed(type)
  const cells = items.map((item, index) => {
    const itemType = types[type.kind === 'list' ? 0 : index] as ValueType
    if (!Array.isArray(item)) return item === null ? null : read(itemType, item)
    if (!itemType.items) throw malformed(type)
    return joined(itemType, item, read)
  })
  const framed = cells.map((cell) => joinItems([cell]))
  return (type.base === 'Map' && !hasKeyOfSeveralValues(cells) ? framed.sort() : framed).join('')
}

/** A lookup finds a key's first value, so such a Map keeps its order. */
function hasKeyOfSeveralValues(entries: Cell[]): boolean {
  return new Set(entries.map((entry) => splitItems(entry ?? '')[0])).size < new Set(entries).size
}

function postgresArray(type: ValueType, text: string, read: ItemReader): string {
  const written = POSTGRES_BOUNDS.exec(text)?.[0] ?? ''
  let items = parseNested(type, text.slice(written.length), POSTGRES)
  let bounds = `[1:${items.length}]`
  const isFlat = !Array.isArray(items[0])
  while (Array.isArray(items[0])) {
    const { length } = items[0]
    if (!items.every((row) => Array.isArray(row) && row.length === length)) throw malformed(type)
    bounds += `[1:${length}]`
    items = items.flat()
  }
  return (written || (isFlat ? '' : `${bounds}=`)) + joined(type, items, read)
}

/** What stands between the brackets of a composite value or a range. */
function postgresMembers(type: ValueType, text: string, brackets: RegExp): Cell[] {
  if (!brackets.test(text)) throw malformed(type)
  const inside = `${text.slice(1, -1)},`
  const members: Cell[] = []
  for (let start = 0, end = 0; start < inside.length; start = ++end) {
    // A doubled quote closes the member and opens it again.
    while (inside[end] === '"') end = endOfQuoted(inside, end)
    const isQuoted = end !== start
    if (!isQuoted) end = inside.indexOf(',', start)
    const member = inside.slice(start, end)
    const isOneTooMany = members.length === type.items?.length
    if (inside[end] !== ',' || isOneTooMany || (!isQuoted && /["\\]/.test(member))) throw malformed(type)
    members.push(isQuoted ? member.slice(1, -1).replace(/[\\"](.)/gs, '$1') : member || null)
  }
  return members
}

function postgresRanges(type: ValueType, text: string): string[] {
  const ranges: string[] = []
  for (const [, range] of text.matchAll(POSTGRES_RANGE)) {
    if (ranges.push(range as string) > MOST_ITEMS) throw tooManyItems()
  }
  if (`{${ranges}}` !== text) throw malformed(type)
  return ranges
}

function postgresRange(type: ValueType, text: string): Cell[] {
  if (text === 'empty') return [null, null, 'f', 'f', 't']
  const included = [text.startsWith('['), text.endsWith(']')].map(String)
  return [...postgresMembers(type, text, /^[[(].*[\])]$/s), ...included, 'f']
}

export function containerCell(type: ValueType, text: string, read: ItemReader): string {
  switch (type.base) {
    case 'array':
      return postgresArray(type, text, read)
    case 'composite':
      return joined(type, postgresMembers(type, text, /^\(.*\)$/s), read)
    case 'range':
      return joined(type, postgresRange(type, text), read)
    case 'multirange':
      return joined(type, postgresRanges(type, text), read)
    default:
      return joined(type, parseNested(type, text, CLICKHOUSE), read)
  }
}
