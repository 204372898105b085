import fc from 'fast-check'
import { expect, test } from 'vitest'
import { planTable } from '../../src/compare/plan/build.js'
import { compareTable } from '../../src/compare/table.js'
import { loadConfig } from '../../src/config/config.js'
import { PassingError } from '../../src/model/errors.js'
import { groupBy } from '../../src/model/groups.js'
import type { Reader } from '../../src/model/reader.js'
import { DIFFERENCE_KINDS } from '../../src/model/result.js'
import { memoryReader, memoryStore, memoryTable } from '../support/memory-store.js'
import { driftedTables, idShapes, naiveDiff, type Row } from '../support/naive-diff.js'

const readerOf = (rows: Row[], options = {}) =>
  memoryReader(
    rows.map(([id, part, value]) => ({ id, part, value })),
    options,
  )
const series = (count: number, value = 'v', step = 1): Row[] =>
  Array.from({ length: count }, (_, id) => [String(id * step), 'a', value])

async function compare(source: Reader[], target: Reader[], given = {}, details = {}) {
  const { options } = await loadConfig(given, {})
  const table = memoryTable('t', { id: 'integer', part: 'text', value: 'text' }, { indexed: ['id'], ...details })
  const shards = (readers: Reader[]) =>
    readers.map((reader, index) => ({
      store: memoryStore(`shard ${index}`, reader),
      table: { ...table, identity: `${index}` },
    }))
  const plan = planTable({
    name: 't',
    targetName: 't',
    options,
    tables: { source: shards(source), target: shards(target) },
  })
  return compareTable(plan, {
    signal: new AbortController().signal,
    inTurn: (_, work) => work(),
    onRows: () => undefined,
  })
}

test('any two tables give what a naive diff gives, however they are cut', async () => {
  const text = fc.option(fc.constantFrom('', 'a', 'b', '\t', '\n', '\xe9'))
  const tables = idShapes.chain((id) => driftedTables(fc.tuple(id, text, text), 80))
  const cutting = fc.record({
    key: fc.constantFrom('id', 'id,part'),
    'segment-size': fc.constantFrom('1', '2', '7', '10000'),
    concurrency: fc.constantFrom('1', '4'),
  })
  // Estimates may be absent or far off.
  const catalog = fc.record({
    rows: fc.constantFrom(undefined, 0, 50, 3000),
    indexed: fc.constantFrom(['id'], []),
    pages: fc.constantFrom(undefined, [80], [3, 40, 0]),
    storedBy: fc.constantFrom(undefined, 'id'),
    isStoredByKey: fc.boolean(),
  })
  await fc.assert(
    fc.asyncProperty(tables, cutting, catalog, fc.nat(80), async ({ source, target }, given, details, cut) => {
      const shards = [source.slice(0, cut), source.slice(cut)].map((rows) => readerOf(rows, details))
      const result = await compare(shards, [readerOf(target)], { ...given, 'max-listed': '1000' }, details)
      const expected = naiveDiff(source, target, given.key.split(',').length)
      for (const kind of DIFFERENCE_KINDS) {
        expect(result[kind].keys.map((key) => key.map(String).join().replace('0xe9', '\xe9')).sort()).toEqual(
          expected[kind],
        )
        expect(result[kind].count).toBe(expected[kind].length)
      }
      expect([result.sourceRows, result.targetRows]).toEqual([source.length, target.length])
      expect(result.result).toBe(Object.values(expected).flat().length > 0 ? 'drift' : 'match')
    }),
    { seed: 20270102, numRuns: 300 },
  )
})

test('matching tables are never asked for rows', async () => {
  const reader = { ...readerOf(series(500)), rows: () => Promise.reject(new Error('rows were read')) }
  expect(await compare([reader], [reader], { 'segment-size': '10' })).toMatchObject({
    result: 'match',
    sourceRows: 500,
  })
})

test('one changed row costs a hundredth of a segment of rows, however sparse the ids', async () => {
  for (const step of [1, 10 ** 9]) {
    const changed = series(6000, 'v', step).with(4000, [String(4000 * step), 'a', 'other'])
    const target = readerOf(changed)
    let delivered = 0
    const counting: Reader = {
      ...target,
      rows: (read, outputs, onRow) =>
        target.rows(read, outputs, (cells) => {
          if (!read.keys) delivered += 1
          onRow(cells)
        }),
    }
    const result = await compare([readerOf(series(6000, 'v', step))], [counting], { 'segment-size': '1000' })
    expect(result.changed.keys).toEqual([[String(4000 * step)]])
    expect(delivered).toBeLessThanOrEqual(20)
  }
})

test('more differences than fit in memory at once are counted exactly, and the lowest are listed', async () => {
  const result = await compare(
    [readerOf(series(60_000))],
    [readerOf(series(59_000, 'w'))],
    { 'max-listed': '3' },
    { indexed: [] },
  )
  expect(result.changed).toEqual({ count: 59_000, keys: [['0'], ['1'], ['2']], runs: [['0', '58999']] })
  expect(result.missing).toMatchObject({ count: 1000, runs: [['59000', '59999']] })
  expect(result.spread?.counts).toEqual(Array(40).fill(1500))
})

test('digests that differ with no differing row behind them are an error', async () => {
  const lying = { ...readerOf(series(9)), digests: readerOf(series(9, 'w')).digests }
  await expect(compare([readerOf(series(9))], [lying])).rejects.toThrow('no differing row behind them')
})

test('rows that never arrive are not taken for a match', async () => {
  const silent = (rows: Row[]) => ({ ...readerOf(rows), rows: async () => undefined })
  await expect(compare([silent(series(9))], [silent(series(9, 'w'))])).rejects.toThrow('no differing row behind them')
})

test('a read that breaks halfway is repeated, and nothing is counted twice', async () => {
  const target = readerOf(series(9, 'w'))
  let failures = 2
  const flaky: Reader = {
    ...target,
    async rows(read, outputs, onRow) {
      await target.rows(read, outputs, onRow)
      if (failures-- > 0) throw new PassingError('lost')
    },
  }
  const result = await compare([readerOf(series(9))], [flaky])
  expect([result.changed.count, result.targetRows, result.changedRows?.[0]]).toEqual([
    9,
    9,
    { key: ['0'], columns: [{ name: 'value' }] },
  ])
})

test('checksums list the differing segments, and count no keys', async () => {
  const result = await compare([readerOf(series(100))], [readerOf(series(100).toSpliced(55, 1))], {
    check: 'checksums',
    'segment-size': '10',
  })
  expect(result).toMatchObject({ result: 'drift', missing: { count: null }, sourceRows: 100, targetRows: 99 })
  expect(result.segments).toEqual({
    total: 10,
    differing: 1,
    listed: [{ from: '50', to: '59', sourceRows: 10, targetRows: 9 }],
  })
})

test('any change has the same columns and the same id, however it is read', async () => {
  const text = fc.option(fc.constantFrom('', 'a', 'b'))
  const tables = driftedTables(fc.tuple(fc.nat(3000).map(String), text, text), 1500)
  const property = fc.asyncProperty(tables, async ({ source, target }) => {
    const valuesOf = (rows: Row[]) => groupBy(rows, ([id]) => id)
    const [ours, theirs] = [valuesOf(source), valuesOf(target)]
    const pairs = [...ours].flatMap(([id, rows]) =>
      rows.length === theirs.get(id)?.length
        ? [[rows, theirs.get(id)].map((side) => side.map((row) => row[2]).sort())]
        : [],
    )
    const nulls = (values: unknown[]) => values.filter((value) => value === null).length
    const count = (fits: (a: unknown[], b: unknown[]) => boolean) => pairs.filter(([a, b]) => fits(a, b)).length

    const results = []
    for (const given of [{}, { 'segment-size': '1' }, { 'segment-size': '300', concurrency: '1' }]) {
      results.push(await compare([readerOf(source)], [readerOf(target.toReversed())], given))
    }
    for (const result of results) expect(result).toEqual(results[0])
    const value = results[0].changedColumns?.find(({ name }) => name === 'value')
    expect(value?.changed ?? 0).toBe(count((a, b) => JSON.stringify(a) !== JSON.stringify(b)))
    expect([value?.wasNull ?? 0, value?.becameNull ?? 0]).toEqual([
      count((a, b) => nulls(a) > nulls(b)),
      count((a, b) => nulls(a) < nulls(b)),
    ])
  })
  await fc.assert(property, { seed: 20270102, numRuns: 8 })
})

test.each([40, 12_000])('a column that changed in %i rows is found beside one that changed in all', async (count) => {
  const target = series(30_000, 'w').map(([id, part, value]) => [id, Number(id) >= 30_000 - count ? null : part, value])
  const shifted = (rows: Row[]) => readerOf(rows, { isStoredByKey: false })
  const result = await compare([shifted(series(30_000))], [shifted(target)], { 'segment-size': '100000' })
  expect(result.changedColumns).toEqual([
    { name: 'value', changed: 30_000, becameNull: 0, wasNull: 0 },
    { name: 'part', changed: count, becameNull: count, wasNull: 0 },
  ])
})

test('a key that a lookup does not find is read from its segment', async () => {
  const blind = (rows: Row[]): Reader => ({
    ...readerOf(rows),
    rows: async (read, ...rest) => (read.keys ? undefined : readerOf(rows).rows(read, ...rest)),
  })
  const target = series(40_000).map(([id, part, value]) => [id, part, Number(id) % 500 === 0 ? 'w' : value])
  expect((await compare([blind(series(40_000))], [blind(target)])).changed.count).toBe(80)
})

test('a key past the limit is refused', async () => {
  const rows: Row[] = [['1', 'x'.repeat(20_000), 'v']]
  await expect(compare([readerOf(rows)], [readerOf([])], { key: 'part' })).rejects.toThrow('longer than 16 KiB')
})
