import type { Kind, ValueType } from '../../model/values.js'

/** A row of pg_type, with the types that it is made of. */
export interface CatalogType {
  name: string
  isBuiltIn: boolean
  shape: 'domain' | 'enum' | 'array' | 'range' | 'multirange' | 'composite' | 'plain'
  labels: string | null
  parts: { oid: string; member: string | null }[] | null
}

const KINDS: Record<string, Kind> = {
  int2: 'integer',
  int4: 'integer',
  int8: 'integer',
  numeric: 'decimal',
  money: 'decimal',
  bool: 'boolean',
  float4: 'float',
  float8: 'float',
  text: 'text',
  varchar: 'text',
  bpchar: 'text',
  name: 'text',
  citext: 'text',
  inet: 'text',
  cidr: 'text',
  macaddr: 'text',
  xml: 'text',
  uuid: 'uuid',
  bytea: 'bytes',
  date: 'date',
  time: 'time',
  timestamp: 'timestamp',
  timestamptz: 'instant',
  json: 'json',
  jsonb: 'json',
}

export function valueType(types: Record<string, CatalogType>, oid: string, spelled?: string): ValueType {
  const type = types[oid] as CatalogType
  const name = spelled ?? type.name
  const items = (type.parts ?? []).map(({ oid, member }) => ({ ...valueType(types, oid), ...(member && { member }) }))
  const first = items[0] as ValueType
  switch (type.shape) {
    case 'domain':
      // Two databases may give one name to domains over different types.
      return { ...first, name, storage: first.storage ?? first.name }
    case 'enum':
      return { kind: 'text', name, base: 'enum', storage: type.labels ?? '' }
    case 'array':
    case 'multirange':
      return { kind: 'list', name, base: type.shape, items }
    case 'range': {
      const flag: ValueType = { kind: 'boolean', name: 'boolean', base: 'bool' }
      const bounds = ['lower', 'upper'].map((member) => ({ ...first, member }))
      const flags = ['lower_inc', 'upper_inc', 'isempty'].map((member) => ({ ...flag, member }))
      return { kind: 'record', name, base: 'range', items: [...bounds, ...flags] }
    }
    case 'composite':
      return { kind: 'record', name, base: 'composite', items }
    case 'plain': {
      const isKnown = Object.hasOwn(KINDS, type.name) && (type.isBuiltIn || type.name === 'citext')
      if (!isKnown) return { kind: 'other', name, base: type.name === 'bit' ? 'varbit' : type.name }
      const kind = KINDS[type.name] as Kind
      return { kind, name, base: type.name, ...(kind === 'uuid' && { maxBytes: 36 }) }
    }
  }
}
