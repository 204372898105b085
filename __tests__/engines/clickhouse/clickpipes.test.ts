import { afterAll, beforeAll, expect, test } from 'vitest'
import { startClickHouse } from '../../../scripts/servers/clickhouse.js'
import { runOnce } from '../../../scripts/servers/connection.js'
import type { Server } from '../../../scripts/servers/server.js'
import { compare, compareTable, errorOf, keysOf } from '../../support/compare.js'
import { createDatabase, type Database } from '../../support/databases.js'

const POLICIES = {
  advised: '_peerdb_is_deleted = 0',
  advised_too: '_peerdb_is_deleted = 0',
  narrower: '_peerdb_is_deleted = 0 and id != 3',
  opposite: '_peerdb_is_deleted = 1',
}

let server: Server
let source: Database
beforeAll(async () => {
  const policies = Object.entries(POLICIES).map(([table, filter]) => `<${table}><filter>${filter}</filter></${table}>`)
  const early = { apply_row_policy_after_final: 0 }
  server = await startClickHouse({
    access: `<databases><default>${policies.join('')}</default></databases>`,
    users: {
      early: { password: '', profile: early },
      earlyLocked: { password: '', profile: { ...early, readonly: 1 } },
      compatible: { password: '', profile: { compatibility: '24.8' } },
    },
  })
  const statements = Object.keys(POLICIES).flatMap((table) => [
    `create table ${table} (id Int32, _peerdb_is_deleted Int8, _peerdb_version Int64)
     engine ReplacingMergeTree(_peerdb_version) order by id`,
    `system stop merges ${table}`,
    `insert into ${table} values (1, 0, 1), (2, 0, 1)`,
    `insert into ${table} values (2, 1, 2)`,
  ])
  await runOnce('clickhouse', server.url, ...statements)
  source = await createDatabase('postgres', 'create table t (id int primary key)', 'insert into t values (1), (2)')
})
afterAll(() => server.stop())

const as = (username: string) => Object.assign(new URL(server.url), { username }).href
const against = (table: string) => ({ 'target-table': table, 'allow-extra-columns': true })

test.each(['default', 'early', 'compatible'])("ClickPipes' policy is obeyed and named, as %s", async (user) => {
  const table = await compareTable(source, as(user), against('advised'))
  expect(keysOf(table)).toEqual({ missing: ['2'] })
  expect(table.qualifiers).toContain('target without rows that _peerdb_is_deleted marks as deleted')
})

test('it is refused where it would bring deleted rows back', async () => {
  expect(errorOf(await compare(source, as('earlyLocked'), against('advised')))).toContain('applied before FINAL')
})

test.each(['narrower', 'opposite'])('any other policy is refused: %s', async (table) => {
  expect(errorOf(await compare(source, server, against(table)))).toContain('a row policy applies')
})

test.each([{}, { exclude: '_peerdb_is_deleted' }])('it is named where both sides have it: %j', async (options) => {
  const table = await compareTable(server, server, { table: 'advised', 'target-table': 'advised_too', ...options })
  expect(table).toMatchObject({ result: 'match', sourceRows: 1 })
  expect(table.qualifiers).toContain('source without rows that _peerdb_is_deleted marks as deleted')
})
