import { type Bounds, type IdGrid, segmentBounds, segmentCount } from '../../model/grid.js'
import type { Field, Output, Read } from '../../model/reader.js'
import type { Table } from '../../model/table.js'
import { type Cell, isContainer } from '../../model/values.js'
import { boundsOfSegments, boundsOfSlice, clipped, within } from './bounds.js'
import { fillingNulls, readingExpressions } from './computed.js'
import { among, amongKeys, enclosed } from './conditions.js'
import type { Dialect } from './engine.js'
import { canonicalOf, cellOf, hashOf, identityOf } from './hashes.js'
import { isWide, segmentOf, sliceOf } from './segments.js'

/** Past this share of a table's segments, a scan in storage order is cheaper than finding each by index. */
const MOST_LOOKED_UP = 1 / 20

/** The SQL of one table's reads. */
export class Statements {
  private readonly dialect: Dialect

  constructor(
    dialect: Dialect,
    private readonly table: Table,
  ) {
    this.dialect = fillingNulls(readingExpressions(dialect, table))
  }

  /** Rows of segment, count and sum. */
  digests(read: Read, sum = `sum(${hashOf(this.dialect, read.fields, read.salt)})`): string {
    const { dialect } = this
    const digest = `count(*), ${dialect.exact(sum)}`
    const { grid } = read
    if (!grid) return `select 0, ${digest} ${this.from(read)}`
    const inner = 'width' in grid ? this.innerSegments(read, grid, digest) : undefined
    const rest = inner ? { ...read, segments: [0, segmentCount(grid) - 1] } : read
    const grouped = `select ${segmentOf(dialect, read, grid)}, ${digest} ${this.from(rest)} group by 1`
    return inner ? `${inner} union all ${grouped}` : grouped
  }

  quickDigests(read: Read): string {
    return this.digests(read, this.dialect.quickDigest?.(read))
  }

  /** All but the two open segments, by an index lookup each. Any further condition could lead the planner astray. */
  private innerSegments(read: Read, grid: IdGrid, digest: string): string | undefined {
    const { dialect } = this
    const bounds = this.keyBounds(read)
    const isPlain = this.conditions(read).length === 0 && !read.slice && !read.segments
    if (!isPlain || !read.span || !bounds || grid.count < 3 || isWide(grid)) return undefined
    const wanted = segmentBounds(grid, 1, grid.count - 2)
    const [left] = clipped([wanted], bounds)
    if (left?.from !== wanted.from || left?.before !== wanted.before) return undefined
    return dialect.eachInteger?.(1, grid.count - 2, (segment) => {
      const start = `${segment} * ${grid.width} + (${grid.from})`
      const id = dialect.name((read.key[0] as Field).column.name)
      return `select ${digest} ${this.fromAll([`${id} between ${start} and ${start} + ${grid.width - 1n}`])}`
    })
  }

  /** The first value of each row holds the `joined` outputs, with commas between them and nothing for NULL. */
  rows(read: Read, joined: Output[], apart: Output[]): string {
    const sql = (outputs: Output[]): string[] => outputs.map((output) => this.output(read, output))
    return `select ${[this.dialect.join(joined.length > 0 ? sql(joined) : ["''"]), ...sql(apart)].join(', ')} ${this.from(read)}`
  }

  count(read?: Read): string {
    return `select count(*) ${read ? this.from(read) : this.fromAll([])}`
  }

  /** The number of rows, and of distinct hashes in each set of fields. */
  distinct(read: Read, sets: Field[][], most?: number): string {
    const hashes = sets.map((fields, index) => `${hashOf(this.dialect, fields, read.salt)} as rowgate_${index}`)
    const counts = sets.map((_, index) => `count(distinct rowgate_${index})`)
    return `select count(*), ${counts} from (select ${hashes} ${this.from(read)}${most ? ` limit ${most}` : ''}) hashed`
  }

  extent({ column }: Field): string {
    const { dialect } = this
    const key = dialect.name(column.name)
    return `select ${['min', 'max'].map((end) => dialect.exact(`${end}(${key})`))} ${this.fromAll([])}`
  }

  sample(read: Read, field: Field, share: number): string {
    const { dialect } = this
    const key = dialect.name(field.column.name)
    const conditions = [...read.filters.map(enclosed), `${key} is not null`, dialect.chance(share)]
    return `select ${cellOf(dialect, field)} as rowgate_cell ${this.fromAll(conditions)} order by ${key}`
  }

  /** Gives 1 or 0. `undefined` where the catalog has the answer. */
  isStoredBy({ column }: Field): string | undefined {
    // Any other key would take one more scan to be cut into ranges, so pages serve it better in any order.
    if (column.sorting !== 'integer') return undefined
    return this.table.pages && this.dialect.pages?.areOrdered(this.table, this.dialect.name(column.name))
  }

  isLookup(read: Read): boolean {
    const { grid, segments, keys } = read
    const isFew = segments && segments.length <= segmentCount(grid) * MOST_LOOKED_UP && this.segmentRanges(read)
    return this.keyBounds(read) !== undefined && Boolean(keys ?? isFew)
  }

  /** For people: the rows of `read.keys`, and those that the collation takes for them. No excluded column. */
  query(read: Read): string {
    const { dialect } = this
    const keys = read.keys ?? []
    const isWhole =
      read.fields.length === this.table.columns.length && !read.fields.some(({ column }) => column.expression)
    // Under the column's own name, ClickHouse would apply an expression to its own result.
    const shown = ({ column: { name, expression } }: Field): string =>
      dialect.name(name) + (expression ? ` as ${dialect.name(`${name} (expr)`)}` : '')
    const columns = isWhole ? '*' : read.fields.map(shown).join(', ')
    const exactly = (key: Cell[]): string =>
      read.key.map((field, index) => among(dialect, field, [key[index] ?? null])).join(' and ')
    const condition =
      read.key.length === 0
        ? `${identityOf(dialect, read.fields)} in (${keys.map(([hash]) => `'${hash}'`).join(', ')})`
        : read.key.length === 1
          ? amongKeys(dialect, read.key, keys).join()
          : `((${keys.map(exactly).join(') or (')}))`
    const filters = this.conditions(read)
    const isSorted =
      read.key.length > 0 &&
      read.key.every(({ column }) => !column.expression && this.table.sortingKey.includes(column.name))
    const from = isSorted
      ? dialect.from(this.table, { keyRanges: [condition], others: filters })
      : this.fromAll([condition, ...filters])
    return `select ${columns} ${from}${dialect.ending?.(this.table) ?? ''};`
  }

  private fromAll(others: string[]): string {
    return this.dialect.from(this.table, { keyRanges: [], others })
  }

  /** What the user's options ask of a row. */
  private conditions({ filters, markers = [] }: Read): string[] {
    const { dialect } = this
    const areLive = markers.map(
      ({ field, starts, length }) =>
        `${dialect.prefix(dialect.join([canonicalOf(dialect, field)]), length)} not in (${starts.map(dialect.text)})`,
    )
    return [...filters.map(enclosed), ...areLive]
  }

  /** The read's bounds on the leading key column, where that column's index is what serves it. */
  private keyBounds({ key: [leading], span }: Read): Bounds | undefined {
    const name = leading?.column.name ?? ''
    if (!span) return this.table.indexed.includes(name) ? {} : undefined
    return span.by !== 'page' && span.by.column.name === name ? span : undefined
  }

  /** The ids of the read's segments, where they are few enough to be found by index. */
  private segmentRanges(read: Read): Bounds[] | undefined {
    const { grid, segments } = read
    const bounds = this.keyBounds(read)
    const ranges = bounds && grid && segments && 'width' in grid && clipped(boundsOfSegments(grid, segments), bounds)
    return ranges && ranges.length <= this.dialect.mostRanges ? ranges : undefined
  }

  private from(read: Read): string {
    const { dialect } = this
    const { key, grid, segments, slice, span } = read
    const others = [...this.conditions(read), ...(read.keys ? amongKeys(dialect, key, read.keys) : [])]
    if (slice) others.push(`${sliceOf(dialect, key, slice)} = ${slice.index}`)

    const ofSegments = this.segmentRanges(read)
    if (grid && segments && !ofSegments) {
      const flags = Buffer.alloc(segmentCount(grid), '0')
      for (const segment of segments) flags.write('1', segment)
      others.push(dialect.isFlagged(flags.toString(), segmentOf(dialect, read, grid)))
    }

    const bounds = this.keyBounds(read)
    const ofSlice = bounds && boundsOfSlice(read, dialect.mostRanges)
    const ranges = ofSegments ?? (ofSlice && clipped(ofSlice, bounds))
    const inSpan = span && (span.by === 'page' ? dialect.pages?.within(span) : within(dialect, span.by, span))
    const served = ranges ? ranges.map((one) => within(dialect, key[0] as Field, one)).join(' or ') || 'false' : inSpan
    return dialect.from(this.table, { keyRanges: served ? [`(${served})`] : [], others })
  }

  private output(read: Read, output: Output): string {
    const { dialect } = this
    switch (output.of) {
      case 'segment':
        return read.grid ? segmentOf(dialect, read, read.grid) : '0'
      case 'hash':
        if (read.salt) return dialect.integerToHex(dialect.nativeHash(output.fields, read.salt))
        return identityOf(dialect, output.fields, 16)
      case 'identity':
        return identityOf(dialect, output.fields, output.digits)
      case 'cell':
        return cellOf(dialect, output.field)
      case 'spelling': {
        const { column, form } = output.field
        const isOwn = isContainer(form) || (column.type.kind === 'other' && form.kind !== 'bytes')
        const text = isOwn
          ? dialect.spelling(dialect.name(column.name), column.type)
          : canonicalOf(dialect, { ...output.field, form: { ...form, ifNull: undefined } })
        return dialect.hex(output.limit ? dialect.prefix(text, output.limit) : text)
      }
    }
  }
}
