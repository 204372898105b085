// Each engine's samples share one wide table, with a column for each type and a row for each of its values.
import { beforeAll, describe, expect, test } from 'vitest'
import type { SideName } from '../../src/model/sides.js'
import { compareTable } from '../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine } from '../support/databases.js'
import { clickhouse } from './types-clickhouse.js'
import { mysql } from './types-mysql.js'
import { postgres } from './types-postgres.js'
import type { Sample, Value } from './types-samples.js'

const SAMPLES = { postgres, mysql, clickhouse }
const TABLE_OPTIONS = { postgres: '', mysql: '', clickhouse: 'engine = Memory settings flatten_nested = 0' }
const IDS_FOR_A_TYPE = 100

interface Contents {
  side: SideName
  /** Takes each sample's wider type. */
  isWider?: boolean
  /** Each row holds the value of the next one. */
  isShifted?: boolean
}

const TABLES = {
  t: { side: 'source' },
  same: { side: 'target' },
  shifted: { side: 'target', isShifted: true },
  wider_same: { side: 'target', isWider: true },
  wider_shifted: { side: 'target', isWider: true, isShifted: true },
} satisfies Record<string, Contents>

const spelledBy = (side: SideName, value: Value): string =>
  typeof value === 'string' ? value : value[side === 'source' ? 0 : 1]

/** What a column holds in the other types' rows. ClickHouse turns NULL into a default, which a wider type may not share. */
const fillerOf = ({ values, wider }: Sample): string => (wider ? spelledBy('source', values.at(-1) as Value) : 'null')

const idsOf = ({ values }: Sample, column: number): number[] => values.map((_, row) => column * IDS_FOR_A_TYPE + row)

function createTable(engine: Engine, name: string, { side, isWider, isShifted }: Contents): string[] {
  const { samples } = SAMPLES[engine]
  const columns = samples.map(({ type, wider }, column) => `c${column} ${(isWider && wider) || type}`)
  const rows = samples.flatMap((sample, column) =>
    idsOf(sample, column).map((id, row) => {
      const value = sample.values[(row + (isShifted ? 1 : 0)) % sample.values.length] as Value
      // `mark` differs between the sides in all of a type's rows but the second.
      const mark = side === 'target' && row !== 1 ? 1 : 0
      return `(${id}, ${column}, ${mark}, ${samples.map((other) => (other === sample ? spelledBy(side, value) : fillerOf(other)))})`
    }),
  )
  return [
    `create table ${name} (id int, sample int, mark int, ${columns}) ${TABLE_OPTIONS[engine]}`,
    `insert into ${name} values ${rows}`,
  ]
}

describe.each(ENGINES)('the column types of %s', (engine) => {
  const { setup, samples } = SAMPLES[engine]
  const typeOf = (id: unknown) => samples[Math.floor(Number(id) / IDS_FOR_A_TYPE)]?.type
  let database: Database
  const against = (table: keyof typeof TABLES, options: Parameters<typeof compareTable>[2]) =>
    compareTable(database, database, { 'target-table': table, 'max-listed': 1000, ...options })

  beforeAll(async () => {
    const tables = Object.entries(TABLES).flatMap(([name, contents]) => createTable(engine, name, contents))
    database = await createDatabase(engine, ...setup, ...tables)
  })

  test.each(['same', 'wider_same'] as const)('no value differs from its other spelling in %s', async (table) => {
    const result = await against(table, { exclude: 'mark', 'show-values': true })

    expect(result.changedRows?.map(({ key, columns }) => [typeOf(key[0]), columns]) ?? []).toEqual([])
    expect(result.result).toBe('match')
  })

  test.each(['shifted', 'wider_shifted'] as const)('each value differs from its neighbour in %s', async (table) => {
    const result = await against(table, { exclude: 'mark', 'show-values': true })

    const describeRow = (id: unknown, columns: string[]) => `${typeOf(id)}, row ${id}: ${columns}`
    const expected = samples.flatMap((sample, column) =>
      idsOf(sample, column).map((id) => describeRow(id, [`c${column}`])),
    )
    const found = result.changedRows?.map(({ key, columns }) =>
      describeRow(
        key[0],
        columns.map(({ name }) => name),
      ),
    )
    expect(result.qualifiers).toEqual(['without column mark'])
    expect(found).toEqual(expected)
    const shownAlike = result.changedRows?.filter(({ columns }) =>
      columns.some(({ values, cut }) => !cut && values?.source === values?.target),
    )
    expect(shownAlike?.map(({ key, columns }) => [typeOf(key[0]), columns])).toEqual([])
  })

  test('with no key, each value is told apart', async () => {
    const isNotSecond = `id % ${IDS_FOR_A_TYPE} <> 1`
    const result = await against('wider_same', { exclude: 'id, mark', 'target-where': isNotSecond })

    expect(result).toMatchObject({ missing: { count: samples.length }, extra: { count: 0 }, changed: { count: 0 } })
  })

  test.each(samples.map((sample, column) => ({ ...sample, column })))('$type serves as the key', async (sample) => {
    const ids = idsOf(sample, sample.column)
    const marked = ids.filter((_, row) => row !== 1).map(String)
    const result = await against('same', {
      key: `c${sample.column}`,
      include: 'id, mark',
      where: `sample = ${sample.column}`,
      'segment-size': 2,
    })

    expect(result).toMatchObject({ missing: { count: 0 }, extra: { count: 0 }, changed: { count: marked.length } })
    if (sample.shown) expect(result.changed.keys).toContainEqual([sample.shown])
    expect(
      result.changedRows?.map(({ columns }) => columns),
      String(result.qualifiers.slice(2)),
    ).toEqual(marked.map(() => [{ name: 'mark' }]))
    // SQL cannot look JSON up by value, so such a key comes with no query.
    if (/json/i.test(sample.type)) return
    const selected = await database.query(result.queries?.source as string)
    expect(selected.map(([id]) => id).sort()).toEqual(marked.sort())
  })
})
