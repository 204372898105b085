import { describe, expect, test } from 'vitest'
import type { TableResult } from '../../src/model/result.js'
import { compareTable, keysOf } from '../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine } from '../support/databases.js'
import { CREATE_LOOSE_COLLATION } from './types-postgres.js'
import { createPair } from './values-pair.js'

const SMALL_SEGMENTS = { 'segment-size': 2 }
const UNSIGNED = { postgres: 'numeric(20)', mysql: 'bigint unsigned', clickhouse: 'UInt64' }

const run = (from: bigint, length: number): bigint[] => Array.from({ length }, (_, step) => from + BigInt(step))
const selectedBy = async (source: Database, { queries }: TableResult) =>
  (await source.query(queries?.source as string)).map((row) => row.map(String).join()).sort()

function quoteName(engine: Engine, name: string): string {
  if (engine === 'postgres') return `"${name.replaceAll('"', '""')}"`
  return `\`${(engine === 'mysql' ? name : name.replaceAll('\\', '\\\\')).replaceAll('`', '``')}\``
}

describe.each(ENGINES)('keys in %s', (engine) => {
  test.each([
    { name: 'around zero', type: 'bigint', ids: run(-20n, 40) },
    { name: 'skewed', type: 'bigint', ids: [...run(1n, 36), 10n ** 6n, 2n ** 53n, 2n ** 53n + 1n, 10n ** 18n] },
    { name: 'at both ends of 64 bits', type: 'bigint', ids: [...run(-(2n ** 63n), 20), ...run(2n ** 63n - 20n, 20)] },
    { name: 'at the lower end of 64 bits', type: 'bigint', ids: run(-(2n ** 63n), 40) },
    { name: 'unsigned', type: UNSIGNED[engine], ids: [0n, ...run(2n ** 63n - 9n, 19), ...run(2n ** 64n - 20n, 20)] },
  ])('ids $name', async ({ type, ids }) => {
    const [missing, extra, changed] = [ids.slice(0, 1), ids.slice(-1), [ids[1], ids[20], ids[38]]]
    const rowsOf = (without: bigint[], v: number) =>
      ids.flatMap((id) => (without.includes(id) ? [] : `(${id}, ${changed.includes(id) ? v : 0})`)).join()
    const sides = await createPair(engine, `id ${type} primary key, v int`, {
      source: rowsOf(extra, 1),
      target: rowsOf(missing, 2),
    })

    const result = await compareTable(...sides, SMALL_SEGMENTS)

    expect(result).toMatchObject({ sourceRows: 39, targetRows: 39 })
    expect(keysOf(result)).toEqual({
      missing: missing.map(String),
      extra: extra.map(String),
      changed: changed.map(String),
    })
  })

  test('ids of mixed widths and signs, beyond what the other side can hold', async () => {
    const shared = run(0n, 30).map((id) => `(${id})`)
    const wide = engine === 'postgres' ? 'bigint' : UNSIGNED[engine]
    const highest = engine === 'postgres' ? 2n ** 63n - 1n : 2n ** 64n - 1n
    const sides = await createPair(
      engine,
      { source: 'id smallint primary key', target: `id ${wide} primary key` },
      { source: `(-32768), (-1), ${shared}`, target: `${shared}, (32768), (65535), (${highest})` },
    )

    expect(keysOf(await compareTable(...sides, SMALL_SEGMENTS))).toEqual({
      missing: ['-32768', '-1'],
      extra: ['32768', '65535', `${highest}`],
    })
  })

  test('NULL and repeated ids, where the target has lost its constraint and its index', async () => {
    const shared = run(1n, 30).map((id) => `(${id}, 0)`)
    const sides = await createPair(
      engine,
      { source: 'id int primary key, v int', target: 'id int null, v int' },
      { source: `${shared}`, target: `${shared}, (null, 0), (null, 0), (7, 0)` },
    )

    expect(keysOf(await compareTable(...sides, SMALL_SEGMENTS))).toEqual({ extra: ['null'], changed: ['7'] })
  })

  test('a composite key with NULLs, whose query selects no other combination of its parts', async () => {
    const rowsOf = (v: number) =>
      `(1, null, ${v}), (null, 'a', ${v}), (null, null, 0), (1, 'a', 0), (1, '', 0), (2, 'b', ${v})`
    const sides = await createPair(engine, 'a int null, b text null, v int', { source: rowsOf(1), target: rowsOf(2) })

    const result = await compareTable(...sides, { key: 'a, b', ...SMALL_SEGMENTS })

    expect(keysOf(result)).toEqual({ changed: ['null,a', '1,null', '2,b'] })
    expect(await selectedBy(sides[0], result)).toEqual(['1,null,1', '2,b,1', 'null,a,1'])
  })

  test('a text key is its code points, whatever the collation says', async () => {
    const loose = { postgres: 'text collate loose', mysql: 'varchar(9)', clickhouse: 'LowCardinality(String)' }
    const strict = { postgres: 'text collate "C"', mysql: 'varchar(9) collate utf8mb4_bin', clickhouse: 'String' }
    const shared = ['x', 'Y', '_z', '', 'ü-1', '東京', '10', '9'].map((key) => `('${key}')`)
    const sides = await createPair(
      engine,
      { source: `k ${loose[engine]} primary key`, target: `k ${strict[engine]} primary key` },
      { source: `${shared}, ('a'), ('b'), ('e')`, target: `${shared}, ('A'), ('b '), ('é')` },
      engine === 'postgres' ? [CREATE_LOOSE_COLLATION] : [],
    )

    expect(keysOf(await compareTable(...sides, SMALL_SEGMENTS))).toEqual({
      missing: ['a', 'b', 'e'],
      extra: ['A', 'b ', 'é'],
    })
  })

  test('with no key, rows are counted by their contents', async () => {
    const sides = await createPair(engine, 'v text null', {
      source: "('a'), ('b'), ('b'), ('c'), (null)",
      target: "('a'), ('a'), ('b'), ('c'), ('')",
    })

    const result = await compareTable(...sides, SMALL_SEGMENTS)

    expect(result).toMatchObject({
      keyOrigin: 'none',
      missing: { count: 1 },
      extra: { count: 1 },
      changed: { count: 2 },
    })
    expect(await selectedBy(sides[0], result)).toEqual(['a', 'b', 'b', 'null'])
  })

  test('a view is compared like a table', async () => {
    const sides = await createPair(engine, 'id int, v int', { source: '(1, 1), (2, 1)', target: '(1, 2), (2, 2)' })
    for (const side of sides) await side.run('create view recent as select id, v + 1 as w from t where id > 1')

    expect(keysOf(await compareTable(...sides, { table: 'recent' }))).toEqual({ changed: ['2'] })
  })

  test('any name will do for a table, a key or a column', async () => {
    const [table, key] = ['Order "Line\'s" `\\ é', 'The "Key\'s" `\\']
    const names = [
      'select',
      'group',
      'a b',
      'a.b',
      '1',
      '?',
      '$1',
      '{x:Int8}',
      'element',
      'value',
      'count',
      'rowgate_item_1',
    ]
    const name = (identifier: string) => quoteName(engine, identifier)
    const columns = `${name(key)} int primary key, ${names.map((column) => `${name(column)} int`)}`
    const create = (v: number) =>
      createDatabase(
        engine,
        `create table ${name(table)} (${columns})`,
        `insert into ${name(table)} values ${run(0n, 12).map((id) => `(${id}, ${names.map(() => (id === 3n ? v : 0))})`)}`,
      )
    const source = await create(1)

    const result = await compareTable(source, await create(2), { table: '*', 'show-values': true, ...SMALL_SEGMENTS })

    expect(result.key).toEqual([key])
    expect(result.changedRows).toEqual([
      { key: ['3'], columns: names.map((column) => ({ name: column, values: { source: '1', target: '2' } })) },
    ])
    expect(await selectedBy(source, result)).toEqual([`3,${names.map(() => 1)}`])
  })
})
