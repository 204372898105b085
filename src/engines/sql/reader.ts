import { hexToCell } from '../../model/canonical.js'
import { addDigest, type Digests } from '../../model/digest.js'
import type { Output, Reader } from '../../model/reader.js'
import type { Table } from '../../model/table.js'
import type { Cell } from '../../model/values.js'
import { hasLiteral } from './conditions.js'
import type { Row } from './engine.js'
import { travelsAsHex } from './hashes.js'
import type { Statements } from './statements.js'

export type Stream = (sql: string, onRow: (row: Row) => void) => Promise<void>

export async function collect<Result extends Row>(stream: Stream, sql: string): Promise<Result[]> {
  const rows: Result[] = []
  await stream(sql, (row) => rows.push(row as Result))
  return rows
}

const arrivesAsHex = (output: Output): boolean =>
  output.of === 'spelling' || (output.of === 'cell' && travelsAsHex(output.field))

/** Never empty, long or with a comma, so these travel as one value: drivers spend more on a value than on its bytes. */
const isShort = (output: Output): boolean =>
  output.of === 'cell'
    ? output.field.column.type.kind === 'integer' && output.field.form.kind === 'number'
    : output.of !== 'spelling'

export function sqlReader(table: Table, statements: Statements, stream: Stream): Reader {
  async function digestsOf(sql: string): Promise<Digests> {
    const digests: Digests = new Map()
    await stream(sql, ([segment, rows, sum]) => {
      if (rows === '0') return
      if (!segment || !rows || !sum) throw new Error('The server returned an incomplete checksum.')
      addDigest(digests, Number(segment), { rows: Number(rows), sum: BigInt(sum) })
    })
    return digests
  }

  return {
    digests: (read) => digestsOf(statements.digests(read)),
    quickDigests: (read) => digestsOf(statements.quickDigests(read)),

    rows(read, outputs, onRow) {
      const [joined, apart] = [outputs.filter(isShort), outputs.filter((output) => !isShort(output))]
      const places = outputs.map((output) => ({
        isJoined: isShort(output),
        inHex: arrivesAsHex(output),
        at: 1 + apart.indexOf(output),
      }))
      return stream(statements.rows(read, joined, apart), (row) => {
        const text = row[0] ?? ''
        let start = 0
        onRow(
          places.map(({ isJoined, inHex, at }) => {
            if (!isJoined) return inHex && row[at] ? hexToCell(row[at]) : (row[at] as Cell)
            const comma = text.indexOf(',', start)
            const value = comma < 0 ? text.slice(start) : text.slice(start, comma)
            start += value.length + 1
            return value || null
          }),
        )
      })
    },

    survey: {
      async count(read) {
        const [row] = await collect<[string]>(stream, statements.count(read))
        return Number(row?.[0] ?? 0)
      },
      async extent(field) {
        const [[from, to] = []] = await collect(stream, statements.extent(field))
        return from && to ? { from: BigInt(from), to: BigInt(to) } : undefined
      },
      async sample(read, field, share) {
        const rows = await collect<[string]>(stream, statements.sample(read, field, share))
        return rows
          .map(([cell]) => (travelsAsHex(field) ? hexToCell(cell) : cell))
          .filter((cell) => hasLiteral(field, cell))
      },
      async areUnique(read, sets, most) {
        const [[rows, ...distinct] = []] = await collect(stream, statements.distinct(read, sets, most))
        return distinct.map((count) => count === rows)
      },
      async isStoredBy(field) {
        const probe = statements.isStoredBy(field)
        return probe ? String(await collect(stream, probe)) === '1' : table.storedBy === field.column.name
      },
      isLookup: (read) => statements.isLookup(read),
    },

    query: (read) => statements.query(read),
  }
}
