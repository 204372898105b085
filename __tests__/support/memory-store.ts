import { addDigest, type Digests } from '../../src/model/digest.js'
import { ascending, spanning } from '../../src/model/grid.js'
import { portableHash } from '../../src/model/portable.js'
import type { Field, Output, Read, Reader } from '../../src/model/reader.js'
import type { Store } from '../../src/model/store.js'
import type { Table } from '../../src/model/table.js'
import type { Cell, Kind } from '../../src/model/values.js'

export type MemoryRow = Record<string, Cell>

export function memoryTable(name: string, kinds: Record<string, Kind> = {}, details: Partial<Table> = {}): Table {
  const [schema, bare] = name.includes('.') ? name.split('.') : ['public', name]
  const columns = Object.entries(kinds).map(([name, kind]) => ({
    name,
    nullable: true,
    type: { kind, name: kind, base: kind },
    sorting: details.indexed?.includes(name) ? kind : undefined,
  }))
  const keys = { primaryKey: [], uniqueKeys: [], sortingKey: [], indexed: [] }
  return {
    schema,
    name: bare,
    inDefaultSchema: schema === 'public',
    derived: false,
    engine: 'memory',
    identity: name,
    columns,
    ...keys,
    ...details,
  }
}

/** The plainest reader that meets the interface, so that the comparison can be tried on thousands of tables. */
export function memoryReader(rows: MemoryRow[], { isStoredByKey = true } = {}): Reader {
  const hashOf = (row: MemoryRow, fields: Field[]) =>
    portableHash(
      fields.map(({ form }) => form),
      fields.map(({ column }) => row[column.name]),
    )
  const idOf = (row: MemoryRow, field: Field) => {
    const cell = row[field.column.name]
    return cell === null ? undefined : BigInt(cell)
  }
  function segmentOf(row: MemoryRow, { grid, key }: Read) {
    if (!grid) return 0
    if ('buckets' in grid) return Number.parseInt(hashOf(row, key).slice(0, 8), 16) % grid.buckets
    const place = ((idOf(row, key[0]) ?? grid.from) - grid.from) / grid.width
    return Math.max(0, Math.min(grid.count - 1, Number(place)))
  }
  /** Each row has a page of its own. */
  function isInSpan(row: MemoryRow, page: number, { span }: Read) {
    if (!span) return true
    const place = span.by === 'page' ? BigInt(page) : idOf(row, span.by)
    if (place === undefined) return span.from === undefined
    return place >= BigInt(span.from ?? place) && (span.before === undefined || place < BigInt(span.before))
  }
  const selected = (read: Read) =>
    rows.filter((row, page) => isInSpan(row, page, read) && (read.segments?.includes(segmentOf(row, read)) ?? true))
  function cellOf(row: MemoryRow, read: Read, output: Output) {
    if (output.of === 'segment') return String(segmentOf(row, read))
    if ('field' in output) return row[output.field.column.name]
    return hashOf(row, output.fields).slice(0, output.of === 'hash' ? 16 : (output.digits ?? 32))
  }
  const ids = (field: Field) => rows.flatMap((row) => idOf(row, field) ?? [])

  return {
    async digests(read) {
      const digests: Digests = new Map()
      for (const row of selected(read)) {
        addDigest(digests, segmentOf(row, read), { rows: 1, sum: BigInt(`0x${hashOf(row, read.fields).slice(0, 16)}`) })
      }
      return digests
    },
    async rows(read, outputs, onRow) {
      for (const row of selected(read)) onRow(outputs.map((output) => cellOf(row, read, output)))
    },
    survey: {
      count: async () => rows.length,
      extent: async (field) => spanning(ids(field).map((id) => ({ from: id, to: id }))),
      areUnique: async (_, sets) =>
        sets.map((fields) => new Set(rows.map((row) => hashOf(row, fields))).size === rows.length),
      isStoredBy: async () => isStoredByKey,
      isLookup: (read) => read.keys !== undefined,
      sample: async (_, field, share) =>
        ids(field)
          .sort(ascending)
          .filter((_, index) => index % Math.ceil(1 / share) === 0)
          .map(String),
    },
  }
}

export function memoryStore(label: string, reader = memoryReader([])): Store {
  const unused = () => Promise.reject(new Error('Tables are handed to the comparison directly.'))
  const close = async () => undefined
  return {
    engine: 'memory',
    label,
    tables: unused,
    describe: unused,
    view: () => ({ readers: [reader], close }),
    close,
  }
}
