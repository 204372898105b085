import { cellToFloat } from './canonical.js'
import type { Cell, Form } from './values.js'

/** Exact, so that the edge of a tolerance is where the user put it. */
type Fraction = [numerator: bigint, denominator: bigint]

export interface Tolerance {
  text: string
  measure: 'absolute' | 'relative' | 'seconds'
  amount: Fraction
}

const DECIMAL = /^(-?\d*)(?:\.(\d+))?(?:e([+-]?\d{1,3}))?$/i
const DATE_AND_TIME = /^(?:(\d{4}-\d\d-\d\d) ?)?(?:(-?)(\d+):(\d\d):(\d\d(?:\.\d+)?))?$/
const UNITS = new Map<string, [Tolerance['measure'], ...Fraction]>([
  ['', ['absolute', 1n, 1n]],
  ['%', ['relative', 1n, 100n]],
  ['ns', ['seconds', 1n, 10n ** 9n]],
  ['us', ['seconds', 1n, 10n ** 6n]],
  ['µs', ['seconds', 1n, 10n ** 6n]],
  ['ms', ['seconds', 1n, 1000n]],
  ['s', ['seconds', 1n, 1n]],
  ['m', ['seconds', 60n, 1n]],
  ['h', ['seconds', 3600n, 1n]],
  ['d', ['seconds', 86_400n, 1n]],
])

export function parseTolerance(text: string): Tolerance | undefined {
  const [, number = '', unit = ''] = /^([\d.]+(?:e[+-]?\d+)?) ?(\D*)$/i.exec(text) ?? []
  const amount = fromDecimal(number)
  const scale = UNITS.get(unit)
  return amount && scale && { text, measure: scale[0], amount: [amount[0] * scale[1], amount[1] * scale[2]] }
}

export function suits({ measure }: Tolerance, form: Form): boolean {
  const kinds = measure === 'seconds' ? ['date', 'time', 'timestamp', 'instant'] : ['number', 'float']
  return kinds.includes(form.kind)
}

/** NULL, NaN and the infinities are at no distance from anything: they equal only themselves. */
export function isWithin(tolerance: Tolerance, [formA, a]: [Form, Cell], [formB, b]: [Form, Cell]): boolean {
  if (a === b) return true
  if (a === null || b === null) return false
  const x = toFraction(formA, a)
  const y = toFraction(formB, b)
  if (!x || !y) return !x && !y && spelled(formA, a) === spelled(formB, b)
  const left = x[0] * y[1]
  const right = y[0] * x[1]
  const larger = abs(left) > abs(right) ? abs(left) : abs(right)
  const unit = tolerance.measure === 'relative' ? larger : x[1] * y[1]
  return abs(left - right) * tolerance.amount[1] <= tolerance.amount[0] * unit
}

/** Values are often round, or half-way between round ones. Noise must not tip those, so no step begins near them. */
const STEP_OFFSET: Fraction = [4_870_123n, 10_000_000n]

/** Names the step that a value lies in. No step is wider than the tolerance. */
export function rounded({ measure, amount }: Tolerance, form: Form, cell: string): string {
  const value = toFraction(form, cell)
  if (!value) return spelled(form, cell)
  if (amount[0] === 0n || (measure === 'relative' && value[0] === 0n)) return cell
  if (measure !== 'relative') return String(stepOf(value, amount))
  // Steps double in width from one power of two to the next.
  const size: Fraction = [abs(value[0]) * STEP_OFFSET[0], value[1] * STEP_OFFSET[1]]
  const times = ([above, below]: Fraction, power: bigint): Fraction =>
    power < 0n ? [above, below << -power] : [above << power, below]
  const guess = BigInt(size[0].toString(2).length - size[1].toString(2).length)
  const [above, below] = times(size, -guess)
  const power = above < below ? guess - 1n : guess
  return `${value[0] < 0n ? '-' : ''}${stepOf(size, times(amount, power))}p${power}`
}

function stepOf(value: Fraction, width: Fraction): bigint {
  const below = value[1] * width[0] * STEP_OFFSET[1]
  const above = value[0] * width[1] * STEP_OFFSET[1] + value[1] * width[0] * STEP_OFFSET[0]
  return (above < 0n ? above - below + 1n : above) / below
}

const abs = (value: bigint): bigint => (value < 0n ? -value : value)
const spelled = (form: Form, cell: string): string => (form.kind === 'float' ? String(cellToFloat(cell)) : cell)

function toFraction(form: Form, cell: string): Fraction | undefined {
  if (form.kind === 'float') return fromFloatBits(BigInt(`0x${cell.slice(1)}`))
  return form.kind === 'number' ? fromDecimal(cell) : fromDateAndTime(cell)
}

function fromDecimal(text: string): Fraction | undefined {
  const [, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(text) ?? []
  if (whole + fraction === '') return undefined
  const shift = BigInt(exponent) - BigInt(fraction.length)
  const digits = BigInt(whole + fraction)
  return shift < 0n ? [digits, 10n ** -shift] : [digits * 10n ** shift, 1n]
}

function fromFloatBits(bits: bigint): Fraction | undefined {
  const exponent = (bits >> 52n) & 0x7ffn
  if (exponent === 0x7ffn) return undefined
  const stored = BigInt.asUintN(52, bits)
  const magnitude = exponent === 0n ? stored << 1n : stored + (1n << 52n)
  const digits = bits >> 63n ? -magnitude : magnitude
  const shift = exponent - 1075n
  return shift < 0n ? [digits, 1n << -shift] : [digits << shift, 1n]
}

function fromDateAndTime(text: string): Fraction | undefined {
  const parts = DATE_AND_TIME.exec(text)
  if (!parts) return undefined
  const [, day = '1970-01-01', minus, hours = '0', minutes = '0', seconds = '0'] = parts
  const midnight = new Date(day)
  // MySQL can store days that no calendar has, which Date would reject or roll over.
  if (midnight.getUTCDate() !== Number(day.slice(8))) return undefined
  const [ticks, ticksPerSecond] = fromDecimal(seconds) as Fraction
  const wholeSeconds = BigInt(midnight.getTime() / 1000) + BigInt(hours) * 3600n + BigInt(minutes) * 60n
  const total = wholeSeconds * ticksPerSecond + ticks
  return [minus ? -total : total, ticksPerSecond]
}
