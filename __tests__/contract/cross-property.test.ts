import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DIFFERENCE_KINDS } from '../../src/model/result.js'
import { fileOf } from '../engines/file/files.js'
import { compareTable } from '../support/compare.js'
import { ENGINES } from '../support/databases.js'
import { insertion, PAIRS, tableOn } from './cross.js'

/** Each value has one spelling here, so that a naive diff can compare spellings. */
type Row = [id: string | null, a: string | null, b: string | null, n: string | null]

const COLUMNS = {
  postgres: 'id bigint, a text, b text, n numeric',
  mysql: 'id bigint, a varchar(9) charset utf8mb4, b text charset utf8mb4, n decimal(9, 3)',
  clickhouse: 'id Nullable(Int64), a Nullable(String), b Nullable(String), n Nullable(Decimal(9, 2))',
}

const id = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: -9, max: 9 }).map((step) => String(step * 499)) },
  fc.constantFrom(null, '-9223372036854775808', '9223372036854775807', '9007199254740993', '9007199254740992'),
)
const text = fc.constantFrom(null, '', 'a', 'A', 'a ', 'á', ',', '1,a', '"', '\n', '😀')
const row: fc.Arbitrary<Row> = fc.tuple(id, text, text, fc.constantFrom(null, '0', '1', '10', '0.1', '-0.01'))
const rows = (maxLength: number) => fc.array(row, { maxLength, size: 'max' })
const scenario = fc.record({
  shared: rows(40),
  own: fc.tuple(rows(4), rows(4)),
  key: fc.constantFrom(['id'], ['a'], ['id', 'b']),
  segmentSize: fc.constantFrom(1, 4, 1000),
  slices: fc.constantFrom(1, 2),
})

function naiveDiff(source: Row[], target: Row[], key: string[]) {
  const keyOf = (cells: Row) => JSON.stringify(key.map((name) => cells[['id', 'a', 'b'].indexOf(name)]))
  const under = (table: Row[], name: string) =>
    table
      .filter((one) => keyOf(one) === name)
      .map((one) => JSON.stringify(one))
      .sort()
      .join()
  const found: string[] = []
  for (const name of new Set([...source, ...target].map(keyOf))) {
    const [ours, theirs] = [under(source, name), under(target, name)]
    if (ours !== theirs) found.push(`${!theirs ? 'missing' : !ours ? 'extra' : 'changed'} ${name}`)
  }
  return found.sort()
}

const spelled = (cells: Row, quote: string, nothing: string) =>
  cells.map((cell) => (cell === null ? nothing : quote + cell.replaceAll(quote, quote + quote) + quote)).join()

/** Returns a function that makes the side hold the given rows. */
async function sideOn(engine: (typeof ENGINES)[number] | 'csv') {
  if (engine === 'csv')
    return async (table: Row[]) => fileOf(`id,a,b,n\n${table.map((one) => `${spelled(one, '"', '')}\n`).join('')}`)
  const database = await tableOn(engine, COLUMNS[engine])
  return async (table: Row[]) => {
    await database.run('truncate table t', ...insertion(table.map((one) => spelled(one, "'", 'null'))))
    return database
  }
}

test.for([...PAIRS, ...ENGINES.map((engine) => ['csv', engine] as const)])(
  '%s against %s agrees with a naive diff',
  async ([from, to]) => {
    const [fillSource, fillTarget] = [await sideOn(from), await sideOn(to)]
    const property = fc.asyncProperty(scenario, async ({ shared, own, key, segmentSize, slices }) => {
      const [ours, theirs] = [
        [...shared, ...own[0]],
        [...own[1], ...shared],
      ]
      const [source, target] = [await fillSource(ours), await fillTarget(theirs)]
      const found: string[] = []
      let rowsRead = 0
      for (let slice = 1; slice <= slices; slice += 1) {
        const options = {
          key: key.join(),
          'segment-size': segmentSize,
          ...(slices > 1 && { slice: `${slice}/${slices}` }),
        }
        const result = await compareTable(source, target, options)
        rowsRead += Number(result.sourceRows)
        for (const kind of DIFFERENCE_KINDS)
          found.push(...result[kind].keys.map((one) => `${kind} ${JSON.stringify(one)}`))
      }
      expect(found.sort()).toEqual(naiveDiff(ours, theirs, key))
      expect(rowsRead).toBe(ours.length)
    })
    await fc.assert(property, {
      seed: 5,
      numRuns: from === 'clickhouse' || to === 'clickhouse' ? 5 : 10,
      endOnFailure: true,
    })
  },
)
