// What a server would round or cut in silence when it stores a value.
import type { Form, Kind } from '../../model/values.js'

/** The limits of a column's type. Those that the server enforces with an error need not be here. */
export interface Capacity {
  /** The digits that it keeps after the point, of a number or of a time's seconds. */
  scale?: number
  /** It may change a number by a rule that its name does not show. */
  hidesScale?: boolean
  /** A float of 32 bits. */
  isSingle?: boolean
  characters?: number
  /** Blanks at the end of a value are lost. */
  isPadded?: boolean
  lacksNul?: boolean
}

const ROUNDS = 'would round a value of the source'

/** Why a column of this kind would not hold the value exactly, as the end of a sentence. It never quotes the value. */
export function lossOf(capacity: Capacity, kind: Kind, form: Form['kind'], shown: string): string | undefined {
  if (form === 'number' || form === 'float') return numberLoss(capacity, kind, form === 'float', shown)
  if (['time', 'timestamp', 'instant'].includes(form)) {
    const fraction = /\.(\d+)/.exec(shown)?.[1] ?? ''
    return fraction.length > (capacity.scale ?? Infinity) ? ROUNDS : undefined
  }
  return form === 'bytes' ? undefined : textLoss(capacity, form, shown)
}

function numberLoss(capacity: Capacity, kind: Kind, isFloat: boolean, shown: string): string | undefined {
  const { digits, scale } = digitsOf(shown)
  if (digits === 0) return undefined
  const value = Number(shown)
  const nearest = capacity.isSingle ? Math.fround(value) : value
  if (kind === 'float' && isFloat) return nearest === value ? undefined : ROUNDS
  if (scale > (capacity.scale ?? Infinity)) return ROUNDS
  // The script cannot read a float back from an exact column, or the reverse, so these are settled here.
  if (isFloat) return capacity.hidesScale ? 'could round a float of the source' : undefined
  if (kind !== 'float') return undefined
  const keepsDigits = digits <= 17 && significant(nearest.toExponential(digits - 1)) === significant(shown)
  return keepsDigits ? undefined : ROUNDS
}

/** From the first digit other than 0 to the last. Empty for zero, NaN and the infinities. */
const significant = (number: string): string => /[1-9](?:\d*[1-9])?/.exec(number.replace(/\.|e.*/g, ''))?.[0] ?? ''

/** `scale` is the place of the last digit other than 0: 2 for 0.05, and -2 for 500. */
function digitsOf(number: string): { digits: number; scale: number } {
  const [mantissa = '', exponent = '0'] = number.split('e')
  const [whole = '', fraction = ''] = mantissa.split('.')
  const end = [...(whole + fraction)].findLastIndex((digit) => digit !== '0') + 1
  return { digits: significant(number).length, scale: end - whole.length - Number(exponent) }
}

function textLoss(
  { characters = Infinity, isPadded, lacksNul }: Capacity,
  form: Form['kind'],
  text: string,
): string | undefined {
  if (lacksNul && text.includes('\0')) return 'cannot hold the NUL character in a value of the source'
  if (text.length > characters && [...text].length > characters) return 'is too short for a value of the source'
  return isPadded && form !== 'json' && text.endsWith(' ')
    ? 'would drop the blanks that end a value of the source'
    : undefined
}
