import { randomBytes } from 'node:crypto'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { startClickHouse } from '../../scripts/servers/clickhouse.js'
import { queryOnce, runOnce, withDatabase } from '../../scripts/servers/connection.js'
import { parseUrl } from '../../src/config/url.js'
import { incarnations as clickhouse } from '../../src/engines/clickhouse/incarnation.js'
import { ENGINES as REGISTERED } from '../../src/engines/index.js'
import { incarnations as mysql } from '../../src/engines/mysql/incarnation.js'
import { incarnations as postgres } from '../../src/engines/postgres/incarnation.js'
import { collect } from '../../src/engines/sql/reader.js'
import { createDatabase, type Engine, serverUrls } from '../support/databases.js'
import { eventually } from '../support/live.js'

const READER = `reader_${randomBytes(4).toString('hex')}`
const asReader = (url: string) => Object.assign(new URL(url), { username: READER, password: 'secret' }).href

async function incarnationOf(url: string, name = 't'): Promise<string | undefined> {
  const endpoint = parseUrl(url, REGISTERED, {})
  const { engine } = await REGISTERED[endpoint.engine].load()
  const connection = await engine.connect(endpoint)
  try {
    const query = (sql: string) => collect(connection.query, sql)
    const names = (await engine.catalog.tables(query, endpoint, false)).filter((table) => table.name === name)
    const tables = await engine.catalog.describe(query, names)
    return (await { postgres, mysql, clickhouse }[endpoint.engine as Engine](query, tables))[0]
  } finally {
    connection.close()
  }
}

const create = (engine: Engine, name: string): string[] => [
  ...{
    postgres: [
      `create table ${name} (id int, v int) partition by range (id)`,
      `create table ${name}_low partition of ${name} for values from (0) to (10)`,
      `create table ${name}_rest partition of ${name} default`,
    ],
    mysql: [`create table ${name} (id int, v int) partition by hash (id) partitions 2`],
    clickhouse: [`create table ${name} (id Int32, v Int32) engine MergeTree partition by id > 9 order by id`],
  }[engine],
  `insert into ${name} values (1, 1), (12, 1)`,
]
const REFILL = 'insert into t values (1, 1), (12, 1)'
const WRITES = {
  postgres: [REFILL, 'update t set v = 2', 'delete from t where id = 1', 'vacuum analyze t'],
  mysql: [REFILL, 'update t set v = 2', 'delete from t where id = 1', 'analyze table t'],
  clickhouse: [REFILL, 'optimize table t final'],
}
const REBUILDS = {
  postgres: [
    ['truncate t_low', REFILL],
    ['alter table t alter v type bigint'],
    ['alter table t drop v, add v bigint'],
    ['alter table t detach partition t_low'],
    ['alter table t rename to old', 'alter table u rename to t'],
  ],
  mysql: [
    ['alter table t truncate partition p1', REFILL],
    ['alter table t modify v bigint'],
    ['rename table t to old, u to t'],
    ['alter table t remove partitioning'],
    ['truncate table t', REFILL],
  ],
  clickhouse: [
    ['alter table t drop partition 0', REFILL],
    ['alter table t update v = 2 where id = 1 settings mutations_sync = 1'],
    ['alter table t replace partition 1 from u'],
    ['exchange tables t and u'],
  ],
}

async function expectOnlyRebuildsToShow(engine: Engine, owner: string, reader: string): Promise<void> {
  const run = (...statements: string[]) => runOnce(engine, owner, ...statements)
  await run(...create(engine, 't'), ...create(engine, 'u'))
  // Without PROCESS, MySQL's answer also changes with the tables that other tests make meanwhile.
  await eventually(async () => {
    const before = await incarnationOf(reader)
    await run(...WRITES[engine])
    return before !== undefined && before === (await incarnationOf(reader))
  }).toBe(true)

  const seen = [await incarnationOf(reader)]
  const common = [
    ['drop table t', ...create(engine, 't')],
    ['truncate table t', REFILL],
  ]
  for (const statements of [...common, ...REBUILDS[engine]]) {
    await run(...statements)
    const now = await incarnationOf(reader)
    expect([undefined, ...seen], statements[0]).not.toContain(now)
    seen.push(now)
  }
}

describe('for an account that may only select', () => {
  beforeAll(async () => {
    await runOnce('postgres', serverUrls.postgres, `create user ${READER} password 'secret' in role pg_read_all_data`)
    await runOnce(
      'mysql',
      serverUrls.mysql,
      `create user ${READER} identified by 'secret'`,
      `grant select on *.* to ${READER}`,
    )
  })
  afterAll(async () => {
    for (const engine of ['postgres', 'mysql'] as const)
      await runOnce(engine, serverUrls[engine], `drop user ${READER}`)
  })

  test.each(['postgres', 'mysql'] as const)('%s tells rebuilds from row writes', async (engine) => {
    const { url } = await createDatabase(engine)
    await expectOnlyRebuildsToShow(engine, url, asReader(url))
  })

  test('clickhouse tells them where system.parts shows nothing', async () => {
    const server = await startClickHouse({
      access: '<databases><system><parts><filter>rows = 0 and rows = 1</filter></parts></system></databases>',
    })
    onTestFinished(() => server.stop())
    await runOnce('clickhouse', server.url, 'create database shop')
    const url = withDatabase(server.url, 'shop')
    await expectOnlyRebuildsToShow('clickhouse', url, url)
    expect(await queryOnce('clickhouse', server.url, 'select name from system.parts')).toEqual([])
  })
})

test.each(['mysql', 'clickhouse'] as const)(
  '%s tells rebuilds from row writes for its administrator',
  async (engine) => {
    const { url } = await createDatabase(engine)
    await expectOnlyRebuildsToShow(engine, url, url)
  },
)

test("with PROCESS, another table's rebuild leaves a MySQL table as it was", async () => {
  const { url, run } = await createDatabase('mysql', ...create('mysql', 't'), ...create('mysql', 'u'))
  const before = await incarnationOf(url)
  await run('truncate table u')
  expect(await incarnationOf(url)).toBe(before)
})

test('a PostgreSQL view follows its query and its tables', async () => {
  const view = (where: string) => `create or replace view w as select * from t where ${where}`
  const { url, run } = await createDatabase('postgres', ...create('postgres', 't'), view('true'))
  const seen = new Set([undefined, await incarnationOf(url, 'w')])
  for (const statement of [REFILL, 'truncate t_low', view('v > 1')]) {
    await run(statement)
    seen.add(await incarnationOf(url, 'w'))
  }
  expect(seen.size).toBe(4)
})

test.each([
  ['postgres', 'create unlogged table t (id int)'],
  ['postgres', "create function f() returns int language sql as 'select 1'; create view t as select f()"],
  ['mysql', 'create view t as select 1 id'],
  ['clickhouse', 'create view t as select 1 id'],
  ['clickhouse', 'create table t (id Int8) engine Memory'],
] as const)('nothing can be told on %s after: %s', async (engine, statement) => {
  expect(await incarnationOf((await createDatabase(engine, statement)).url)).toBeUndefined()
})
