import fc from 'fast-check'

export type Row = (string | null)[]

/** What a comparison must find, worked out the obvious way. The first `keyLength` cells of a row are its key. */
export function naiveDiff(source: Row[], target: Row[], keyLength: number) {
  const keyOf = (row: Row) => row.slice(0, keyLength).map(String).join()
  const rowsOf = (rows: Row[], key: string) =>
    rows
      .filter((row) => keyOf(row) === key)
      .map((row) => JSON.stringify(row))
      .sort()
      .join()
  const found = { missing: [] as string[], extra: [] as string[], changed: [] as string[] }
  for (const key of [...new Set([...source, ...target].map(keyOf))].sort()) {
    const [ours, theirs] = [rowsOf(source, key), rowsOf(target, key)]
    if (ours !== theirs) found[theirs === '' ? 'missing' : ours === '' ? 'extra' : 'changed'].push(key)
  }
  return found
}

const INT64 = { min: -(2n ** 63n), max: 2n ** 63n - 1n }

/** Dense, sparse or skewed ids, with repeats and NULLs. */
export const idShapes = fc.constantFrom(
  fc.bigInt(-30n, 30n).map(String),
  fc.bigInt(INT64).map(String),
  fc
    .oneof({ weight: 9, arbitrary: fc.bigInt(2n ** 53n, 2n ** 53n + 80n) }, fc.constantFrom(INT64.min, 1n, INT64.max))
    .map(String),
  fc.option(fc.bigInt(0n, 5n).map(String)),
)

/** Two tables that share most of their rows. */
export function driftedTables(row: fc.Arbitrary<Row>, maxLength: number) {
  const fate = fc.oneof(
    { weight: 8, arbitrary: fc.constant('kept') },
    fc.constantFrom('dropped', 'added', 'changed', 'doubled'),
  )
  return fc.array(fc.tuple(row, row, fate), { maxLength, size: 'max' }).map((entries) => ({
    source: entries.flatMap(([one, , fate]) => (fate === 'added' ? [] : [one])),
    target: entries.flatMap(([one, other, fate]) => {
      if (fate === 'changed') return [[...one.slice(0, -1), other.at(-1) ?? null]]
      return fate === 'dropped' ? [] : fate === 'doubled' ? [one, one] : [one]
    }),
  }))
}
