import { describe, expect, test } from 'vitest'
import type { KeyOrigin } from '../../src/model/result.js'
import { compare } from '../support/compare.js'
import { createDatabase, ENGINES, type Engine, isMariaDb } from '../support/databases.js'

interface Case {
  /** What follows the table's name. */
  table: string
  index?: string
  key: string[]
  keyOrigin: KeyOrigin
}

const COLUMNS = 'id int, a int not null, b varchar(9) not null, c int'
const byId = { key: ['id'], keyOrigin: 'id column' as const }

const RELATIONAL: Record<string, Case> = {
  primary: { table: `(${COLUMNS}, unique (a), primary key (b, a))`, key: ['b', 'a'], keyOrigin: 'primary key' },
  unique: { table: `(${COLUMNS}, unique (c), unique (b, a))`, key: ['b', 'a'], keyOrigin: 'unique index' },
  nullable: { table: `(${COLUMNS}, unique (a, c))`, ...byId },
  bare: { table: '(a int not null)', key: [], keyOrigin: 'none' },
}

const CASES: Record<Engine, Record<string, Case>> = {
  postgres: {
    ...RELATIONAL,
    partial: { table: `(${COLUMNS})`, index: '(a) where c > 0', ...byId },
    computed: { table: `(${COLUMNS})`, index: '(a, lower(b))', ...byId },
    covering: { table: `(${COLUMNS})`, index: '(a) include (c)', key: ['a'], keyOrigin: 'unique index' },
  },
  mysql: {
    ...RELATIONAL,
    prefix: { table: `(${COLUMNS})`, index: '(b(2))', ...byId },
    ...(!isMariaDb && { computed: { table: `(${COLUMNS})`, index: '(a, (lower(b)))', ...byId } }),
  },
  clickhouse: {
    named: { table: '(id Int8, a Int8) order by a', ...byId },
    sorted: {
      table: '(a Int8, `b``c` Int8, d Int8) order by (`b``c`, a)',
      key: ['b`c', 'a'],
      keyOrigin: 'sorting key',
    },
    computed: {
      table: '(at DateTime, a Int8, v Int8) order by (a, toDate(at))',
      key: ['a', 'at'],
      keyOrigin: 'sorting key',
    },
    bare: { table: '(a Int8) order by ()', key: [], keyOrigin: 'none' },
  },
}

describe.each(ENGINES)('in %s', (engine) => {
  test('the key is the primary key, a full NOT NULL unique index, id, the sorting key or none', async () => {
    const cases = Object.entries(CASES[engine])
    const statements = cases.flatMap(([name, { table, index }]) => [
      `create table t_${name} ${table}`,
      ...(index ? [`create unique index i_${name} on t_${name} ${index}`] : []),
    ])
    const create = () => createDatabase(engine, ...statements)

    const { tables } = await compare(await create(), await create(), { table: '*' })

    expect(Object.fromEntries(tables.map(({ name, key, keyOrigin }) => [name, { key, keyOrigin }]))).toEqual(
      Object.fromEntries(cases.map(([name, { key, keyOrigin }]) => [`t_${name}`, { key, keyOrigin }])),
    )
  })
})
