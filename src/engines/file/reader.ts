// Answers reads from a stream of records. The sql folder does the same in SQL, and the two must agree on every row.
import { addDigest, type Digests } from '../../model/digest.js'
import type { Grid } from '../../model/grid.js'
import { portableHash, SLICE_BLOCK } from '../../model/portable.js'
import type { Field, Output, Read, Reader } from '../../model/reader.js'
import { type Cell, isContainer } from '../../model/values.js'
import { cellReader, columnReader } from './cells.js'
import { Conventions, NotLearned } from './conventions.js'
import type { Header } from './header.js'
import { type FileRecord, faultAt, type Records } from './records.js'

/** The cells of `Read.fields`. */
type Row = Cell[]

const EMPTY_ROW =
  "every cell is empty, which could be a spreadsheet's blank row or a row of NULLs that the table cannot hold. Remove the line."

const placeOf = ({ fields }: Read, { column }: Field): number =>
  fields.findIndex((field) => field.column.name === column.name)

function hashOf(read: Read, fields: Field[]): (row: Row) => string {
  const forms = fields.map(({ form }) => form)
  if (fields === read.fields) return (row) => portableHash(forms, row)
  const places = fields.map((field) => placeOf(read, field))
  const cells = (row: Row): Cell[] => places.map((place) => row[place] as Cell)
  return (row) => portableHash(forms, cells(row))
}

/** The value of the leading key column, where that is an integer. */
function idOf(read: Read): (row: Row) => bigint | null {
  const place = placeOf(read, read.key[0] as Field)
  return (row) => {
    const id = row[place]
    return id ? BigInt(id) : null
  }
}

function segmentOf(read: Read, grid: Grid | undefined): (row: Row) => number {
  if (!grid) return () => 0
  if ('buckets' in grid) {
    const hash = hashOf(read, read.key)
    return (row) => Number.parseInt(hash(row).slice(8, 16), 16) % grid.buckets
  }
  const id = idOf(read)
  return (row) => Math.min(Math.max(Number(((id(row) ?? grid.from) - grid.from) / grid.width), 0), grid.count - 1)
}

function sliceOf(read: Read, by: 'blocks' | 'hash', count: number): (row: Row) => number {
  if (by === 'hash') {
    const hash = hashOf(read, read.key)
    return (row) => (Number.parseInt(hash(row).slice(24, 32), 16) % 2 ** 31) % count
  }
  const id = idOf(read)
  return (row) => Math.abs(Number(((id(row) ?? 0n) / SLICE_BLOCK) % BigInt(count)))
}

function conditionsOf(read: Read): ((row: Row) => boolean)[] {
  const { slice, grid, segments, keys } = read
  const conditions: ((row: Row) => boolean)[] = []
  if (slice) {
    const sliceOfRow = sliceOf(read, slice.by, slice.count)
    conditions.push((row) => sliceOfRow(row) === slice.index)
  }
  if (grid && segments) {
    const [wanted, segment] = [new Set(segments), segmentOf(read, grid)]
    conditions.push((row) => wanted.has(segment(row)))
  }
  if (keys) {
    for (const [index, field] of read.key.entries()) {
      const [wanted, place] = [new Set(keys.map((cells) => cells[index] ?? null)), placeOf(read, field)]
      conditions.push((row) => wanted.has(row[place] as Cell))
    }
  }
  return conditions
}

function outputOf(
  read: Read,
  header: Header,
  conventions: Conventions,
  output: Output,
): (row: Row, record: FileRecord) => Cell {
  if (output.of === 'segment') {
    const segment = segmentOf(read, read.grid)
    return (row) => String(segment(row))
  }
  if (output.of === 'hash' || output.of === 'identity') {
    const hash = hashOf(read, output.fields)
    const digits = output.of === 'hash' ? 16 : (output.digits ?? 32)
    return (row) => hash(row).slice(0, digits)
  }
  if (output.of === 'cell') {
    const place = placeOf(read, output.field)
    const { column, form } = output.field
    if (form.ifNull === read.fields[place]?.form.ifNull) return (row) => row[place] ?? null
    // A repair asks for NULL where the row holds its default.
    const cellIn = cellReader(header, column, columnReader(column, conventions))
    return (_, record) => cellIn(record)
  }
  const { column, form } = output.field
  const spelling = cellReader(header, column, isContainer(form) ? (text) => text : columnReader(column, conventions))
  return (_, record) => spelling(record)?.slice(0, output.limit) ?? null
}

/** Converts a record's key first, and the rest only if `read` selects it. */
function rowReader(read: Read, header: Header, conventions: Conventions): (record: FileRecord) => Row | undefined {
  const keyPlaces = new Set(read.key.map((field) => placeOf(read, field)))
  const cells = read.fields.map(({ column, form }, place) => ({
    column,
    ifNull: form.ifNull ?? null,
    place,
    cellIn: cellReader(header, column, columnReader(column, conventions)),
  }))
  const keyCells = cells.filter(({ place }) => keyPlaces.has(place))
  const otherCells = cells.filter(({ place }) => !keyPlaces.has(place))
  const conditions = conditionsOf(read)
  const markers = (read.markers ?? []).map(({ field: { column }, ...deleted }) => ({
    ...deleted,
    cellIn: cellReader(header, column, columnReader(column, conventions)),
  }))

  return (record) => {
    if (!record.values.some(Boolean)) {
      const cannotBeNull = ({ column, cellIn }: (typeof cells)[number]): boolean =>
        !column.nullable && cellIn(record) === null
      // The table can hold no row whose key is NULL, so this is a spreadsheet's blank row.
      if (keyCells.some(cannotBeNull)) return undefined
      const required = otherCells.find(cannotBeNull)
      if (required) throw faultAt(record.line, required.column.name, EMPTY_ROW)
    }
    if (markers.some(({ starts, length, cellIn }) => starts.includes((cellIn(record) ?? '').trim().slice(0, length))))
      return undefined
    const row: Row = new Array(cells.length)
    for (const { place, cellIn, ifNull } of keyCells) row[place] = cellIn(record) ?? ifNull
    if (!conditions.every((holds) => holds(row))) return undefined
    for (const { place, cellIn, ifNull } of otherCells) row[place] = cellIn(record) ?? ifNull
    return row
  }
}

export function fileReader(header: Header, records: Records): Reader {
  const conventions = new Conventions(header)

  async function eachRow(read: Read, onRow: (row: Row, record: FileRecord) => void): Promise<void> {
    const rowIn = rowReader(read, header, conventions)
    let lastLineDone = 0
    const readOn = (): Promise<void> =>
      records((record) => {
        if (record.line <= lastLineDone) return
        const row = rowIn(record)
        if (row) onRow(row, record)
        lastLineDone = record.line
      })
    for (;;) {
      try {
        return await readOn()
      } catch (error) {
        if (!((error as Error).cause instanceof NotLearned)) throw error
        await conventions.learn(
          read.fields.map(({ column }) => column),
          records,
        )
      }
    }
  }

  return {
    async digests(read) {
      const digests: Digests = new Map()
      const [segment, hash] = [segmentOf(read, read.grid), hashOf(read, read.fields)]
      await eachRow(read, (row) =>
        addDigest(digests, segment(row), { rows: 1, sum: BigInt(`0x${hash(row).slice(0, 16)}`) }),
      )
      return digests
    },

    async rows(read, outputs, onRow) {
      const makers = outputs.map((output) => outputOf(read, header, conventions, output))
      await eachRow(read, (row, record) => onRow(makers.map((make) => make(row, record))))
    },
  }
}
