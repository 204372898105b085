import { afterEach, expect, onTestFinished, test, vi } from 'vitest'
import { runOnce, withDatabase } from '../../../scripts/servers/connection.js'
import { startMysql } from '../../../scripts/servers/mysql.js'
import { Statements } from '../../../src/engines/sql/statements.js'
import { compareTable, keysOf } from '../../support/compare.js'
import { connect, createDatabase, type Database, isMariaDb } from '../../support/databases.js'

const digit = '(select 0 d union select 1 union select 2 union select 3 union select 4 union select 5 union select 6)'
/** The ids 1 to 343. */
const IDS = `(select 1 + a.d + 7 * b.d + 49 * c.d id from ${digit} a, ${digit} b, ${digit} c) ids`

afterEach(() => vi.restoreAllMocks())

/** Statistics are taken once, so whatever a test writes afterwards finds them stale. */
const filled = (columns: string, values: string): Promise<Database> =>
  createDatabase(
    'mysql',
    `create table t (id int primary key, ${columns}) stats_auto_recalc = 0`,
    `insert into t select id, ${values} from ${IDS}`,
    'analyze table t',
  )
const twins = (columns: string, values: string) => Promise.all([filled(columns, values), filled(columns, values)])

/** The differing keys of a comparison that began with quick digests, and whether it needed no others. */
async function quickly(source: Database | string, target: Database | string, options = {}) {
  const digests = vi.spyOn(Statements.prototype, 'digests').mockClear()
  const table = await compareTable(source, target, { 'segment-size': 40, concurrency: 1, ...options })
  expect(digests.mock.results[0]?.value).toContain('group_concat(')
  return { keys: keysOf(table), isAllQuick: digests.mock.results.every(({ value }) => value.includes('group_concat(')) }
}

test('quick digests alone find a match', async () => {
  const columns = 'a varchar(9), b text character set latin1, c blob, d double, e json, f datetime(3), g bit(3)'
  const [source, target] = await twins(columns, `'é😀', 'é', 0xff00ff, id / 7, '[1]', '2024-01-01', 5`)
  const rows = vi.spyOn(Statements.prototype, 'rows')
  expect(await quickly(source, target)).toEqual({ keys: {}, isAllQuick: true })
  expect(rows).not.toHaveBeenCalled()
})

test.each([
  ['varchar(3)', "'😀😀😀', null", "'😀😀😁', null"],
  ['char(255)', "null, repeat('😀', 255)", "null, concat(repeat('😀', 254), '😁')"],
  ['varchar(255) character set utf16', "null, repeat('😀', 255)", "null, concat(repeat('😀', 254), '😁')"],
  ['text', "null, repeat('😀', 16383)", "null, concat(repeat('😀', 16382), '😁')"],
  ['varchar(9)', "null, ''", "'', null"],
  ['varchar(9)', "null, '1'", "'1', null"],
  ['varchar(9)', "'ab', 'c'", "'a', 'bc'"],
  ['varchar(9)', "'a', 'b'", "'A', 'b '"],
  ['varchar(9) character set latin1', "'aÿ1ÿb', ''", "'a', 'bÿ0ÿ'"],
  ['varbinary(9)', "0x61ff, ''", "'a', 0xff"],
  ['blob', "null, ''", "'', null"],
  ['int', 'null, 1', '1, null'],
  ['float', '1.0000001, null', '1.0000002, null'],
  ['json', "null, 'null'", "'null', null"],
])('two %s columns tell (%s) from (%s)', async (type, ours, theirs) => {
  const [source, target] = await twins(`a ${type}, b ${type}`, 'null, null')
  await source.run(`replace into t values (30, ${ours}), (300, ${ours})`)
  await target.run(`replace into t values (30, ${theirs}), (300, ${theirs})`)
  expect(await quickly(source, target)).toEqual({ keys: { changed: ['30', '300'] }, isAllQuick: true })
})

test('a value cannot slide into the next row', async () => {
  const [source, target] = await twins('a varbinary(20)', "''")
  await source.run("update t set a = concat('x', 0xff, '31', 0xff, '0', 0xff) where id = 30")
  await target.run("update t set a = 'x' where id = 31")
  expect((await quickly(source, target)).keys).toEqual({ changed: ['30', '31'] })
})

test('joined rows that the server has cut equal nothing, wherever the cut falls', async () => {
  const [source, target] = await twins('a varchar(9)', "'😀😀😀'")
  const digests = vi.spyOn(Statements.prototype, 'digests')
  await quickly(source, target)
  const sql: string = digests.mock.results[0]?.value
  const session = await connect('mysql', source.url)
  onTestFinished(() => session.close())
  const isRepeatable = async (limit: number, query: string) => {
    await session.run(`set group_concat_max_len = ${limit}`)
    const first = await session.query(query)
    return String(await session.query(query)) === String(first)
  }
  for (const query of [sql, `${sql.replace('select 0', 'select id div 1000')} group by 1`]) {
    expect(await isRepeatable(100_000, query)).toBe(true)
    for (let limit = 500; limit < 525; limit += 1) expect(await isRepeatable(limit, query)).toBe(false)
  }
})

test('a change is found past max_allowed_packet', async () => {
  const server = await startMysql({ settings: { 'max-allowed-packet': '16K' } })
  onTestFinished(() => server.stop())
  const [source, target] = ['source', 'target'].map((name) => withDatabase(server.url, name))
  await runOnce('mysql', server.url, 'create database source', 'create database target')
  for (const url of [source, target]) {
    await runOnce(
      'mysql',
      url,
      'create table t (id int primary key, a varchar(250), b varchar(250))',
      `insert into t select id, repeat('é', 60), repeat('é', 60) from ${IDS}`,
      'analyze table t',
    )
  }
  expect((await quickly(source, target)).keys).toEqual({})
  await runOnce('mysql', target, "update t set b = repeat('è', 60) where id = 343")
  expect((await quickly(source, target)).keys).toEqual({ changed: ['343'] })
}, 120_000)

test('rows that arrive in another order are no drift', async () => {
  const [source, target] = await twins('a int, b int', '1000 - id, id')
  await target.run('create index by_a on t (a, b)', 'analyze table t')
  const options = { where: 'a between 900 and 930 or a between 700 and 730' }
  expect((await quickly(source, target, options)).keys).toEqual({})
  await target.run('update t set b = 0 where id = 80')
  expect((await quickly(source, target, options)).keys).toEqual({ changed: ['80'] })
})

test('large documents and texts pass through the sort', async () => {
  const [source, target] = await twins('a json, b longtext', "'1', ''")
  const large = (last: string) => `json_array(repeat('x', 5000000), '${last}')`
  await source.run(`update t set a = ${large('a')}, b = ${large('a')} where id in (30, 300)`)
  await target.run(
    `update t set a = ${large('b')}, b = ${large('a')} where id = 30`,
    `update t set a = ${large('a')}, b = ${large('b')} where id = 300`,
  )
  expect((await quickly(source, target)).keys).toEqual({ changed: ['30', '300'] })
})

test('text that pairs with a UUID does not narrow the character set of its row', async () => {
  const row = (text: string) => `insert into t values ('123e4567-e89b-12d3-a456-426614174000', '${text}')`
  const source = await createDatabase('postgres', 'create table t (id uuid, a text)', row('😀'))
  const target = await createDatabase('mysql', 'create table t (id char(36) charset utf8mb3, a varchar(9))', row('😀'))
  expect((await compareTable(source, target)).result).toBe('match')
  await source.run("update t set a = '?'")
  expect((await compareTable(source, target)).result).toBe('drift')
})

test.runIf(isMariaDb)('text that pairs with a UUID leaves the row binary', async () => {
  const values = `'123e4567-e89b-12d3-a456-426614174000', 'é', 0xfe`
  const rest = 'b varchar(9) character set latin1, c varbinary(9)'
  const [source, target] = await Promise.all([filled(`a uuid, ${rest}`, values), filled(`a char(36), ${rest}`, values)])
  expect(await quickly(source, target)).toEqual({ keys: {}, isAllQuick: true })
  await target.run('update t set c = 0xfd where id = 30')
  expect((await quickly(source, target)).keys).toEqual({ changed: ['30'] })
})
