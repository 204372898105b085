import { hash } from 'node:crypto'
import { cellToText, joinItems, mapItems, textToCell } from './canonical.js'
import { endOfQuoted } from './quoted.js'
import { type Form, holds } from './values.js'

/** In valid JSON, commas and colons say nothing that the order of the other tokens does not. */
const TOKEN = /["[\]{}]|true|false|null|(-?)(\d+)(?:\.(\d+))?(?:[eE]([+-]?\d+))?/g
const LONGEST_SPELLING = 4096

/** An object whose end is still to come. `name` waits for its value. */
interface OpenObject {
  members: Map<string, string>
  name?: string
}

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
  const text = cellToText(cell) ?? ''
  try {
    // Only a check: the parsed value would have its numbers rounded.
    JSON.parse(text)
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    // A text column may hold what is not JSON. That equals only the same bytes.
    return `!${cell}`
  }
  return textToCell(spell(text))
}

/** Adds to a container's items. A long run gives way to its hash, so that no level copies all that lies below it. */
function withItem(items: string, item: string): string {
  const longer = `${items}${item},`
  return longer.length > LONGEST_SPELLING ? `#${hash('sha256', longer)}` : longer
}

function spellNumber([, sign, whole, fraction = '', exponent]: RegExpExecArray): string {
  const digits = (whole + fraction).replace(/^0+/, '')
  let end = digits.length
  while (digits[end - 1] === '0') end -= 1
  if (end === 0) return '0'
  const shift = digits.length - end - fraction.length
  return `${sign}${digits.slice(0, end)}e${exponent ? BigInt(exponent) + BigInt(shift) : shift}`
}

const spellString = (token: string): string => (token.includes('\\') ? JSON.stringify(JSON.parse(token)) : token)

function spellObject({ members }: OpenObject): string {
  const names = [...members.keys()].sort()
  return `{${names.reduce((items, name) => withItem(items, `${name}:${members.get(name)}`), '')}}`
}

/** Takes valid JSON. It keeps its own stack, since JSON may nest deeper than calls can. */
function spell(json: string): string {
  // An open array is the text of its items so far.
  const open: (string | OpenObject)[] = []
  TOKEN.lastIndex = 0
  for (;;) {
    const match = TOKEN.exec(json) as RegExpExecArray
    let value = match[0]
    if (value === '[' || value === '{') {
      open.push(value === '[' ? '' : { members: new Map() })
      continue
    }
    if (value === ']') value = `[${open.pop()}]`
    else if (value === '}') value = spellObject(open.pop() as OpenObject)
    else if (match[2]) value = spellNumber(match)
    else if (value === '"') {
      TOKEN.lastIndex = endOfQuoted(json, match.index)
      value = spellString(json.slice(match.index, TOKEN.lastIndex))
    }

    const parent = open.at(-1)
    if (parent === undefined) return value
    if (typeof parent === 'string') open[open.length - 1] = withItem(parent, value)
    else if (parent.name === undefined) parent.name = value
    else {
      parent.members.set(parent.name, value)
      parent.name = undefined
    }
  }
}
