// One side of a table, as one reader. Digests add, so nothing else needs to know of its shards, or of its own spans.
import { addDigests, type Digests, rowsIn } from '../../model/digest.js'
import { inContext, OutageError, PassingError, retrying, ValueFreeError } from '../../model/errors.js'
import { type Extent, spanning } from '../../model/grid.js'
import type { Output, Read, Reader, Span, Survey } from '../../model/reader.js'
import { allFinished, eachInTurn, onBothSides, type SideName, type Sides } from '../../model/sides.js'
import type { View } from '../../model/store.js'
import type { Table } from '../../model/table.js'
import type { Cell } from '../../model/values.js'
import { isInteger, type Plan } from '../plan/plan.js'
import { ownSpans } from './spans.js'

interface Shard {
  table: Table
  reader: Reader
  view: View
  spans?: Span[]
}

const isOneDatabase = ({ server: a }: Table, { server: b }: Table): boolean =>
  a !== undefined && a.id === b?.id && a.database === b.database

export class Side {
  private readonly shards: Shard[] = []
  private measured?: Promise<Extent | undefined>

  /** It shares the snapshot of `other` where they read one database, so that no write falls between them. */
  constructor(
    private readonly plan: Plan,
    private readonly name: SideName,
    readonly signal: AbortSignal,
    other?: Side,
  ) {
    for (const store of new Set(plan.tables[name].map(({ store }) => store))) {
      const tables = plan.tables[name].filter((one) => one.store === store).map(({ table }) => table)
      const beside = other?.shards.find(({ table }) => isOneDatabase(table, tables[0] as Table))?.view
      const view = store.view(tables, { mostConnections: plan.connections, beside })
      this.shards.push(...view.readers.map((reader, index) => ({ table: tables[index] as Table, reader, view })))
    }
  }

  /** `onRows` is told of each span as it is done. */
  digests(read: Read, onRows?: (rows: number) => void): Promise<Digests> {
    return this.retrying(async () => {
      let total: Digests = new Map()
      await this.eachSpan(read, async (reader, spanRead) => {
        const digests = await reader.digests(spanRead)
        onRows?.(rowsIn(digests))
        if (total.size === 0) total = digests
        else addDigests(total, digests)
      })
      return total
    })
  }

  /** They do not add, so this is for a side of one table and a read of one span. */
  quickDigests(read: Read): Promise<Digests> {
    const [{ reader }] = this.shards as [Shard]
    return this.retrying(() => (reader as Required<Reader>).quickDigests(read))
  }

  /** `begin` is called before each attempt, and must forget what the one before has delivered. */
  rows(read: Read, outputs: Output[], begin: () => (cells: Cell[]) => void): Promise<void> {
    return this.retrying(() => {
      const onRow = begin()
      return this.eachSpan(read, (reader, spanRead) => reader.rows(spanRead, outputs, onRow))
    })
  }

  /** For the shards that are databases. */
  survey<T>(work: (surveys: Survey[]) => Promise<T>): Promise<T> {
    return this.retrying(() => work(this.shards.flatMap(({ reader }) => reader.survey ?? [])))
  }

  /** Counts the rows of `read`, or of the whole table. A file can only estimate them. */
  count(read?: Read): Promise<number> {
    return this.total(async ({ reader, table }) => reader.survey?.count(read) ?? table.rows)
  }

  estimate(): Promise<number> {
    return this.total(async ({ reader, table }) => table.rows ?? reader.survey?.count())
  }

  /** Of the leading key column, where that is an integer. */
  async extent(): Promise<Extent | undefined> {
    const [leading] = this.plan.key
    if (!leading || !isInteger(leading)) return undefined
    this.measured ??= this.survey((all) => allFinished(all.map((one) => one.extent(leading[this.name])))).then(spanning)
    return this.measured
  }

  /** For people to run. */
  query(read: Read): string {
    return [...new Set(this.shards.flatMap(({ reader }) => reader.query?.(read) ?? []))].join('\n')
  }

  async close(): Promise<void> {
    await allFinished([...new Set(this.shards.map(({ view }) => view))].map((view) => view.close()))
  }

  private retrying<T>(work: () => Promise<T>): Promise<T> {
    return retrying(this.signal, work).catch((error) => Promise.reject(inContext(this.name, this.withoutValues(error))))
  }

  /** A server quotes the value on which an expression fails. */
  private withoutValues(error: Error): Error {
    const { reads, options } = this.plan
    const computed = reads[this.name].fields
      .filter(({ column }) => column.expression)
      .map(({ column }) => `"${column.name}"`)
    const quotesNoValue = !error.cause || error instanceof OutageError || error instanceof ValueFreeError
    if (computed.length === 0 || options['show-values'] || quotesNoValue) return error
    const { code = 'unknown' } = error.cause as NodeJS.ErrnoException
    return new Error(
      `a query with ${this.name}-expr for ${computed.join(', ')} failed (error code ${code}). The server's message may quote a value, so only show-values shows it.`,
    )
  }

  private async total(rowsOf: (shard: Shard) => Promise<number | undefined>): Promise<number> {
    const counts = await this.retrying(() => allFinished(this.shards.map(rowsOf)))
    return counts.reduce((sum: number, count = 0) => sum + count, 0)
  }

  /** A read of the whole table is cut in each shard's own order, unless an index finds its rows. */
  private async eachSpan(read: Read, work: (reader: Reader, spanRead: Read) => Promise<void>): Promise<void> {
    const { plan } = this
    const readShard = async (shard: Shard): Promise<void> => {
      const { table, reader, view } = shard
      if (read.span || plan.isUncut || !reader.survey || reader.survey.isLookup(read)) return work(reader, read)
      shard.spans ??= await ownSpans(plan, table, reader.survey, plan.reads[this.name])
      const snapshots = new Set<number | undefined>()
      await eachInTurn(shard.spans.length > 1 ? shard.spans : [undefined], plan.connections, async (span) => {
        await work(reader, { ...read, span })
        // In another snapshot a row may be on another page, and so be read twice or not at all.
        if (snapshots.add(view.snapshot?.generation()).size > 1) throw new PassingError('its snapshot was lost.')
      })
    }
    await allFinished(this.shards.map(readShard))
  }
}

export const extentOf = async (sides: Sides<Side>): Promise<Extent | undefined> =>
  spanning(Object.values(await onBothSides((side) => sides[side].extent())))

/** The sides hold their snapshots and locks for as long as the work takes, and no longer. */
export async function withSides<T>(
  plan: Plan,
  signal: AbortSignal,
  work: (sides: Sides<Side>) => Promise<T>,
): Promise<T> {
  signal.throwIfAborted()
  const source = new Side(plan, 'source', signal)
  const sides = { source, target: new Side(plan, 'target', signal, source) }
  try {
    return await work(sides)
  } finally {
    await onBothSides((side) => sides[side].close())
  }
}
