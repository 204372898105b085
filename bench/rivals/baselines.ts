// Two well-known ways to diff the table `orders` by its integer `id`, written from descriptions of them.
// Both return the number of differing keys.
import { type Connection, type Engine, type Row, withConnection } from '../../scripts/servers/connection.js'
import type { Task } from './task.js'

interface Dialect {
  text(sql: string): string
  /** In hex. */
  md5(sql: string): string
  /** The first 60 bits of a hex string, as an integer. */
  bits(sql: string): string
  xor: string
}

const DIALECTS: Record<Engine, Dialect> = {
  postgres: {
    text: (sql) => `${sql}::text`,
    md5: (sql) => `md5(${sql})`,
    bits: (sql) => `('x' || substr(${sql}, 1, 15))::bit(60)::bigint`,
    xor: 'bit_xor',
  },
  mysql: {
    text: (sql) => `cast(${sql} as char)`,
    md5: (sql) => `md5(${sql})`,
    bits: (sql) => `cast(conv(substr(${sql}, 1, 15), 16, 10) as unsigned)`,
    xor: 'bit_xor',
  },
  clickhouse: {
    text: (sql) => `toString(${sql})`,
    md5: (sql) => `hex(MD5(${sql}))`,
    bits: (sql) => `reinterpretAsUInt64(reverse(unhex(substr(${sql}, 1, 15))))`,
    xor: 'groupBitXor',
  },
}

/** From the first id up to, but not including, the second. */
type Range = [number, number]

const DB_DIFF_SEGMENT = 10_000

/** DB Diff's way: MD5 of each column, then of the null flags and those digests; XOR; one segment at a time. */
export function dbDiff(task: Task): Promise<number> {
  const { text, md5, bits, xor } = DIALECTS[task.source.engine]
  const flags = task.columns.map((column) => `case when ${column} is null then '1' else '0' end`)
  const digests = task.columns.map((column) => md5(`coalesce(${text(column)}, '')`))
  const hash = bits(md5(`concat(${[...flags, ...digests].join(', ')})`))

  return withPair(task, async (pair) => {
    const [first, end] = await pair.span()
    let differing = 0
    for (let from = first; from < end; from += DB_DIFF_SEGMENT) {
      const segment: Range = [from, from + DB_DIFF_SEGMENT]
      if (!(await pair.agreeOn(`count(*), ${xor}(${hash})`, segment)))
        differing += await pair.countDiffering(hash, segment)
    }
    return differing
  })
}

const BISECTION = { factor: 32, threshold: 16_384, threads: 2 }

/** reladiff's way: one MD5 a row, summed over 32 ranges; a differing range is split again until it can be downloaded. */
export async function bisection(task: Task): Promise<number> {
  const { text, md5, bits } = DIALECTS[task.source.engine]
  const row = `concat(${task.columns.map((column) => `coalesce(${text(column)}, '<null>')`).join(", '|', ")})`
  const queue: Range[] = []

  async function work(pair: Pair): Promise<number> {
    let differing = 0
    for (let range = queue.shift(); range; range = queue.shift()) {
      if (await pair.agreeOn(`count(*), sum(${bits(md5(row))})`, range)) continue
      if (range[1] - range[0] > BISECTION.threshold) queue.push(...split(range))
      else differing += await pair.countDiffering(row, range)
    }
    return differing
  }

  queue.push(...split(await withPair(task, (pair) => pair.span())))
  const counts = await Promise.all(Array.from({ length: BISECTION.threads }, () => withPair(task, work)))
  return counts.reduce((sum, count) => sum + count)
}

function split([first, end]: Range): Range[] {
  const boundary = (index: number) => first + Math.floor(((end - first) * index) / BISECTION.factor)
  return Array.from({ length: BISECTION.factor }, (_, index) => [boundary(index), boundary(index + 1)])
}

/** A connection to each side. Every query goes to both at once. */
class Pair {
  constructor(
    private readonly source: Connection,
    private readonly target: Connection,
  ) {}

  async span(): Promise<Range> {
    const ids = (await this.#query('select min(id), max(id) from orders')).flat(2).map(Number)
    return [Math.min(...ids), Math.max(...ids) + 1]
  }

  async agreeOn(aggregates: string, range: Range): Promise<boolean> {
    const [source, target] = await this.#select(aggregates, range)
    return String(source) === String(target)
  }

  async countDiffering(value: string, range: Range): Promise<number> {
    const [source, target] = await this.#select(`id, ${value}`, range)
    const differing = new Map(source.map(([id, value]) => [id, value]))
    for (const [id, value] of target) {
      if (differing.get(id) === value) differing.delete(id)
      else differing.set(id, value)
    }
    return differing.size
  }

  #select(list: string, [first, end]: Range) {
    return this.#query(`select ${list} from orders where id >= ${first} and id < ${end}`)
  }

  #query(sql: string): Promise<[Row[], Row[]]> {
    return Promise.all([this.source.query(sql), this.target.query(sql)])
  }
}

function withPair<T>({ source, target }: Task, work: (pair: Pair) => Promise<T>): Promise<T> {
  return withConnection(source.engine, source.url, (sourceConnection) =>
    withConnection(target.engine, target.url, (targetConnection) => work(new Pair(sourceConnection, targetConnection))),
  )
}
