import type { Kind, ValueType } from '../../model/values.js'

const FAMILIES: [Kind, RegExp][] = [
  ['integer', /^U?Int(8|16|32|64)$/],
  // Too wide for the ranges of an integer key.
  ['decimal', /^U?Int(128|256)$|^Decimal/],
  ['boolean', /^Bool$/],
  ['float', /^B?Float\d+$/],
  ['string', /^(Fixed)?String$/],
  ['text', /^Enum|^IPv[46]$/],
  ['uuid', /^UUID$/],
  ['date', /^Date(32)?$/],
  ['time', /^Time(64)?$/],
  ['instant', /^DateTime(32|64)?$/],
  ['json', /^JSON$/],
]

const GEOMETRIES = new Map([
  ['Point', 'Tuple(Float64, Float64)'],
  ['Ring', 'Array(Point)'],
  ['LineString', 'Array(Point)'],
  ['Polygon', 'Array(Ring)'],
  ['MultiLineString', 'Array(LineString)'],
  ['MultiPolygon', 'Array(Polygon)'],
])

/** JSON prints such a path without its zone, so it can meet only the very same type. */
const LOCAL_TIME = /DateTime\w*\((\d, )?'(?!UTC')/
const TOKEN = /'(?:[^'\\]|\\.)*'|`(?:[^`\\]|\\.)*`|./gs
const MEMBER_NAME = /^(`(?:[^`\\]|\\.)*`|\w+) +/

/** The arguments of a type, split at the commas that no quote or parenthesis encloses. */
export function splitArguments(list: string): string[] {
  const found = ['']
  let depth = 0
  for (const [token] of list.matchAll(TOKEN)) {
    depth += token === '(' ? 1 : token === ')' ? -1 : 0
    if (token === ',' && depth === 0) found.push('')
    else found[found.length - 1] += token
  }
  return found.map((argument) => argument.trim()).filter(Boolean)
}

export const holdsJson = ({ base, items = [] }: ValueType): boolean => base.startsWith('JSON') || items.some(holdsJson)

export const isNullable = (spelled: string): boolean => /^(LowCardinality\()?Nullable\(/.test(spelled)

export const unquote = (name: string): string => name.replace(/^`(.*)`$/s, '$1').replace(/\\(.)/gs, '$1')

function memberType(declared: string): ValueType {
  const [prefix = '', name] = MEMBER_NAME.exec(declared) ?? []
  return { ...valueType(declared.slice(prefix.length)), ...(name && { member: unquote(name) }) }
}

export function valueType(name: string): ValueType {
  const [, base = '', list = ''] = /^(\w+)(?:\((.*)\))?$/s.exec(GEOMETRIES.get(name) ?? name) ?? []
  const parts = splitArguments(list)
  switch (base) {
    case 'Nullable':
    case 'LowCardinality':
    case 'SimpleAggregateFunction':
      return valueType(parts.at(-1) as string)
    case 'Array':
      return { kind: 'list', name, base, items: parts.map(valueType) }
    case 'Tuple':
      return { kind: 'record', name, base, items: parts.map(memberType) }
    case 'Map':
    case 'Nested':
      return { kind: 'list', name, base, items: [valueType(`Tuple(${list})`)] }
  }
  const isLocalJson = base === 'JSON' && LOCAL_TIME.test(list)
  const kind = isLocalJson ? undefined : FAMILIES.find(([, pattern]) => pattern.test(base))?.[0]
  // These print without their zone, or as the nearest value within the printable range.
  if (kind && ['date', 'time', 'instant', 'json'].includes(kind)) return { kind, name, base, printsLossily: true }
  // The binary form of a Variant or an aggregate's state means something only beside its full type.
  return kind ? { kind, name, base } : { kind: 'other', name, base: base === 'Dynamic' ? base : name, isBinary: true }
}
