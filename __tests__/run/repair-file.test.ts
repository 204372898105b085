import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { createDatabase } from '../support/databases.js'
import { refusal, repair } from '../support/repair.js'

const AWKWARD = {
  postgres: {
    numeric: "'-1234567890123456789012345.50'",
    real: '0.1',
    float8: "'NaN'",
    'double precision': "'5e-324'",
    money: '12.34',
    bool: 'true',
    text: "E'it''s \\\\ \"é😀\"\\r\\n;--'",
    'char(4)': "'a'",
    bytea: "'\\x00ff27'",
    uuid: "'00000000-0000-0000-0000-00000000000a'",
    date: "'0044-03-15 BC'",
    time: "'24:00'",
    timetz: "'10:00+05:30'",
    timestamp: "'infinity'",
    timestamptz: "'0044-03-15 10:00:00.000001+02 BC'",
    'interval(2)': "'1 day'",
    interval: "'-1 mon 1 day -00:00:00.5'",
    json: `'{"n": 9007199254740993}'`,
    'jsonb[]': `array['{"a":"\\""}'::jsonb, null]`,
    'int[]': "'[0:1][1:1]={{1},{NULL}}'",
    numrange: "'[1.50,)'",
    tstzmultirange: "'{[2020-01-01,2020-02-01)}'",
    'bit(3)': "'101'",
    inet: "'10.0.0.1/8'",
    point: "'(0.1,1e300)'",
    xml: "'<a>é</a>'",
    tsvector: "'a:1 b'",
    mood: "'sad'",
    pair: `'(1,"a ""b")'`,
  },
  mysql: {
    'bigint unsigned': '18446744073709551615',
    'decimal(65,30)': '-0.000000000000000000000000000001',
    float: '16777218',
    double: '1.7976931348623157e308',
    'bit(64)': '~0',
    year: '0',
    'varchar(40)': "'it''s \\\\ \\0\\r\\n\\Zé😀 '",
    'varchar(9) charset latin1': "'é'",
    'varchar(9) charset cp1250': "x'81'",
    'varbinary(4)': "x'00ff27'",
    blob: "''",
    "enum('2','1')": "'1'",
    "set('a','b')": "'a,b'",
    date: "'0000-00-00'",
    'time(6)': "'-838:00:00.000001'",
    'datetime(6)': "'1000-01-01 00:00:00.000001'",
    'timestamp(3) null': "'2038-01-01 00:00:00.5'",
    json: `'{"n": 9007199254740993, "s": "\\\\""}'`,
    geometry: "st_geomfromtext('point(1 2)', 4326)",
  },
}
const SETUP = {
  postgres: ["create type mood as enum ('ok', 'sad')", 'create type pair as (n int, s text)'],
  mysql: ["set sql_mode = ''"],
}

describe.each(['postgres', 'mysql'] as const)('%s', (engine) => {
  const pair = async (schema: string[], source: string[], target: string[]) =>
    [await createDatabase(engine, ...schema, ...source), await createDatabase(engine, ...schema, ...target)] as const

  test('every type is inserted, updated and found again without a key', async () => {
    const types = Object.keys(AWKWARD[engine])
    const columns = types.map((type, index) => `c${index} ${type}`)
    const values = Object.values(AWKWARD[engine])
    const nulls = types.map(() => 'null')
    const schema = [...SETUP[engine], `create table t (id int primary key, ${columns}, own int)`]
    const rows = (...each: string[][]) => [`insert into t values ${each.map((row, id) => `(${id}, ${row}, ${id})`)}`]
    for (const options of [{}, { exclude: 'own' }])
      await repair(...(await pair(schema, rows(values, nulls, values), rows(nulls, values))), options)

    const plain = (items: string[]) => items.filter((_, index) => !types[index].startsWith('json'))
    const keyless = [...SETUP[engine], `create table t (${plain(columns)})`]
    const copies = (count: number) => [`insert into t values ${Array(count).fill(`(${plain(values)})`)}`]
    await repair(...(await pair(keyless, copies(2), [...copies(3), `insert into t values (${plain(nulls)})`])))
  })

  test('keys that differ only in case, NULL keys and swapped unique values', async () => {
    const schema = ['create table t (k varchar(9) unique, v int unique)']
    const [source, target] = await pair(
      schema,
      ["insert into t values ('q',1),('a',2),('b',3),(null,4)"],
      ["insert into t values ('Q',1),('a',3),('b',2),(null,5),(null,6)"],
    )
    await repair(source, target, { key: 'k' })
  })

  test("a row is not deleted for its twin's sake", async () => {
    const schema = ['create table t (k varchar(9), v int)']
    await repair(
      ...(await pair(schema, ["insert into t values ('q',1)"], ["insert into t values ('q',1),('Q',1),('q ',1)"])),
      { key: 'k' },
    )
  })

  test('what was not compared is left as it was', async () => {
    const stamp = engine === 'mysql' ? 'datetime on update current_timestamp' : 'timestamp'
    const schema = [
      `create table t (id int primary key, tenant int, v int, seen ${stamp}, twice int generated always as (v * 2) stored)`,
    ]
    const rows = (values: string) => [`insert into t (id, tenant, v, seen) values ${values}`]
    const [source, target] = await pair(
      schema,
      rows('(1,1,1,null),(2,1,1,null),(8,2,1,null)'),
      rows("(1,1,2,'2020-01-01'),(3,1,1,null),(9,2,1,null)"),
    )
    await repair(source, target, { where: 'tenant = 1', exclude: 'seen' })
    expect(await target.query('select id, seen from t order by id')).toEqual([
      ['1', '2020-01-01 00:00:00'],
      ['2', null],
      ['9', null],
    ])

    await source.run(...rows('(9,1,1,null)'))
    expect(await refusal(source, target, { where: 'tenant = 1' })).toContain('held by a row outside the filter')
  })

  test('a row that has left the filter in the source is not deleted', async () => {
    const schema = ['create table t (id int primary key, done int)']
    const [source, target] = await pair(schema, ['insert into t values (1,1)'], ['insert into t values (1,0)'])
    expect(await refusal(source, target, { where: 'done = 0' })).toContain('held by a source row outside the filter')
  })

  test.runIf(engine === 'mysql')('an update does not move a key that follows the clock', async () => {
    const schema = ['create table t (id int, at datetime on update now(), v int, own int, primary key (id, at))']
    const rows = (v: number) => [`insert into t values (1, '2020-01-01', ${v}, 0)`]
    await repair(...(await pair(schema, rows(1), rows(2))), { exclude: 'own' })
  })

  test.runIf(engine === 'postgres')('rows are not pulled out of a child table, but find their partition', async () => {
    const schema = [
      'create table t (id int primary key, v int)',
      'create table heir (own int) inherits (t)',
      'create table parted (id int primary key, v int) partition by range (id)',
      'create table part partition of parted default',
    ]
    const rows = (v: number) => [`insert into heir values (1, ${v}, 7)`, `insert into parted values (1, ${v})`]
    const [source, target] = await pair(schema, rows(1), rows(2))
    expect(await refusal(source, target)).toContain('other tables inherit from it')
    await repair(source, target, { table: 'heir, parted' })
  })

  test.runIf(engine === 'postgres')('a partition is not mended twice, but may be beside other tables', async () => {
    const schema = [
      'create table t (id int) partition by range (id)',
      'create table low partition of t for values from (0) to (10) partition by range (id)',
      'create table leaf partition of low default',
      'create table high partition of t default',
      'create table other (id int)',
    ]
    const [source, target] = await pair(schema, ['insert into t values (1), (11)'], [])
    for (const table of ['t, high', 't, leaf', 'leaf, low'])
      expect(await refusal(source, target, { table })).toContain('shares a partition')
    await repair(source, target, { table: 'low, high, other' })
  })

  test('parents and children are mended in an order that foreign keys allow', async () => {
    const schema = [
      'create table b_parent (id int primary key, v int)',
      'create table a_child (id int primary key, parent int, foreign key (parent) references b_parent (id))',
      'create table c_grandchild (id int primary key, child int, foreign key (child) references a_child (id))',
    ]
    const rows = (parents: string, children: string, grandchildren: string) =>
      Object.entries({ b_parent: parents, a_child: children, c_grandchild: grandchildren }).map(
        ([name, values]) => `insert into ${name} values ${values}`,
      )
    await repair(
      ...(await pair(schema, rows('(1,1),(2,1)', '(1,2),(2,1)', '(1,2)'), rows('(1,0),(3,1)', '(1,3),(3,3)', '(1,3)'))),
      { table: '*' },
    )
  })

  test('a target is not mended from two tables in turn', async () => {
    const schema = ['a', 'b', 't'].map((name) => `create table ${name} (id int primary key)`)
    const [source, target] = await pair(schema, [], [])
    const path = join(temporaryFolder(), 'rowgate.yml')
    writeFileSync(path, 'tables: { a: { target-table: t }, b: { target-table: T } }')
    expect(await refusal(source, target, { table: 'a, b', 'config-file': path })).toContain('has the same target')
  })

  test('values cross engines', async () => {
    const source = await createDatabase(
      'clickhouse',
      "create table t (id UInt8, ok Bool, n Decimal(9,2), s String, at DateTime64(3, 'UTC'), a Array(Nullable(String))) engine MergeTree order by id",
      `insert into t values (1, true, 7.5, 'é', '2024-03-01 09:00:00.12', ['a"\\\\', null, 'NULL'])`,
    )
    const rest = engine === 'postgres' ? 'timestamp(3), a text[]' : 'datetime(3)'
    const target = await createDatabase(
      engine,
      `create table t (id int primary key, ok bool, n decimal(9,4), s text, at ${rest})`,
    )
    await repair(source, target, { 'time-zone': '+02:00', ...(engine === 'mysql' && { exclude: 'a' }) })
    expect(await refusal(target, source, { 'time-zone': 'UTC' })).toContain('this kind of target')
  })

  test('what could harm other data is refused', async () => {
    const trigger = engine === 'mysql' ? 'set new.id = new.id' : 'execute function suppress_redundant_updates_trigger()'
    const schema = [
      'create table t (id int primary key)',
      'create table child (id int, v int, foreign key (id) references t (id) on delete cascade)',
      'create table watched (id int primary key)',
      `create trigger watching before update on watched for each row ${trigger}`,
      'create view seen as select * from t',
    ]
    const [source, target] = await pair(schema, [], [])
    expect(await refusal(source, target)).toContain('a foreign key of child would pass the changes on')
    expect(await refusal(source, target, { table: 'watched' })).toContain('triggers')
    expect(await refusal(source, target, { table: 'seen' })).toMatch(/not an? (stored|InnoDB) table/)
    expect(await refusal(source, target, { table: 'child', exclude: 'v' })).toContain(
      'lose the columns that are not compared',
    )
    expect(await refusal(source, target, { table: 'child', 'source-where': 'v = 1' })).toContain('different filters')
  })
})
