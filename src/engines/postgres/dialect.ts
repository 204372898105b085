import type { Table } from '../../model/table.js'
import { type Form, membersOf, type ValueType } from '../../model/values.js'
import { where } from '../sql/conditions.js'
import type { Dialect } from '../sql/engine.js'
import { item, portableText } from '../sql/hashes.js'
import { nativeHash, nativeKeyHash } from './hash.js'

const OLDEST_VERSION = 14
const PROBED_PAGES = 48
const MANY_PARTITIONS = 50
/** A function takes at most 100 arguments. */
const VALUES_IN_A_CALL = 99
/** Their cast to text is what they print; other types' casts may add or drop something. */
const CAST_AS_PRINTED = new Set(['text', 'varchar', 'bpchar', 'name', 'citext', 'enum', 'uuid', 'json', 'jsonb'])

/** A materialized view that was made `WITH NO DATA` has no rows, and the server refuses to scan it. */
export const UNFILLED = 'unfilled materialized view'

export const qualified = ({ schema, name }: Table): string => `${dialect.name(schema)}.${dialect.name(name)}`

/** As text, an offset would be read with POSIX's opposite sign. */
export const atTimeZone = (value: string, zone: string): string =>
  `${value} at time zone ${/^[+-]/.test(zone) ? 'interval ' : ''}${dialect.text(zone)}`

/** Bytes as PostgreSQL reads them, from bytes as reports show them. */
export const byteaInput = (shown: string): string => shown.replace(/^0x/, '\\x')

/** What is computed from the bytes of a text, as the server's version and encoding allow. */
function onBytes(version: number, encoding?: string): Pick<Dialect, 'byteLength' | 'hex' | 'sha256' | 'sha256Word'> {
  // SQL_ASCII names no encoding, so its bytes are taken as they are.
  const bytes = (text: string): string => `convert_to(${text}, '${encoding === 'SQL_ASCII' ? encoding : 'UTF8'}')`
  return {
    byteLength: (text) => `octet_length(${encoding === 'UTF8' ? text : bytes(text)})`,
    hex: (text) => `encode(${bytes(text)}, 'hex')`,
    sha256: (text) => `encode(sha256(${bytes(text)}), 'hex')`,
    sha256Word(text, word) {
      const eight = `substr(sha256(${bytes(text)}), ${word * 8 + 1}, 8)`
      return version >= 18 ? `${eight}::int8` : `('x' || encode(${eight}, 'hex'))::bit(64)::int8`
    },
  }
}

function scalar(value: string, type: ValueType, form: Form): string {
  if (form.reading === 'midnight') return `${value}::timestamp::text`
  if (form.reading === 'address' || form.reading === 'ipv6') {
    const prefix = form.reading === 'ipv6' ? `case family(${value}) when 4 then '::ffff:' else '' end || ` : ''
    return `(${prefix}abbrev(${value}::inet))`
  }
  switch (type.kind) {
    case 'boolean':
      return `${value}::int::text`
    case 'decimal':
      return `trim_scale(${value}::numeric)::text`
    case 'float':
      // A computed NaN has other bits than a literal one, and adding zero turns -0 into 0.
      return `('f' || encode(float8send(case when ${value} = 'NaN' then 'NaN' else ${value}::float8 + 0 end), 'hex'))`
    case 'bytes':
      return `encode(${value}, 'hex')`
    case 'instant':
      // Not the session's zone, since people run the report's queries in sessions of their own.
      return `(${atTimeZone(value, form.zone ?? '+00:00')})::text`
    case 'uuid':
      return form.kind === 'bytes' ? `encode(uuid_send(${value}), 'hex')` : `${value}::text`
    case 'text':
    case 'other': {
      const text = CAST_AS_PRINTED.has(type.base) ? `${value}::text` : dialect.spelling(value, type)
      // rtrim takes a text apart into characters, which costs a quarter of a pass.
      if (form.dropsPadding) return `case when ${text} collate "C" like '% ' then rtrim(${text}, ' ') else ${text} end`
      return form.kind === 'uuid' ? `lower(${text} collate "C")` : text
    }
    default:
      return `${value}::text`
  }
}

function list(value: string, type: ValueType, form: Form): string {
  const element = dialect.canonical('element.value', type.items?.[0] as ValueType, form.items?.[0] as Form)
  // In the select list, unnest keeps a composite element in one piece.
  const items = `array(select ${item(dialect, element)} from (select unnest(${value}) as value) element)`
  const isPlain = `array_ndims(${value}) = 1 and array_lower(${value}, 1) = 1`
  const bounds = type.base === 'array' ? `case when not (${isPlain}) then array_dims(${value}) || '=' end` : "''"
  return `concat(${bounds}, array_to_string(${items}, ''))`
}

function record(value: string, type: ValueType, form: Form): string {
  const items = membersOf(type, form).map(({ type: part, form: partForm }) => {
    const member = type.base === 'range' ? `${part.member}(${value})` : `(${value}).${dialect.name(part.member ?? '')}`
    return item(dialect, dialect.canonical(member, part, partForm))
  })
  return ["''", ...items].join(' || ')
}

const pages: Dialect['pages'] = {
  within: ({ from = '0', before }) => `ctid >= '(${from},0)'${before ? ` and ctid < '(${before},0)'` : ''}`,
  // Sorted by the column, the rows of an ordered table pass through each page once. Statistics may be stale or absent.
  areOrdered(table, column) {
    const percent = Math.min(100, (100 * PROBED_PAGES) / (table.pages ?? []).reduce((sum, count) => sum + count, 0))
    return `select (count(*) filter (where page is distinct from previous) between 1 and 1.5 * count(distinct page))::int
      from (select page, lag(page) over (order by value, page) as previous
        from (select ${column} as value, tableoid::int8 << 31 | (ctid::text::point)[0]::int8 as page
          from ${qualified(table)} tablesample system (${percent})) sampled) sorted`
  },
}

const nativeHashes = (version: number): Pick<Dialect, 'nativeHash' | 'nativeKeyHash'> => ({
  nativeHash(fields, salt) {
    return nativeHash(this, version, fields, salt)
  },
  nativeKeyHash(fields, salt) {
    return nativeKeyHash(this, version, fields, salt)
  },
})

export const dialect: Dialect = {
  name: (identifier) => `"${identifier.replaceAll('"', '""')}"`,
  text(value) {
    const quoted = `'${value.replaceAll("'", "''")}'`
    return value.includes('\\') ? `E${quoted.replaceAll('\\', '\\\\')}` : quoted
  },
  literal({ type }, _form, shown) {
    if (type.kind === 'integer' && /^-?\d+$/.test(shown)) return shown
    return dialect.text(type.kind === 'bytes' ? byteaInput(shown) : shown)
  },

  canonical(value, type, form) {
    if (form.reading === 'printed') return dialect.spelling(value, type)
    if (type.kind !== 'list' && type.kind !== 'record') return scalar(value, type, form)
    return `case when num_nulls(${value}) = 0 then ${(type.kind === 'list' ? list : record)(value, type, form)} end`
  },
  spelling: (value) => `case when num_nulls(${value}) = 0 then concat(${value}) end`,
  asText: (value) => `${value}::text`,
  // A record whose members are all NULL passes for NULL itself.
  isNull: (value, type) => (type.kind === 'record' ? `num_nulls(${value}) = 1` : `${value} is null`),
  concat: (texts) => `(${texts.join(' || ')})`,
  join(values) {
    const texts = values.map((value) => `coalesce((${value})::text, '')`)
    const calls: string[] = []
    for (let at = 0; at < values.length; at += VALUES_IN_A_CALL) {
      calls.push(`concat_ws(',', ${texts.slice(at, at + VALUES_IN_A_CALL).join(', ')})`)
    }
    return calls.join(" || ',' || ")
  },
  prefix: (text, length) => `left(${text}, ${length})`,

  integerToHex: (integer) => `to_hex(${integer})`,
  exact: (integer) => integer,
  bitAnd: (integer, mask) => `(${integer} & ${mask})`,
  integer: (value, wide) => `${value}::${wide ? 'numeric' : 'int8'}`,
  divide: (integer, divisor, wide) => (wide ? `div(${integer}, ${divisor})` : `(${integer} / ${divisor})`),
  chance: (share) => `random() < ${share}`,
  isFlagged(flags, integer) {
    // The planner copies a constant for each partition, so it is packed into bits.
    const bits = Buffer.alloc(Math.ceil(flags.length / 8))
    for (const { index } of flags.matchAll(/1/g)) bits[index >> 3] = (bits[index >> 3] as number) | (1 << (index & 7))
    return `get_bit('\\x${bits.toString('hex')}'::bytea, (${integer})::int8) = 1`
  },

  ...onBytes(OLDEST_VERSION),
  ...nativeHashes(OLDEST_VERSION),
  quickDigest({ key, fields }) {
    const order = key.map(({ column }) => this.name(column.name))
    return this.sha256Word(`string_agg(${portableText(this, fields)}, ',' order by ${order})`, 0)
  },

  pages,
  from: (table, { keyRanges, others }) =>
    `from ${qualified(table)}${where([...keyRanges, ...others, ...(table.storage === UNFILLED ? ['false'] : [])])}`,
  mostRanges: 1000,
}

function eachInteger(first: number, last: number, select: (integer: string) => string): string {
  const integer = '"rowgate series"."rowgate integer"'
  const series = `generate_series(${first}::int8, ${last}) "rowgate series" ("rowgate integer")`
  return `select ${integer}, found.* from ${series}, lateral (${select(integer)}) found`
}

export function tuned({ server, storage, contains = [] }: Table): Dialect {
  const version = server?.version ?? OLDEST_VERSION
  const shortcuts: Partial<Dialect> = { ...nativeHashes(version), ...onBytes(version, server?.encoding) }
  // The children of a parent may lack its index.
  if (storage === 'table' && contains.length === 0) shortcuts.eachInteger = eachInteger
  // The planner goes through every range for every partition, at a kilobyte or more each.
  shortcuts.mostRanges = Math.floor(dialect.mostRanges / (contains.length || 1))
  // It does the same for each item of a list, but not for the rows of a subquery.
  if (contains.length > MANY_PARTITIONS)
    shortcuts.amongIntegers = (column, integers) => `${column} in (select unnest(array[${integers}]))`
  return { ...dialect, ...shortcuts }
}
