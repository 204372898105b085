import type { Field } from '../../model/reader.js'
import type { Table, TableName } from '../../model/table.js'
import { type Form, membersOf, type ValueType } from '../../model/values.js'
import { where } from '../sql/conditions.js'
import type { Dialect } from '../sql/engine.js'
import { canonicalOf, item } from '../sql/hashes.js'
import { scaleOf, temporal } from './times.js'
import { holdsJson } from './types.js'

export const MERGING_ENGINES = /(Replacing|Collapsing|Summing|Aggregating|Coalescing|Graphite)MergeTree$/
/** These read other tables, which only the setting `final` reaches. */
export const INDIRECT_ENGINES = /View$|^(Distributed|Merge|Buffer|Alias)$/
/** Values of these kinds are equal exactly when their stored bytes are, given one type. */
const RAW_KINDS = new Set(['integer', 'decimal', 'boolean', 'string', 'text', 'uuid', 'date', 'time', 'instant'])

const IS_UTC = "match(timezone(), '^(Etc/)?(UTC|UCT|GMT|Universal|Zulu)$')"
const TIME_IN_JSON = String.raw`"\d{4}-\d\d-\d\d \d\d:\d\d:\d\d(\.\d+)?"`

export const qualified = ({ schema, name }: TableName): string => `${dialect.name(schema)}.${dialect.name(name)}`

const quote = (mark: string, text: string): string =>
  mark + text.replace(/[\\'`]/g, (found) => (found === '\\' || found === mark ? `\\${found}` : found)) + mark
/** Adding zero turns -0 into 0. */
const float = (value: string): string =>
  `if(isNaN(${value}), reinterpretAsFloat64(0x7ff8000000000000), toFloat64(${value}) + 0)`

function string(value: string, type: ValueType, form: Form): string {
  if (form.kind === 'bytes') return dialect.hex(value)
  // This drops the zero bytes that pad a FixedString.
  const text = type.base === 'String' ? value : `toString(${value})`
  if (form.dropsPadding) return `trimRight(${text})`
  return form.kind === 'uuid' ? `lower(${text})` : text
}

/** An array of the canonical forms of an array's elements, each as an item. */
function itemsOf(array: string, type: ValueType, form: Form): string {
  // Each depth needs a name of its own.
  const name = `rowgate_item_${depthOf(type)}`
  const element = canonical(name, type.items?.[0] as ValueType, form.items?.[0] as Form)
  return `arrayMap(${name} -> ${item(dialect, element)}, ${array})`
}

/** A lookup finds the first of a key's values, so a Map in which a key has several keeps its order. */
function map(value: string, type: ValueType, form: Form): string {
  const entries = itemsOf(`arrayZip(mapKeys(${value}), mapValues(${value}))`, type, form)
  // An entry's first member is the key.
  const keys = itemsOf(`mapKeys(${value})`, type.items?.[0] as ValueType, form.items?.[0] as Form)
  // The lambda names the entries, whose SQL would otherwise be tripled at each depth.
  const [all, its] = ['entries', 'keys'].map((name) => `rowgate_${name}_${depthOf(type)}`)
  const text = `arrayStringConcat(if(arrayUniq(${its}) < arrayUniq(${all}), ${all}, arraySort(${all})))`
  return `arrayMap((${all}, ${its}) -> ${text}, [${entries}], [${keys}])[1]`
}

const depthOf = (type: ValueType): number => Math.max(0, ...(type.items ?? []).map((part) => 1 + depthOf(part)))

const json = (value: string): string => `if(isNull(${value}), null, toJSONString(${value}))`

function opaque(value: string, { base }: ValueType): string {
  // A view's `null` or `[]` has this type, and so has every function of it.
  if (base === 'Nothing') return 'cast(null as Nullable(String))'
  if (base.startsWith('JSON')) return json(value)
  // The binary form of a Nullable starts with a flag.
  return `if(isNull(${value}), null, ${dialect.hex(`formatRowNoNewline('RowBinary', assumeNotNull(${value}))`)})`
}

function canonical(value: string, type: ValueType, form: Form): string {
  if (form.reading === 'midnight') return `concat(${temporal(dialect, value, type, form)}, ' 00:00:00')`
  if (form.reading === 'ipv6') return `concat('::ffff:', toString(${value}))`
  if (form.reading === 'printed') return spelling(value, type)
  switch (type.kind) {
    case 'boolean':
      return `toString(toUInt8(${value}))`
    case 'float':
      return `concat('f', leftPad(lower(hex(reinterpretAsUInt64(${float(value)}))), 16, '0'))`
    case 'string':
    case 'text':
      return string(value, type, form)
    case 'uuid':
      return form.kind === 'bytes' ? `replaceAll(toString(${value}), '-', '')` : `toString(${value})`
    case 'date':
    case 'time':
    case 'instant':
      return temporal(dialect, value, type, form)
    case 'json':
      return json(value)
    case 'list':
      return type.base === 'Map' ? map(value, type, form) : `arrayStringConcat(${itemsOf(value, type, form)})`
    case 'record': {
      const members = membersOf(type, form).map((member) =>
        item(dialect, canonical(`tupleElement(${value}, ${member.place + 1})`, member.type, member.form)),
      )
      return `if(isNull(${value}), null, ${dialect.concat(["''", "''", ...members])})`
    }
    case 'other':
      return opaque(value, type)
    default:
      return `toString(${value})`
  }
}

/** Where each value has a type of its own, that is shown too: 1 and '1' print alike. */
function spelling(value: string, { base }: ValueType): string {
  const typeOf = base === 'Dynamic' ? 'dynamicType' : /^(Variant|Geometry)/.test(base) ? 'variantType' : undefined
  if (!typeOf) return `toString(${value})`
  return `if(isNull(${value}), null, concat(toString(${value}), '::', toString(${typeOf}(${value}))))`
}

/**
 * Gives 0, or fails. JSON stores a time as an instant and prints it in the session's zone, without naming that. So two
 * ClickHouse sessions can print different instants alike. Against another engine, the printed text is all that there is.
 */
function refuseLocalTimes(value: string, type: ValueType, form: Form): string {
  const message =
    `column ${value.replace(/^`|`$/g, '"')} holds times within JSON, which could print alike and yet differ. ` +
    "Set session_timezone='UTC' in the account's profile, or exclude it."
  const holdsTime = `match(ifNull(${canonical(value, type, form)}, ''), ${dialect.text(TIME_IN_JSON)})`
  return `if(${IS_UTC}, 0, throwIf(${holdsTime}, ${dialect.text(message)}))`
}

/** Each argument is hashed alone and then chained, so none slides into its neighbour. One NULL would void them all. */
function nativeHash(this: Dialect, fields: Field[], salt: string): string {
  const terms = fields.map((field) => {
    const { name, type } = field.column
    const stored = type.kind === 'float' ? float(this.name(name)) : this.name(name)
    const isRaw = field.raw && (type.kind === 'float' || RAW_KINDS.has(type.kind))
    const hash = `ifNull(xxh3(${isRaw ? stored : canonicalOf(this, field)}), 0x${salt})`
    return holdsJson(type) ? `${hash} + ${refuseLocalTimes(this.name(name), type, field.form)}` : hash
  })
  // The salt comes last too, so that the last column is mixed like the others.
  return `cityHash64(0x${salt}, ${[...terms, `0x${salt}`].join(', ')})`
}

function from(table: Table, { keyRanges, others }: { keyRanges: string[]; others: string[] }): string {
  const engine = table.storage ?? ''
  const isIndirect = INDIRECT_ENGINES.test(engine)
  const merges = MERGING_ENGINES.test(engine)
  // Pruning by anything but the sorting key can skip a row's newest version and bring back an older one.
  const afterMerging = merges || isIndirect ? others.map((condition) => `identity(${condition})`) : others
  // A summed row vanishes when all the selected sums are zero.
  const everyColumn = isIndirect || engine.includes('Summing') ? ['not ignore(*)'] : []
  return `from ${qualified(table)}${merges ? ' final' : ''}${where([...keyRanges, ...afterMerging, ...everyColumn])}`
}

export const dialect: Dialect = {
  name: (identifier) => quote('`', identifier),
  text: (value) => quote("'", value),
  literal({ type }, form, shown) {
    if (type.kind === 'integer' || type.kind === 'boolean') return shown
    if (type.kind === 'instant') {
      // IN refuses a DateTime64 for a DateTime.
      const text = dialect.text(shown.replace('+00', ''))
      return type.base === 'DateTime64'
        ? `toDateTime64(${text}, ${scaleOf(type)}, 'UTC')`
        : `toDateTime(${text}, 'UTC')`
    }
    return form.kind === 'bytes' ? `unhex('${shown.slice(2)}')` : dialect.text(shown)
  },

  canonical(value, type, form) {
    const text = canonical(value, type, form)
    return form.outlivesSession && holdsJson(type)
      ? `if(${refuseLocalTimes(value, type, form)} = 0, ${text}, null)`
      : text
  },
  spelling,
  asText: (value, type) => `toString(${value}${type.kind === 'instant' ? ", 'UTC'" : ''})`,
  isNull: (value) => `${value} is null`,
  concat: (texts) => `concat(${texts.join(', ')})`,
  join: (values) => `concat(${values.map((value) => `ifNull(toString(${value}), '')`).join(", ',', ")}, '')`,
  byteLength: (text) => `length(${text})`,
  prefix: (text, length) => `substring(${text}, 1, ${length})`,
  hex: (text) => `lower(hex(${text}))`,
  sha256: (text) => dialect.hex(`SHA256(${text})`),

  sha256Word: (text, word) => `reinterpretAsUInt64(reverse(substring(SHA256(${text}), ${word * 8 + 1}, 8)))`,
  integerToHex: (integer) => `hex(${integer})`,
  exact: (integer) => `toString(${integer})`,
  bitAnd: (integer, mask) => `bitAnd(${integer}, ${mask})`,
  integer: (value, wide) => `${wide ? 'toInt128' : 'toInt64'}(${value})`,
  divide: (integer, divisor) => `intDiv(${integer}, ${divisor})`,
  chance: (share) => `rand() < ${Math.ceil(share * 2 ** 32)}`,
  isFlagged: (flags, integer) => `substring('${flags}', toUInt32(${integer}) + 1, 1) = '1'`,

  nativeHash,
  nativeKeyHash: nativeHash,

  from,
  ending: ({ storage = '' }) => (INDIRECT_ENGINES.test(storage) ? ' settings final = 1' : ''),
  // A granule holds thousands of rows, and each range costs a comparison for every one of them.
  mostRanges: 16,
}
