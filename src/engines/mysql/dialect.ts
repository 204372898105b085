import type { TableName } from '../../model/table.js'
import type { Form, ValueType } from '../../model/values.js'
import { where } from '../sql/conditions.js'
import type { Dialect } from '../sql/engine.js'
import { ALREADY_UTF8, binary, checked, FAULTS, joined, orEmpty, point } from './expressions.js'
import { nativeKeyHash, nativeText, quickDigest } from './hash.js'

const ESCAPES: Record<string, string> = { "'": "''", '\\': '\\\\', '\0': '\\0', '\r': '\\r', '\x1a': '\\Z' }

/** The types into which copiers put a point. They print it as `(x,y)`. */
const POINTS = ['point', 'Point', 'Geometry']

export const qualified = ({ schema, name }: TableName): string => `${dialect.name(schema)}.${dialect.name(name)}`

const trimZeros = (value: string): string => `trim(trailing '.' from trim(trailing '0' from ${value}))`

function utf8(value: string, { storage }: ValueType): string {
  if (!storage) return `concat(${value})`
  if (ALREADY_UTF8.has(storage)) return value
  const converted = `convert(${value} using utf8mb4)`
  if (storage === 'latin1') return checked(value, converted)
  // Bytes that have no Unicode character become "?". Such a value keeps its own bytes, after one that UTF-8 lacks.
  const survives = `${binary(`convert(${converted} using ${storage})`)} = ${binary(value)}`
  return checked(value, `if(${survives}, ${binary(converted)}, concat(0xff, ${binary(value)}))`)
}

function temporal(value: string, type: ValueType, { zone }: Form): string {
  const inZone = `convert_tz(${value}, '+00:00', ${dialect.text(zone ?? '')})`
  const text = zone ? checked(value, `if(${value} + 0 = 0, ${value}, ${inZone})`, FAULTS.zone) : `concat(${value})`
  return /\([1-6]\)/.test(type.name) ? trimZeros(text) : text
}

/** A SET's labels, as the items of a list. No label can hold a comma. */
function labels(value: string, type: ValueType): string {
  const items = type.name.split("','").map((_, index) => {
    const label = `substring_index(substring_index(${binary(utf8(value, type))}, ',', ${index + 1}), ',', -1)`
    return `if(bit_count(${value} + 0) > ${index}, concat(length(${label}), ':', ${label}), '')`
  })
  return checked(value, `concat(${items.join(', ')})`)
}

function asText(value: string, { kind, base }: ValueType, beside: ValueType): string {
  if (base === 'geometry' && POINTS.includes(beside.name))
    return `concat('(', st_x(${value}), ',', st_y(${value}), ')')`
  if (base === 'geometry') return `concat('SRID=', st_srid(${value}), ';', st_astext(${value}))`
  if (kind === 'bytes' || kind === 'other') return `lower(hex(${value}))`
  // As text, a FLOAT has only six digits, and a BIT is its bytes.
  return `cast(${value}${kind === 'float' ? ' + 0e0' : base === 'bit' ? ' + 0' : ''} as char)`
}

function canonical(value: string, type: ValueType, form: Form): string {
  if (form.reading === 'bits') return `lpad(bin(${value} + 0), ${/\d+/.exec(type.name)?.[0] ?? 1}, '0')`
  if (form.reading === 'labels') return labels(value, type)
  if (form.reading === 'midnight') return `concat(${value}, ' 00:00:00')`
  if (form.reading === 'ipv6') return `concat('::ffff:', ${value})`
  switch (type.kind) {
    case 'integer':
      return /bit|year|zerofill/.test(type.name) ? `(${value} + 0)` : value
    case 'decimal':
      // The sum drops ZEROFILL's padding, and makes sure that there is a point to trim up to.
      return trimZeros(`${value} + 0.0`)
    case 'float':
      return `concat('f', lower(hex(reverse(substr(${point(value)}, 10, 8)))))`
    case 'date':
    case 'time':
    case 'timestamp':
    case 'instant':
      return temporal(value, type, form)
    case 'bytes':
    case 'other':
      return checked(value, `lower(hex(${value}))`)
    case 'json':
      // Past max_allowed_packet, MySQL reads a document as an empty text.
      return type.storage ? utf8(value, type) : checked(value, `nullif(convert(${value} using utf8mb4), '')`)
    default:
      if (form.kind === 'bytes') return `replace(${value}, '-', '')`
      if (form.dropsPadding) return `rtrim(${utf8(value, type)})`
      if (form.kind !== 'uuid') return utf8(value, type)
      if (!ALREADY_UTF8.has(type.storage ?? '')) return `lower(${utf8(value, type)})`
      // The binary collation changes case at half the cost. Left explicit, it would convert the whole row to its set.
      return binary(`lower(${value} collate ${type.storage}_bin)`)
  }
}

export const dialect: Dialect = {
  name: (identifier) => `\`${identifier.replaceAll('`', '``')}\``,
  // biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that MySQL's clients mangle
  text: (value) => `'${value.replace(/['\\\0\r\x1a]/g, (character) => ESCAPES[character] as string)}'`,
  literal({ type }, _form, shown) {
    if (['integer', 'decimal', 'float'].includes(type.kind) && /^-?\d[\d.e+-]*$/.test(shown)) return shown
    if (type.kind === 'bytes') return `x'${shown.slice(2)}'`
    if (type.kind !== 'instant' || shown.startsWith('0000')) return dialect.text(shown.replace(/(?<=^0000.*)\+00$/, ''))
    return `convert_tz(${dialect.text(shown.replace('+00', ''))}, '+00:00', @@time_zone)`
  },

  canonical,
  spelling: (value, type) =>
    type.base === 'set' ? utf8(value, type) : checked(value, `concat('0x', lower(hex(${value})))`),
  asText,
  // In a condition, IS NULL is also true of a zero date. A vector has no other comparison.
  isNull: (value, { base }) => `${value} ${base === 'vector' ? 'is' : '<=>'} null`,
  concat: (texts) => `concat(${texts.join(', ')})`,
  join: (values) => joined("','", values.map(orEmpty)),
  byteLength: (text) => `length(${text})`,
  prefix: (text, length) => `left(${text}, ${length})`,
  hex: (text) => checked(text, `lower(hex(concat(${text})))`),
  // MySQL 9.6 has no MD5, and SHA2 is no slower.
  sha256: (text) => `sha2(${text}, 256)`,

  // A sum of CONV's strings would be a double.
  sha256Word: (text, word) => `cast(conv(substr(sha2(${text}, 256), ${word * 16 + 1}, 16), 16, 10) as unsigned)`,
  integerToHex: (integer) => `hex(${integer})`,
  exact: (integer) => `concat(${integer} + 0)`,
  bitAnd: (integer, mask) => `(${integer} & ${mask})`,
  integer: (value, wide) => `cast(${value} as ${wide ? 'decimal(21)' : 'signed'})`,
  divide: (integer, divisor) => `(${integer} div ${divisor})`,
  chance: (share) => `rand() < ${share}`,
  isFlagged: (flags, integer) => `ascii(substr(_binary '${flags}', ${integer} + 1, 1)) = 49`,

  nativeHash(fields) {
    return dialect.sha256Word(nativeText(this, fields), 0)
  },
  nativeKeyHash(fields) {
    return nativeKeyHash(this, fields)
  },
  quickDigest(read) {
    return quickDigest(this, read)
  },

  from: (table, { keyRanges, others }) => `from ${qualified(table)}${where([...keyRanges, ...others])}`,
  mostRanges: 1000,
}
