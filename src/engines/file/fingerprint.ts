import { readFile, realpath } from 'node:fs/promises'
import { isDeepStrictEqual } from 'node:util'
import * as z from 'zod'
import { addDigest, type Digests } from '../../model/digest.js'
import { type Grid, segmentCount } from '../../model/grid.js'
import { sha256 } from '../../model/portable.js'
import type { Field, Reader } from '../../model/reader.js'
import type { Store } from '../../model/store.js'
import type { Table } from '../../model/table.js'
import { FORM_KINDS, type Form, KINDS, type ValueType } from '../../model/values.js'
import { valueType as clickHouseType } from '../clickhouse/types.js'

const FORMAT = 'rowgate fingerprint'
const VERSION = 1

const integer = z.string().regex(/^-?\d+$/)
const valueType: z.ZodType<ValueType> = z.lazy(() =>
  z.object({
    kind: z.enum(KINDS),
    name: z.string(),
    base: z.string(),
    storage: z.string().optional(),
    member: z.string().optional(),
    items: z.array(valueType).optional(),
  }),
)
const form: z.ZodType<Form> = z.lazy(() => z.object({ kind: z.enum(FORM_KINDS), items: z.array(form).optional() }))

const storedTable = z.object({
  name: z.string(),
  engine: z.string(),
  isView: z.literal(true).optional(),
  qualifiers: z.array(z.string()),
  key: z.array(z.string()),
  columns: z.array(z.object({ name: z.string(), type: valueType, form })),
  grid: z
    .union([z.object({ from: integer, width: integer, count: z.int() }), z.object({ buckets: z.int() })])
    .optional(),
  /** `rows:sum` with the sum in hex, for each segment in turn. */
  digests: z.array(z.string().regex(/^\d+:[0-9a-f]+$/)),
})
type StoredTable = z.infer<typeof storedTable>

export interface Fingerprinted {
  name: string
  engine: string
  isView?: true
  qualifiers: string[]
  key: string[]
  fields: Field[]
  grid?: Grid
  digests: Digests
}

const checksumOf = (tables: unknown): string => sha256(Buffer.from(JSON.stringify(tables)).toString('latin1'))

/** The same tables give the same bytes, so that a committed fingerprint changes only when they do. */
export function fingerprintText(taken: Fingerprinted[]): string {
  const tables = taken.map(({ fields, grid, digests, ...rest }) =>
    storedTable.parse({
      ...rest,
      columns: fields.map(({ column: { name, type }, form }) => ({ name, type, form })),
      grid: grid && 'width' in grid ? { from: String(grid.from), width: String(grid.width), count: grid.count } : grid,
      digests: Array.from({ length: segmentCount(grid) }, (_, segment) => {
        const { rows = 0, sum = 0n } = digests.get(segment) ?? {}
        return `${rows}:${sum.toString(16)}`
      }),
    }),
  )
  return `${JSON.stringify({ format: FORMAT, version: VERSION, checksum: checksumOf(tables), tables }, null, 2)}\n`
}

function parseFingerprint(path: string, text: string): StoredTable[] {
  const fault = (cause: string): Error => new Error(`${path} ${cause}`)
  let file: { format?: unknown; version?: unknown; checksum?: unknown; tables?: unknown } | null
  try {
    file = JSON.parse(text)
  } catch {
    throw fault('is not valid JSON. Save the fingerprint again.')
  }
  if (file?.format !== FORMAT) throw fault('is not a fingerprint. Make one with save-fingerprint.')
  if (file.version !== VERSION) throw fault(`has format version ${file.version}, which needs a newer rowgate.`)
  // Parsing restores the order of keys, which a formatter may have changed.
  const { data: tables } = z.array(storedTable).safeParse(file.tables)
  if (!tables || checksumOf(tables) !== file.checksum) throw fault('was damaged or edited. Save the fingerprint again.')
  return tables
}

/** Whether values come out as the same bytes in both forms, where they are equal at all. */
function isSameBytes(a: Form, b: Form): boolean {
  const family = ({ kind }: Form): string => (kind === 'boolean' ? 'number' : kind === 'uuid' ? 'text' : kind)
  return (
    family(a) === family(b) &&
    a.zone === b.zone &&
    a.reading === b.reading &&
    isDeepStrictEqual(a.places, b.places) &&
    (a.items ?? []).every((item, index) => isSameBytes(item, b.items?.[index] as Form))
  )
}

/** A fingerprint does not store all that a ClickHouse type's name says, such as the names of a Tuple's members. */
const wholeType = (type: ValueType, engine: string): ValueType =>
  engine === 'clickhouse' ? clickHouseType(type.name) : type

function gridOf({ grid }: StoredTable): Grid | undefined {
  return grid && 'width' in grid ? { from: BigInt(grid.from), width: BigInt(grid.width), count: grid.count } : grid
}

function readerOf(table: StoredTable): Reader {
  const { columns, digests } = table
  const names = columns.map(({ name }) => name)
  return {
    async digests({ fields, grid }) {
      // Only another fingerprint can ask for other columns or segments than these.
      const asked = fields.map(({ column }) => column.name)
      if (!isDeepStrictEqual(asked, names) || (grid && !isDeepStrictEqual(grid, gridOf(table)))) {
        throw new Error(
          `the fingerprint was saved with other columns, another column order or other segments than the one beside it (${names.join(', ')}). Compare it with a database instead.`,
        )
      }
      const other = fields.find((field, index) => !isSameBytes(field.form, columns[index]?.form as Form))
      if (other) {
        throw new Error(
          `"${other.column.name}" was hashed as ${other.column.type.name}, and would have to be converted to meet the other side's type. Save the fingerprint from a table of that type.`,
        )
      }
      const found: Digests = new Map()
      for (const [segment, digest] of digests.entries()) {
        const [rows, sum] = digest.split(':')
        addDigest(found, grid ? segment : 0, { rows: Number(rows), sum: BigInt(`0x${sum}`) })
      }
      return found
    },
    rows: () => Promise.reject(new Error('a fingerprint holds no rows.')),
  }
}

export async function openFingerprint(path: string): Promise<Store> {
  // Unlike readFile, TextDecoder drops a byte order mark.
  const stored = parseFingerprint(path, new TextDecoder().decode(await readFile(path)))
  const identity = await realpath(path)
  const nameless = stored.length === 1 || undefined
  const named = (name: string): StoredTable =>
    (nameless ? stored[0] : stored.find((table) => table.name === name)) as StoredTable
  return {
    engine: 'file',
    label: path,
    version: checksumOf(stored),
    nameless,
    tables: async () =>
      stored.map(({ name, isView }) => ({ schema: '', name, inDefaultSchema: true, derived: false, isView })),
    describe: async (names) =>
      names.map((name): Table => {
        const table = named(name.name)
        const { engine, qualifiers, key, columns } = table
        return {
          ...name,
          engine: 'file',
          identity: `${identity} ${table.name}`,
          columns: columns.map(({ name, type }) => ({ name, type: wholeType(type, engine), nullable: true })),
          primaryKey: [],
          uniqueKeys: [],
          sortingKey: [],
          indexed: [],
          rows: 0,
          fingerprint: { engine, qualifiers, key, grid: gridOf(table) },
        }
      }),
    view: (tables) => ({ readers: tables.map(({ name }) => readerOf(named(name))), close: async () => undefined }),
    close: async () => undefined,
  }
}
