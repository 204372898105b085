import { type KeyRange, type RangeGrid, rangesOf, segmentCount } from '../../model/grid.js'
import type { Field, Output, Read } from '../../model/reader.js'
import type { Table } from '../../model/table.js'
import { type Cell, isContainer } from '../../model/values.js'
import { inRange, inStretch } from './bounds.js'
import { among, amongKeys, enclosed } from './conditions.js'
import type { Dialect } from './engine.js'
import { canonicalOf, cellOf, hashOf, identityOf } from './hashes.js'
import { isWide, segmentOf, sliceOf } from './segments.js'
import { sliceRanges } from './slice-ranges.js'

/** The SQL of one table's reads. */
export class Statements {
  constructor(
    private readonly dialect: Dialect,
    private readonly table: Table,
  ) {}

  /** Rows of segment, count and sum. */
  digests(read: Read): string {
    const { dialect } = this
    const quick = read.isQuick ? dialect.quickDigest?.(read) : undefined
    const digest = `count(*), ${dialect.exact(quick ?? `sum(${hashOf(dialect, read.fields, read.salt)})`)}`
    const { grid } = read
    if (!grid) return `select 0, ${digest} ${this.from(read)}`
    const inner = 'width' in grid ? this.innerSegments(read, grid, digest) : undefined
    const rest = inner ? { ...read, segments: [0, segmentCount(grid) - 1] } : read
    const grouped = `select ${segmentOf(dialect, read, grid)}, ${digest} ${this.from(rest)} group by 1`
    return inner ? `${inner} union all ${grouped}` : grouped
  }

  /** All but the two open segments, by an index lookup each. Any further condition could lead the planner astray. */
  private innerSegments(read: Read, grid: RangeGrid, digest: string): string | undefined {
    const { dialect } = this
    const leading = (read.key[0] as Field).column.name
    const isPlain = read.filters.length === 0 && !read.slice && !read.segments
    if (!isPlain || !this.table.indexed.includes(leading) || grid.count < 3 || isWide(grid)) return undefined
    return dialect.eachInteger?.(1, grid.count - 2, (segment) => {
      const start = `${segment} * ${grid.width} + (${grid.from})`
      const inSegment = `${dialect.name(leading)} between ${start} and ${start} + ${grid.width - 1n}`
      return `select ${digest} ${this.fromAll([inSegment])}`
    })
  }

  rows(read: Read, outputs: Output[]): string {
    return `select ${outputs.map((output) => this.output(read, output)).join(', ')} ${this.from(read)}`
  }

  count(read?: Read): string {
    return `select count(*) ${read ? this.from(read) : this.fromAll([])}`
  }

  extent({ column }: Field): string {
    const { dialect } = this
    const key = dialect.name(column.name)
    return `select ${['min', 'max'].map((end) => dialect.exact(`${end}(${key})`))} ${this.fromAll([])}`
  }

  sample(field: Field, share: number): string {
    const { dialect } = this
    const key = dialect.name(field.column.name)
    const order = this.table.keyOrder && field.form.kind !== 'number' ? ` order by ${key}` : ''
    return `select ${cellOf(dialect, field)} ${this.fromAll([`${key} is not null`, dialect.chance(share)])}${order}`
  }

  /** For people: the rows of `read.keys`, and those that the collation takes for them. No excluded column. */
  query(read: Read): string {
    const { dialect } = this
    const keys = read.keys ?? []
    const isWhole = read.fields.length === this.table.columns.length
    const columns = isWhole ? '*' : read.fields.map(({ column }) => dialect.name(column.name)).join(', ')
    const exactly = (key: Cell[]): string =>
      read.key.map((field, index) => among(dialect, field, [key[index] ?? null])).join(' and ')
    const condition =
      read.key.length === 0
        ? `${identityOf(dialect, read.fields)} in (${keys.map(([hash]) => `'${hash}'`).join(', ')})`
        : read.key.length === 1
          ? amongKeys(dialect, read.key, keys).join()
          : `((${keys.map(exactly).join(') or (')}))`
    const filters = read.filters.map(enclosed)
    const isSorted = read.key.length > 0 && read.key.every(({ column }) => this.table.sortingKey.includes(column.name))
    const from = isSorted
      ? dialect.from(this.table, { keyRanges: [condition], others: filters })
      : this.fromAll([condition, ...filters])
    return `select ${columns} ${from}${dialect.ending?.(this.table) ?? ''};`
  }

  private fromAll(others: string[]): string {
    return this.dialect.from(this.table, { keyRanges: [], others })
  }

  private from(read: Read): string {
    const { dialect } = this
    const { key, grid, segments, slice } = read
    const leading = key[0]?.column.name ?? ''
    const isIndexed = this.table.indexed.includes(leading)
    const others = [...read.filters.map(enclosed), ...(read.keys ? amongKeys(dialect, key, read.keys) : [])]
    if (read.stretch) others.push(...inStretch(dialect, key[0] as Field, read.stretch))
    if (slice) others.push(`${sliceOf(dialect, key, slice)} = ${slice.index}`)

    const whole = read.range ?? {}
    const bySegment = grid && segments && 'width' in grid ? rangesOf(grid, segments, whole) : undefined
    const isFew = (ranges?: KeyRange[]): ranges is KeyRange[] =>
      isIndexed && ranges !== undefined && ranges.length <= dialect.mostRanges
    if (grid && segments && !isFew(bySegment)) others.push(`${segmentOf(dialect, read, grid)} in (${segments})`)
    const ranges = [bySegment, sliceRanges(read, dialect.mostRanges)].find(isFew) ?? [whole]
    const isOpen = ranges.some(({ from, to }) => from === undefined && to === undefined)
    const inRanges = isOpen ? [] : [`(${ranges.map((range) => inRange(dialect, leading, range)).join(' or ')})`]
    return isIndexed
      ? dialect.from(this.table, { keyRanges: inRanges, others })
      : this.fromAll([...inRanges, ...others])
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
        return identityOf(dialect, output.fields)
      case 'cell':
        return cellOf(dialect, output.field)
      case 'spelling': {
        const { column, form } = output.field
        const isOwn = isContainer(form) || column.type.kind === 'other'
        const text = isOwn
          ? dialect.spelling(dialect.name(column.name), column.type)
          : canonicalOf(dialect, output.field)
        return dialect.hex(output.limit ? dialect.prefix(text, output.limit) : text)
      }
    }
  }
}
