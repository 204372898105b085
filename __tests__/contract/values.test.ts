import { describe, expect, test } from 'vitest'
import { compareTable, keysOf } from '../support/compare.js'
import { ENGINES } from '../support/databases.js'
import { createPair, type Rows } from './values-pair.js'

describe.each(ENGINES)('rows in %s', (engine) => {
  const compareRows = async (columns: string, rows: Rows, options = {}) =>
    compareTable(...(await createPair(engine, columns, rows)), options)

  test('no text slides into its neighbour, and NULL is no text', async () => {
    const pairs = [
      ["'ab', 'c'", "'a', 'bc'"],
      ["'a,b', 'c'", "'a', 'b,c'"],
      ["'a,1,b', ''", "'a', 'b,0,'"],
      ["null, 'a'", "'a', null"],
      ["null, 'a'", "'', 'a'"],
      ["null, 'a'", "'NULL', 'a'"],
      ["null, 'a'", "null, 'b'"],
      ["'a', 'b'", "'b', 'a'"],
    ]
    const rowsOf = (side: number) => pairs.map((pair, id) => `(${id}, ${pair[side]})`).join()

    const result = await compareRows('id int, a text null, b text null', { source: rowsOf(0), target: rowsOf(1) })

    expect(keysOf(result)).toEqual({ changed: pairs.map((_, id) => String(id)) })
  })

  // A hash that is linear in its columns leaves the sum as it was, so each change stands alone in its comparison.
  test.each([
    ['bigint', '1', '4294967296'],
    ['double precision', '0', '5'],
    ['decimal(9, 2)', '5', '-5'],
    ['text', "''", "'a'"],
    ['date', "'2024-01-01'", "'2024-01-02'"],
  ])('%s values that trade places are seen', async (type, x, y) => {
    const sides = await createPair(engine, `id int, a ${type} null, b ${type} null`, {
      source: `(1, ${x}, ${y}), (2, ${x}, null), (3, ${y}, null), (4, ${x}, ${x}), (5, ${x}, ${x}), (6, ${x}, null)`,
      target: `(1, ${y}, ${x}), (2, ${y}, null), (3, ${x}, null), (4, ${y}, ${y}), (5, ${y}, ${y}), (6, null, ${x})`,
    })

    for (const ids of [['1'], ['2', '3'], ['4', '5'], ['6']]) {
      expect(keysOf(await compareTable(...sides, { where: `id in (${ids})` }))).toEqual({ changed: ids })
    }
  })

  test('empty tables match, and say that they are empty', async () => {
    const result = await compareRows('id int, v int', {})

    expect(result).toMatchObject({ result: 'match', sourceRows: 0, qualifiers: ['no rows on either side'] })
  })

  test('a row of zeros is not an empty table', async () => {
    expect(keysOf(await compareRows('id int, v int', { source: '(0, 0)' }))).toEqual({ missing: ['0'] })
  })

  test('copies of a row do not cancel', async () => {
    const result = await compareRows('id int, v int', {
      source: '(1, 0), (2, 0), (2, 0), (3, 0), (3, 1), (4, 0), (4, 0)',
      target: '(1, 0), (1, 0), (1, 0), (2, 1), (2, 1), (3, 1), (3, 0)',
    })

    expect(keysOf(result)).toEqual({ missing: ['4'], changed: ['1', '2'] })
    expect(result.changedRows?.[0]?.copies).toEqual({ source: 1, target: 3 })
  })

  test('a change in the last of very many columns is seen and named, with a key and without', async () => {
    const count = { postgres: 1599, mysql: 900, clickhouse: 400 }[engine]
    const types = ['smallint', 'real', 'date', 'char(1)']
    const columns = Array.from({ length: count - 1 }, (_, index) => `column_${index} ${types[index % 4]} null`)
    const row = (last: number) => `(1, ${'null, '.repeat(count - 1)}${last})`
    const sides = await createPair(engine, `id int, ${columns}, last int`, { source: row(1), target: row(2) })

    const keyed = await compareTable(...sides)
    const keyless = await compareTable(...sides, { exclude: 'id' })

    expect(keyed).toMatchObject({ qualifiers: [], changedRows: [{ key: ['1'], columns: [{ name: 'last' }] }] })
    expect(keyless).toMatchObject({ missing: { count: 1 }, extra: { count: 1 } })
  })

  test('columns pair by name, whatever their order and letter case', async () => {
    const result = await compareTable(
      ...(await createPair(
        engine,
        { source: 'id int, a int, b int', target: 'B bigint, A smallint, ID bigint' },
        { source: '(1, 2, 3), (2, 2, 3)', target: '(3, 2, 1), (2, 3, 2)' },
      )),
    )

    expect(keysOf(result)).toEqual({ changed: ['2'] })
  })

  test('a column on one side only is drift, and the shared ones are still compared', async () => {
    const sides = await createPair(
      engine,
      { source: 'id int, v int, w int', target: 'id int, v int' },
      { source: '(1, 1, 1), (2, 1, 1)', target: '(1, 1), (2, 2)' },
    )

    expect(keysOf(await compareTable(...sides))).toEqual({ changed: ['2'] })
    expect(await compareTable(...sides, { where: 'id = 1' })).toMatchObject({ result: 'drift' })
    expect(await compareTable(...sides, { where: 'id = 1', exclude: 'w' })).toMatchObject({ result: 'match' })
  })

  test('a filter with OR does not escape the conditions beside it', async () => {
    const rowsOf = (v: number) => Array.from({ length: 30 }, (_, id) => `(${id}, ${id % 10 === 5 ? v : 0})`).join()
    const options = { where: 'id < 10 or id >= 20', 'segment-size': 2 }

    const result = await compareRows('id int primary key, v int', { source: rowsOf(1), target: rowsOf(2) }, options)

    expect(result.sourceRows).toBe(20)
    expect(keysOf(result)).toEqual({ changed: ['5', '25'] })
  })
})
