import { afterAll, beforeAll, expect, test } from 'vitest'
import { startClickHouse } from '../../../scripts/servers/clickhouse.js'
import { runOnce } from '../../../scripts/servers/connection.js'
import type { Server } from '../../../scripts/servers/server.js'
import { compare, errorOf } from '../../support/compare.js'
import { createDatabase, type Database } from '../../support/databases.js'

const ENGINE_OF = {
  open: 'MergeTree order by id',
  some_rows: 'MergeTree order by id',
  some_rows_in_memory: 'Memory',
  all_rows: 'MergeTree order by id',
  some_columns: 'MergeTree order by id',
  shown_columns: 'MergeTree order by id',
}
const INDIRECT = {
  through_view: 'view % as select * from some_rows',
  through_filtering_view: 'view % as select * from through_view where v = 0',
  through_subquery: 'view % as select * from open where id <= (select max(id) from some_rows)',
  through_set: 'view % as select * from open where id in (select id from some_rows)',
  through_merge: "table % as open engine Merge(currentDatabase(), '^some_rows$')",
  through_merge_in_memory: "table % as open engine Merge(currentDatabase(), '^some_rows_in')",
  through_merge_function: "view % as select * from merge('^some_rows$')",
  own_policy_view: 'view % as select * from open where v = 0',
  own_policy_merge: "table % as open engine Merge(currentDatabase(), '^open$')",
  open_view: 'view % as select * from open where v = 0 and id in (select id from open)',
  open_merge: "table % as open engine Merge(currentDatabase(), '^open(_view)?$')",
}
const POLICIES = {
  own_policy_view: 'id = 1',
  own_policy_merge: 'id = 1',
  some_rows: 'id = 1',
  some_rows_in_memory: 'id = 1',
  all_rows: '1',
}
const GRANTS = [
  'CREATE ON *.*',
  'TABLE ENGINE ON *',
  'SELECT ON system.*',
  ...['open', ...Object.keys(INDIRECT), ...Object.keys(POLICIES)].map((table) => `SELECT, INSERT ON default.${table}`),
  'SELECT(id), INSERT(id) ON default.some_columns',
  'SELECT(id), INSERT(id), SHOW COLUMNS ON default.shown_columns',
]

let server: Server
let target: Database
beforeAll(async () => {
  const policies = Object.entries(POLICIES).map(([table, filter]) => `<${table}><filter>${filter}</filter></${table}>`)
  server = await startClickHouse({
    access: `<grants>${GRANTS.map((grant) => `<query>GRANT ${grant}</query>`).join('')}</grants>
      <databases><default>${policies.join('')}</default></databases>`,
  })
  const statements = Object.entries(ENGINE_OF).flatMap(([table, engine]) => [
    `create table ${table} (id Int32, v Int32) engine ${engine}`,
    `insert into ${table} (id) values (1), (2)`,
  ])
  statements.push(...Object.entries(INDIRECT).map(([name, definition]) => `create ${definition.replace('%', name)}`))
  await runOnce('clickhouse', server.url, ...statements)
  target = await createDatabase('clickhouse', ...statements)
})
afterAll(() => server.stop())

test('each table with hidden rows or columns is an error, and the others are compared', async () => {
  const { tables } = await compare(server, target, { table: `*, ${Object.keys(INDIRECT)}` })
  expect(Object.fromEntries(tables.map(({ name, result, error }) => [name, error ?? result]))).toEqual({
    open: 'match',
    all_rows: 'match',
    some_rows: expect.stringContaining('row policy'),
    some_rows_in_memory: expect.stringContaining('row policy'),
    ...Object.fromEntries(
      Object.keys(INDIRECT).map((name) => [
        name,
        name.startsWith('open') ? 'match' : expect.stringContaining('row policy'),
      ]),
    ),
    some_columns: expect.stringContaining('SHOW COLUMNS'),
    shown_columns: expect.stringContaining('Not enough privileges'),
  })
})

test('a column that is shown but may not be read can be excluded', async () => {
  const report = await compare(server, target, { table: 'shown_columns', exclude: 'v' })
  expect(errorOf(report) ?? report.result).toBe('match')
})

test('an expression may not look values up in a table with hidden rows', async () => {
  const lookingIn = (table: string) =>
    compare(server, target, { table: 'open', 'source-expr': `v=if(id in (select id from ${table}), v, v)` })
  expect((await lookingIn('all_rows')).result).toBe('match')
  expect(errorOf(await lookingIn('some_rows'))).toContain('it reads some_rows, and a row policy')
})
