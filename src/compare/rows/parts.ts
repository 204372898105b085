// The second stage compares its rows one part at a time, so that memory does not grow with the drift.
import type { Sides } from '../../model/sides.js'

/** Small parts are kind to the cache and the garbage collector. But each has a buffer, so many rows get larger ones. */
const ROWS_IN_A_PART = { least: 3000, most: 100_000 }

export interface Parts {
  count: number
  partOf(segment: number, id: string): number
}

/** Neighbouring segments share a part, and a segment that is too large for one is spread over several by key. */
export function assignParts(expected: Map<number, Sides<number>>): Parts {
  let total = 0
  for (const { source, target } of expected.values()) total += source + target
  const partRows = Math.max(ROWS_IN_A_PART.least, Math.min(ROWS_IN_A_PART.most, Math.sqrt(2 * total)))

  const places = new Map<number, { first: number; parts: number }>()
  let count = 0
  let room = 0
  for (const [segment, { source, target }] of expected) {
    const rows = source + target
    const parts = Math.ceil(rows / partRows) || 1
    if (rows > room || count === 0) {
      count += parts
      room = partRows
    }
    room -= rows
    places.set(segment, { first: count - parts, parts })
  }
  return {
    count,
    partOf(segment, id) {
      const place = places.get(segment)
      if (!place) throw new Error('the server returned a row that was not asked for.')
      if (place.parts === 1) return place.first
      let spread = 0
      for (let at = 0; at < id.length; at += 1) spread = Math.imul(spread ^ id.charCodeAt(at), 0x01000193)
      return place.first + ((spread >>> 4) % place.parts)
    },
  }
}

/** A row as it is spilled. See `Detail` for its hash and items. */
export const rowText = (segment: string, id: string, hash: string, items: string): string =>
  `${segment}\t${hash}\t${id.length}\t${items.length}\t${id}${items}`

/** Twice as fast as `split`, and four times as fast as JSON, which would intern every short key. */
export function eachRow(rows: string, onRow: (segment: number, id: string, hash: string, items: string) => void): void {
  let at = 0
  const next = (): string => {
    const start = at
    at = rows.indexOf('\t', start) + 1
    return rows.slice(start, at - 1)
  }
  while (at < rows.length) {
    const segment = Number(next())
    const hash = next()
    const idLength = Number(next())
    const end = Number(next()) + at + idLength
    onRow(segment, rows.slice(at, at + idLength), hash, rows.slice(at + idLength, end))
    at = end
  }
}
