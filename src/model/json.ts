import { cellToText, joinItems, mapItems, textToCell } from './canonical.js'
import { type Form, holds } from './values.js'

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|(-?)(0|[1-9]\d*)(?:\.(\d+))?(?:[eE]([+-]?\d+))?/g

/** One spelling for each JSON value, in lists and records too. SQL cannot do this alike on every engine. */
export function settleJson(form: Form, cell: string): string {
  if (form.kind === 'json') return canonicalJson(cell)
  if (!holds(form, 'json')) return cell
  const { bounds, items } = mapItems(form, cell, settleJson)
  return bounds + joinItems(items)
}

function canonicalJson(cell: string): string {
  try {
    const text = cellToText(cell) ?? ''
    // Marking would make JSON of some texts that are not, such as {1: 2}.
    JSON.parse(text)
    // Numbers are turned into marked strings, since JSON.parse would round them.
    return textToCell(spell(JSON.parse(text.replace(STRING_OR_NUMBER, mark))))
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error
    // A text column may hold what is not JSON. That equals only the same bytes.
    return `!${cell}`
  }
}

function mark(token: string, sign: string, whole?: string, fraction = '', exponent = '0'): string {
  if (whole === undefined) return `"s${token.slice(1)}`
  const digits = (whole + fraction).replace(/^0+/, '')
  let end = digits.length
  while (digits[end - 1] === '0') end -= 1
  if (end === 0) return '"n0"'
  return `"n${sign}${digits.slice(0, end)}e${BigInt(exponent) + BigInt(digits.length - end - fraction.length)}"`
}

function spell(value: unknown): string {
  if (value === null || typeof value !== 'object') return JSON.stringify(value)
  if (Array.isArray(value)) return `[${value.map(spell)}]`
  const members = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))
  return `{${members.map(([name, member]) => `${JSON.stringify(name)}:${spell(member)}`)}}`
}
