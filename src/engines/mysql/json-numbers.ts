// MySQL's JSON keeps a number as an integer of 64 bits or as a double, and rounds in silence.
import { settleJson } from '../../model/json.js'
import { dialect } from './dialect.js'

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g
/** With so few digits, MySQL's parser finds the nearest double. With more, it can miss by the last bit. */
const SHORT_FRACTION = /^-?[\d.]{1,16}$/

const isInteger = (number: string): boolean =>
  /^-?\d{1,20}$/.test(number) && BigInt(number) >= -(2n ** 63n) && BigInt(number) < 2n ** 64n
const settled = (number: string): string => settleJson({ kind: 'json' }, number)

/** The document as a value for the column. Throws, or makes the server refuse it, where a number would change. */
export function exactJson(column: string, document: string): string {
  const doubles = (document.match(STRING_OR_NUMBER) ?? []).filter(
    (token) => !token.startsWith('"') && !isInteger(token) && !SHORT_FRACTION.test(token),
  )
  if (doubles.some((number) => settled(number) !== settled(String(Number(number))))) {
    throw new Error(
      `repair-sql cannot go on: "${column}" is json in the target, which would round a number of the source. Change its type, or exclude it.`,
    )
  }
  const text = dialect.text(document)
  if (doubles.length === 0) return text
  const areKept = `cast('[${doubles}]' as json) = json_array(${doubles.map((number) => Number(number).toExponential())})`
  // The column refuses the message, which is not JSON. An insert that fails leaves its row missing for the last check.
  return `if(${areKept}, ${text}, 'rowgate: a number in this JSON would be rounded')`
}
