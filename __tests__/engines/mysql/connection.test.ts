import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { runOnce, withDatabase } from '../../../scripts/servers/connection.js'
import { startMysql } from '../../../scripts/servers/mysql.js'
import type { Server } from '../../../scripts/servers/server.js'
import { compare, compareTable, errorOf, keysOf } from '../../support/compare.js'
import { createDatabase } from '../../support/databases.js'
import { createNumbered } from '../../support/live.js'

/** The source, for a new account, differs from the target in the value of row 7. */
async function setUp(privilege: string) {
  const source = await createNumbered('mysql', 10, { value: 'nullif(n, 7)' })
  const user = source.name
  await source.run(`create user ${user} identified by 'p@ss/w#rd%'`, `grant ${privilege} on t to ${user}`)
  onTestFinished(() => source.run(`drop user ${user}`))
  const url = Object.assign(new URL(source.url), { username: user, password: encodeURIComponent('p@ss/w#rd%') }).href
  return [url, await createNumbered('mysql', 10)] as const
}

test('SELECT on the table is enough, and the password stays out of the report', async () => {
  const report = await compare(...(await setUp('select')))
  expect(report.tables.map(keysOf)).toEqual([{ changed: ['7'] }])
  expect(JSON.stringify(report)).not.toMatch(/p(@|%40)ss/)
})

test('a column that may not be read is an error', async () => {
  expect(errorOf(await compare(...(await setUp('select (id)'))))).toContain('Every column must be readable')
})

describe('on a server with small limits', () => {
  let server: Server
  let url: string
  const LARGE = "repeat('x', 700000)"
  const text = (end: string) => `concat(repeat('é', 1100000), '${end}')`
  const HUGE = {
    blob: { mysql: 'longblob', postgres: 'bytea', value: text },
    text: { mysql: 'longtext', postgres: 'text', value: text },
    latin1: { mysql: 'longtext character set latin1', postgres: 'text', value: text },
    utf16: { mysql: 'longtext character set utf16', postgres: 'text', value: text },
    json: { mysql: 'json', postgres: 'jsonb', value: (end: string) => `concat('["', ${text(end)}, '"]')` },
  }

  beforeAll(async () => {
    server = await startMysql({ settings: { 'max-allowed-packet': '1M' } })
    url = withDatabase(server.url, 'limits')
    await runOnce('mysql', server.url, 'create database limits', 'set global max_allowed_packet = 16777216')
    const create = (name: string, rows: string) => [
      `create table ${name} (id int primary key, a longtext, b longtext, c longtext)`,
      `insert into ${name} values ${rows}`,
    ]
    await runOnce(
      'mysql',
      url,
      ...create('wide', `(1, ${LARGE}, ${LARGE}, ${LARGE}), (2, ${LARGE}, ${LARGE}, concat(${LARGE}, 'a'))`),
      ...create('wide_v2', `(1, ${LARGE}, ${LARGE}, ${LARGE}), (2, ${LARGE}, ${LARGE}, concat(${LARGE}, 'b'))`),
      ...Object.entries(HUGE).flatMap(([kind, { mysql, value }]) =>
        ['a', 'b'].flatMap((end) => [
          `create table ${kind}_${end} (id int primary key, a ${mysql})`,
          `insert into ${kind}_${end} values (1, ${value(end)})`,
        ]),
      ),
      'create table few (id int primary key); insert into few values (1), (2), (3); create table few_v2 like few',
      'set global max_allowed_packet = 1048576, global sql_select_limit = 1',
    )
  })
  afterAll(() => server.stop())

  test('a row of several large values is compared', async () => {
    expect(keysOf(await compareTable(url, url, { table: 'wide', 'target-table': 'wide_v2' }))).toEqual({
      changed: ['2'],
    })
    const other = await createDatabase(
      'postgres',
      `create table wide as select id, ${LARGE} a, ${LARGE} b, ${LARGE} || case id when 2 then 'b' else '' end c from generate_series(1, 2) id`,
    )
    expect(keysOf(await compareTable(url, other, { table: 'wide' }))).toEqual({ changed: ['2'] })
  })

  test.each(Object.entries(HUGE))('a %s value past the limit is compared rightly, or refused', async (kind, huge) => {
    const other = await createDatabase(
      'postgres',
      `create table same as select 1 id, ${huge.value('a')}::${huge.postgres} a`,
      `create table nothing as select 1 id, null::${huge.postgres} a`,
    )
    const outcomeOf = async (target: string, table: string) => {
      const report = await compare(url, target, { table: `${kind}_a`, 'target-table': table })
      return errorOf(report)?.includes('max_allowed_packet') ? 'refused' : report.result
    }
    expect(await outcomeOf(other.url, 'same')).toMatch(/match|refused/)
    expect(await outcomeOf(other.url, 'nothing')).toMatch(/drift|refused/)
    expect(await outcomeOf(url, `${kind}_b`)).toMatch(/drift|refused/)
  })

  test('a key past the limit is an error', async () => {
    const report = await compare(url, url, { table: 'text_a', 'target-table': 'text_b', key: 'a' })
    expect(errorOf(report)).toContain('max_allowed_packet')
  })

  test('sql_select_limit cuts no result', async () => {
    const table = await compareTable(url, url, { table: 'few', 'target-table': 'few_v2' })
    expect(keysOf(table)).toEqual({ missing: ['1', '2', '3'] })
  })
})
