// The second stage folds its rows one part at a time, so that memory does not grow with the drift.
import type { Sides } from '../../model/sides.js'

/** Small parts die young and fit the cache, but each needs a buffer of its own, so very many rows get larger ones. */
const ROWS_IN_A_PART = { least: 3000, most: 100_000 }
const ROWS_IN_A_BUFFER = 32

export interface Parts {
  count: number
  /** `undefined` for a segment that was not asked for. */
  partOf(segment: number, id: string): number | undefined
}

/** Neighbouring segments share a part, and a segment that is too large for one is spread over several by key. */
export function assignParts(expected: Map<number, Sides<number>>): Parts {
  let total = 0
  for (const { source, target } of expected.values()) total += source + target
  const partRows = Math.max(ROWS_IN_A_PART.least, Math.min(ROWS_IN_A_PART.most, Math.sqrt(total * ROWS_IN_A_BUFFER)))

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
      if (!place || place.parts === 1) return place?.first
      let spread = 0
      for (let at = 0; at < id.length; at += 1) spread = Math.imul(spread ^ id.charCodeAt(at), 0x01000193)
      return place.first + ((spread >>> 4) % place.parts)
    },
  }
}
