import { hash } from 'node:crypto'
import { cellToText, joinItems, mapItems, textToCell } from './canonical.js'
import { endOfQuoted } from './quoted.js'
import { type Form, holds } from './values.js'

/** The separator before a token, the token or its opening quote, and the parts of a number. */
const TOKEN =
  /[ \t\r\n]*(?:([,:])[ \t\r\n]*)?(["[\]{}]|true|false|null|(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?)/y
const BLANK = /^[ \t\r\n]*$/
const LONGEST_SPELLING = 4096

/** An object whose end is still to come. `name` waits for its value. */
interface OpenObject {
  members: Map<string, string>
  name?: string
}
/** An open array is the text of its items so far. */
type Open = string | OpenObject

/**
 * The same text for equal JSON values, in lists and records too. SQL cannot do this alike on every engine.
 * It serves as a key or to be hashed, and is not JSON itself.
 */
export function settleJson(form: Form, cell: string): string {
  if (form.kind === 'json') return canonicalJson(cell)
  if (!holds(form, 'json')) return cell
  const { bounds, items } = mapItems(form, cell, settleJson)
  return bounds + joinItems(items)
}

function canonicalJson(cell: string): string {
  try {
    return textToCell(spell(cellToText(cell) ?? ''))
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    // A text column may hold what is not JSON. That equals only the same bytes.
    return `!${cell}`
  }
}

/** Adds to a container's items. A long run gives way to its hash, so that no level copies all that lies below it. */
function withItem(items: string, item: string): string {
  const longer = `${items}${item},`
  return longer.length > LONGEST_SPELLING ? `#${hash('sha256', longer)}` : longer
}

function spellNumber([, , , sign, whole, fraction = '', exponent]: RegExpExecArray): string {
  const digits = (whole + fraction).replace(/^0+/, '')
  let end = digits.length
  while (digits[end - 1] === '0') end -= 1
  if (end === 0) return '0'
  const shift = digits.length - end - fraction.length
  return `${sign}${digits.slice(0, end)}e${exponent ? BigInt(exponent) + BigInt(shift) : shift}`
}

function spellObject({ members }: OpenObject): string {
  const names = [...members.keys()].sort()
  return `{${names.reduce((items, name) => withItem(items, `${name}:${members.get(name)}`), '')}}`
}

/** Whether JSON's grammar allows this token, after this separator, as the next one in `parent`. */
function fits(parent: Open | undefined, separator: string | undefined, token: string): boolean {
  const isCloser = token === ']' || token === '}'
  if (parent === undefined) return !separator && !isCloser
  if (typeof parent === 'string') {
    return isCloser ? token === ']' && !separator : separator === (parent === '' ? undefined : ',')
  }
  if (parent.name !== undefined) return separator === ':' && !isCloser
  if (isCloser) return token === '}' && !separator
  return token === '"' && separator === (parent.members.size === 0 ? undefined : ',')
}

/**
 * JSON.parse would round numbers, and takes up to fifty times the text's size in memory.
 * Open containers are kept in a list, since JSON may nest deeper than calls can.
 */
function spell(json: string): string {
  const open: Open[] = []
  TOKEN.lastIndex = 0
  for (;;) {
    const match = TOKEN.exec(json)
    let value = match?.[2] ?? ''
    if (!match || !fits(open.at(-1), match[1], value)) throw new SyntaxError('not JSON')
    if (value === '[' || value === '{') {
      open.push(value === '[' ? '' : { members: new Map() })
      continue
    }
    if (value === ']') value = `[${open.pop()}]`
    else if (value === '}') value = spellObject(open.pop() as OpenObject)
    else if (match[4]) value = spellNumber(match)
    else if (value === '"') {
      const opening = TOKEN.lastIndex - 1
      TOKEN.lastIndex = Math.max(endOfQuoted(json, opening), opening)
      value = JSON.stringify(JSON.parse(json.slice(opening, TOKEN.lastIndex)))
    }

    const parent = open.at(-1)
    if (parent === undefined) {
      if (!BLANK.test(json.slice(TOKEN.lastIndex))) throw new SyntaxError('text after the JSON')
      return value
    }
    if (typeof parent === 'string') open[open.length - 1] = withItem(parent, value)
    else if (parent.name === undefined) parent.name = value
    else {
      parent.members.set(parent.name, value)
      parent.name = undefined
    }
  }
}
