import type { SchemaDifference, TableResult } from '../model/result.js'
import { eachSide, SIDES, type Sides } from '../model/sides.js'
import { type Block, faint, firstOf, gridOf, type Line, line, textColumn } from './document.js'
import { counted } from './figures.js'
import { name, valuePair } from './values.js'

const MOST_NAMED = 3
const DEFINITION_WINDOW = 120

/** Such as "index `orders_day`", "column `note`" or "type of `total`". */
function subjectOf({ aspect, column, name: object }: SchemaDifference): Line {
  if (object !== undefined) return line`${aspect} ${name(object)}`
  if (column === undefined) return line`${aspect}`
  return line`${aspect}${aspect === 'column' ? '' : ' of'} ${name(column)}`
}

/** How many schema differences are drift, and what the first few are in. Empty where there is none. */
export function schemaFindings({ schema }: TableResult): Line {
  const subjects = schema.filter(({ allowed }) => !allowed).map(subjectOf)
  if (subjects.length === 0) return []
  return line`${counted(subjects.length, 'schema difference')} (${firstOf(subjects, MOST_NAMED)})`
}

/** Line breaks and indents are shown as one space, unless they are all that differs. */
function definitionsOf(difference: SchemaDifference): Sides<string | null> {
  const flowing = eachSide((side) => difference[side]?.trim().replace(/\s*\n\s*/g, ' ') ?? null)
  return flowing.source === flowing.target ? difference : flowing
}

export function schemaGrid({ schema }: TableResult, most: number): Block[] {
  return gridOf(['Schema difference', 'Source', 'Target'].map(textColumn), schema, most, (difference) => {
    const pair = valuePair(definitionsOf(difference), false, DEFINITION_WINDOW)
    return [
      line`${subjectOf(difference)}${difference.allowed ? ' (allowed)' : ''}`,
      ...SIDES.map((side) => (difference[side] === null ? faint('none') : pair[side])),
    ]
  })
}
