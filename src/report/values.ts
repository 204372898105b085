import { eachSide, type Sides } from '../model/sides.js'
import { escaped, literal, quoted } from './characters.js'
import { code, faint, type Line, line, type Span } from './document.js'

const WINDOW = 48

export const name = (text: string): Span => code(literal(text))

export function valueSpan(value: string | null): Span {
  return value === null ? faint('NULL') : code(literal(value))
}

function windowStart({ source, target }: Sides<string[]>, width: number): number {
  const longest = Math.max(source.length, target.length)
  if (longest <= width) return 0
  const differsAt = source.findIndex((character, index) => character !== target[index])
  const start = Math.max(0, (differsAt < 0 ? source.length : differsAt) - Math.floor(width / 3))
  return Math.min(start, longest - width)
}

/** Text such as `é` in one code point and in two, which only escapes can tell apart. */
function lookAlike({ source, target }: Sides<string | null>): boolean {
  return source !== target && source?.normalize('NFKC') === target?.normalize('NFKC')
}

/** Two values that differ, each shown around the first place where they do. */
export function valuePair(values: Sides<string | null>, wasCut: boolean, width = WINDOW): Sides<Line> {
  const characters = eachSide((side) => [...(values[side] ?? '')])
  const start = windowStart(characters, width)
  return eachSide((side) => {
    if (values[side] === null) return [valueSpan(null)]
    const shown = characters[side].slice(start, start + width).join('')
    const span = lookAlike(values) ? code(quoted(shown).replace(/[^ -~]/gu, escaped)) : valueSpan(shown)
    const differsLater = wasCut && values.source === values.target
    const goesOn = characters[side].length > start + width ? '…' : ''
    return line`${start > 0 ? '…' : ''}${span}${differsLater ? '… (differs further on)' : goesOn}`
  })
}
