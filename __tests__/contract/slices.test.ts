import { beforeAll, describe, expect, test } from 'vitest'
import { compareTable, keysOf } from '../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine, isMariaDb } from '../support/databases.js'
import { createNumbered, eventually } from '../support/live.js'

const steps = (count: number, make: (index: number) => unknown) => Array.from({ length: count }, (_, n) => `${make(n)}`)
const EDGES = ['-9223372036854775808', '9223372036854775807', '-997', '-996', '996', '997', '1994']
const KEYS = {
  dense: [...steps(5000, (n) => n - 2500), 'null'],
  sparse: [...steps(300, (n) => BigInt(n - 150) ** 7n * 5n), ...EDGES, 'null'],
  text: [...steps(300, (n) => `key ${n}`), '', 'a', 'A', 'é', 'null'],
}
type Kind = keyof typeof KEYS
const COUNT = 3

/** Every value differs between the sides, so a slice lists each key that it holds. */
function create(engine: Engine, value: number) {
  const statements = Object.entries(KEYS).flatMap(([kind, keys]) => {
    const isText = kind === 'text'
    const rows = keys.map((key) => `(${isText && key !== 'null' ? `'${key}'` : key}, ${value})`)
    const table =
      engine === 'clickhouse'
        ? [
            `create table t_${kind} (id Nullable(${isText ? 'String' : 'Int64'}), v Int32) engine MergeTree order by id settings allow_nullable_key = 1`,
          ]
        : [
            `create table t_${kind} (id ${isText ? 'varchar(20)' : 'bigint'}, v int)`,
            `create index by_${kind} on t_${kind} (id)`,
          ]
    const analyze = { postgres: [`analyze t_${kind}`], mysql: [`analyze table t_${kind}`], clickhouse: [] }[engine]
    return [...table, `insert into t_${kind} values ${rows}`, ...analyze]
  })
  return createDatabase(engine, ...statements)
}

const sides = {} as Record<Engine, [Database, Database]>
beforeAll(async () => {
  for (const engine of ENGINES) sides[engine] = [await create(engine, 1), await create(engine, 2)]
})

describe.each(Object.keys(KEYS) as Kind[])('slices of a %s key', (kind) => {
  test('hold every key once, and the same keys on every engine and between them', async () => {
    let first: string[][] | undefined
    for (const [place, from] of ENGINES.entries()) {
      for (const to of [from, ENGINES.at(place - 1) as Engine]) {
        const slices: string[][] = []
        for (let index = 1; index <= COUNT; index += 1) {
          const options = { table: `t_${kind}`, slice: `${index}/${COUNT}`, 'segment-size': 50, 'max-listed': 10_000 }
          const table = await compareTable(sides[from][0], sides[to][1], options)
          const { changed = [], ...others } = keysOf(table)
          expect(others).toEqual({})
          expect(table.sourceRows).toBe(changed.length)
          expect(table.qualifiers).toContain(`slice ${index}/${COUNT}`)
          slices.push(changed)
        }
        first ??= slices
        expect(slices, `${from} against ${to}`).toEqual(first)
      }
    }
    expect(first?.flat().sort()).toEqual(KEYS[kind].toSorted())
    for (const slice of first ?? []) expect(slice.length).toBeGreaterThan(KEYS[kind].length / COUNT / 2)
  })
})

describe('a slice of an indexed integer key reads only its share', () => {
  const ROWS = 100_000

  test('on PostgreSQL', async () => {
    const [source, target] = [await createNumbered('postgres', ROWS), await createNumbered('postgres', ROWS)]
    const { sourceRows } = await compareTable(source, target, { slice: '2/10' })
    // A backend reports its statistics before it goes.
    await eventually(() =>
      source.query(`select 1 from pg_stat_activity where datname = '${source.name}' and application_name = 'rowgate'`),
    ).toEqual([])
    const read = async () => Number(await source.query('select seq_tup_read + idx_tup_fetch from pg_stat_user_tables'))
    await eventually(read).toBeGreaterThanOrEqual(Number(sourceRows))
    expect(await read()).toBeLessThan(ROWS / 5)
  })

  // MariaDB keeps no such statistics by default.
  test.runIf(!isMariaDb)('on MySQL', async () => {
    const [source, target] = [await createNumbered('mysql', ROWS), await createNumbered('mysql', ROWS)]
    const { sourceRows } = await compareTable(source, target, { slice: '2/10' })
    expect(sourceRows).toBe(9970)
    const fetched = `select count_fetch from performance_schema.table_io_waits_summary_by_table where object_schema = '${source.name}'`
    const read = Number(await source.query(fetched))
    expect(read).toBeGreaterThanOrEqual(9970)
    expect(read).toBeLessThan(ROWS / 5)
  })
})
