// The native hash. docs/how-it-works.md gives the argument for its soundness.
import { hash } from 'node:crypto'
import type { Field } from '../../model/reader.js'
import type { ValueType } from '../../model/values.js'
import type { Dialect } from '../sql/engine.js'
import { canonicalOf } from '../sql/hashes.js'

type SeededHash = (value: string, seed: string, context: { typeName: string; version: number }) => string

const mix = (integer: string): string => `hashint4extended(0, ${integer})`
const ofInt4: SeededHash = (value, seed) => `hashint4extended(${value}::int4, ${seed})`
const ofText = (value: string, seed: string): string => `hashtextextended(${value}::text collate "C", ${seed})`
// Zero gives the seed itself, which is as good as any other random number. -0 and all NaNs are made alike.
const ofFloat: SeededHash = (value, seed) => `hashfloat8extended(${value}::float8, ${seed})`
// Before version 18, bytes can be hashed only as the element of an array, which takes NULL for 0 and adds 31.
const ofBytes: SeededHash = (value, seed, { version }) =>
  version >= 18
    ? `(coalesce(hashbyteaextended(${value}, ${seed}), 0) + 31)`
    : `hash_array_extended(array[${value}], ${seed})`
const ofSent =
  (type: string): SeededHash =>
  (value, ...rest) =>
    ofBytes(`${type}_send(${value})`, ...rest)

/** PostgreSQL's own hashes of 64-bit values fold them to 32 bits, so those are never used. */
const RAW = new Map<string, SeededHash>([
  ['bool', ofInt4],
  ['int2', ofInt4],
  ['int4', ofInt4],
  ['int8', (value, seed) => mix(`${value} # ${seed}`)],
  ['float4', ofFloat],
  ['float8', ofFloat],
  ['numeric', ofNumeric],
  ['uuid', (value, seed) => `uuid_hash_extended(${value}, ${seed})`],
  ['bytea', (value, ...rest) => ofBytes(`${value}::bytea`, ...rest)],
  ['date', (value, seed) => `hash_array_extended(array[${value}::date], ${seed})`],
  ['time', ofSent('time')],
  ['timestamp', ofSent('timestamp')],
  ['timestamptz', ofSent('timestamptz')],
])

/** An array of these, or of an enum, prints alike exactly where it is equal, and printing is five times as fast as unnesting. */
const PRINTED_IN_ARRAYS = new Set(['text', 'varchar', 'uuid', 'bool', 'int2', 'int4', 'int8'])

function rawHashOf({ base, items: [item] = [] }: ValueType): SeededHash | undefined {
  // Two databases may give one name to domains over different types.
  const isPrinted =
    base === 'array' && item && (item.base === 'enum' || (!item.storage && PRINTED_IN_ARRAYS.has(item.base)))
  return isPrinted ? ofText : RAW.get(base)
}

/** The built-in hash covers digits and weight. It ignores the sign, and takes NaN for infinity. */
function ofNumeric(value: string, seed: string, { typeName }: { typeName: string }): string {
  const canBeInfinite = !typeName.startsWith('numeric(')
  const sign = `numeric_cmp(${value}, 0)${canBeInfinite ? ` + (${value} = 'NaN')::int` : ''}`
  return `hashint4extended(${sign}, hash_numeric_extended(${value}, ${seed}))`
}

const random = (salt: string, purpose: string): string =>
  `(${hash('sha256', salt + purpose, 'buffer').readBigInt64BE()})`

/** Each column has a seed of its own, so that no value can stand in for its neighbour. */
export function nativeKeyHash(dialect: Dialect, version: number, fields: Field[], salt: string): string {
  const terms = fields.map((field, index) => {
    const { column, raw } = field
    const seed = random(salt, `seed ${index}`)
    const ofRaw = raw ? rawHashOf(column.type) : undefined
    const term =
      ofRaw?.(dialect.name(column.name), seed, { typeName: column.type.name, version }) ??
      ofText(`(${canonicalOf(dialect, field)})`, seed)
    return `coalesce(${term}, ${random(salt, `null ${index}`)})`
  })
  return `(${terms.join(' # ') || '0::int8'})`
}

/** Without the last mix, a value that moves from one row to another could leave the sum as it was. */
export const nativeHash = (...parameters: Parameters<typeof nativeKeyHash>): string => mix(nativeKeyHash(...parameters))
