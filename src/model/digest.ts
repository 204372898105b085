import type { Sides } from './sides.js'

/** A row count and the sum of the row hashes modulo 2^64. Unlike XOR, a sum does not let duplicate rows cancel. */
export interface Digest {
  rows: number
  sum: bigint
}

/** By segment number. A segment with no rows has no entry. */
export type Digests = Map<number, Digest>

const EMPTY: Digest = { rows: 0, sum: 0n }

export const digestOf = (digests: Digests, segment: number): Digest => digests.get(segment) ?? EMPTY

export function addDigest(digests: Digests, segment: number, { rows, sum }: Digest): void {
  const earlier = digestOf(digests, segment)
  digests.set(segment, { rows: earlier.rows + rows, sum: BigInt.asUintN(64, earlier.sum + sum) })
}

export function addDigests(total: Digests, more: Iterable<[number, Digest]>): void {
  for (const [segment, digest] of more) addDigest(total, segment, digest)
}

export function rowsIn(digests: Digests): number {
  let rows = 0
  for (const digest of digests.values()) rows += digest.rows
  return rows
}

export function differingSegments({ source: a, target: b }: Sides<Digests>): number[] {
  const differs = (segment: number): boolean => {
    const [one, other] = [digestOf(a, segment), digestOf(b, segment)]
    return one.rows !== other.rows || one.sum !== other.sum
  }
  const onlyInB = [...b.keys()].filter((segment) => !a.has(segment))
  return [...a.keys(), ...onlyInB].filter(differs).sort((x, y) => x - y)
}
