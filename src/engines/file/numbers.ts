// Numbers as files spell them. What is more exact than its column stays so, and therefore differs.
import { floatToCell } from '../../model/canonical.js'

const CANONICAL_INTEGER = /^(?:0|-?[1-9]\d*)$/
const CANONICAL_FRACTION = /^-?(?:0|[1-9]\d*)\.\d*[1-9]$/
const DECIMAL = /^([+-]?)(\d*)(?:\.(\d*))?$/
const FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i
const DOLLARS = /^-?\$[\d,]+\.\d\d$/
/** Far more than any column holds. Arithmetic on a key of millions of digits would take minutes. */
const LONGEST_INTEGER = 1000
const TRUTHS = new Map([
  ...['t', 'true', 'yes', '1'].map((word) => [word, '1'] as const),
  ...['f', 'false', 'no', '0'].map((word) => [word, '0'] as const),
])

const notANumber = (): Error => new Error('is not a number. Write it as 1234.5, and leave NULL empty.')

/** A regular expression would take quadratic time over a long run that is not at the end. */
export function withoutTrailing(character: string, text: string): string {
  let end = text.length
  while (text[end - 1] === character) end -= 1
  return text.slice(0, end)
}

/** With its point, or empty where all its digits are zero. */
export function fractionOf(digits = ''): string {
  const kept = withoutTrailing('0', digits)
  return kept && `.${kept}`
}

function nonFinite(text: string): number {
  const [, sign, word] = /^([+-]?)(?:(nan)|inf|infinity)$/i.exec(text) ?? []
  if (sign === undefined) throw notANumber()
  return word ? Number.NaN : Number(`${sign}Infinity`)
}

export function booleanCell(text: string): string {
  const truth = TRUTHS.get(text) ?? TRUTHS.get(text.toLowerCase())
  if (!truth) throw new Error('is not a boolean. Write true or false, and leave NULL empty.')
  return truth
}

export function decimalCell(text: string): string {
  if (CANONICAL_FRACTION.test(text)) return text
  if (!FLOAT.test(text)) return String(nonFinite(text))
  const parts = DECIMAL.exec(text)
  if (!parts) throw new Error('has an exponent, by which spreadsheets drop digits. Write all the digits.')
  const [, sign, whole = '', fraction] = parts
  const magnitude = (whole.replace(/^0+/, '') || '0') + fractionOf(fraction)
  return sign === '-' && magnitude !== '0' ? `-${magnitude}` : magnitude
}

export const moneyCell = (text: string): string => decimalCell(DOLLARS.test(text) ? text.replace(/[$,]/g, '') : text)

export function integerCell(text: string): string {
  if (text.length > LONGEST_INTEGER)
    throw new Error(`is longer than the ${LONGEST_INTEGER} characters that an integer may have.`)
  if (CANONICAL_INTEGER.test(text)) return text
  // MySQL's booleans are integers.
  const cell = TRUTHS.get(text.toLowerCase()) ?? decimalCell(text)
  if (!CANONICAL_INTEGER.test(cell)) throw new Error('is not an integer, as the values of this column are.')
  return cell
}

function toDouble(text: string): number {
  if (!FLOAT.test(text)) return nonFinite(text)
  const value = Number(text)
  if (!Number.isFinite(value) || (value === 0 && /^[^e]*[1-9]/i.test(text))) {
    throw new Error('is outside the range of a float.')
  }
  return value
}

export const doubleCell = (text: string): string => floatToCell(toDouble(text))

/** `0.1` is how a 32-bit float prints, but `16777217` is a number that none holds, and must not become 16777216. */
export function singleCell(text: string): string {
  const written = toDouble(text)
  const stored = Math.fround(written)
  const [digits = '', exponent] = Math.abs(written).toExponential().replace('.', '').split('e')
  const lastDigit = 10 ** (Number(exponent) - digits.length + 1)
  return floatToCell(Math.abs(stored - written) < lastDigit * 0.99 ? stored : written)
}
