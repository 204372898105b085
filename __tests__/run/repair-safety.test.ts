import { describe, expect, test } from 'vitest'
import { compare } from '../support/compare.js'
import { connect, createDatabase, type Database, type Engine, isMariaDb } from '../support/databases.js'
import { numbers } from '../support/live.js'
import { apply, refusal, repair, scriptFor, statementsOf } from '../support/repair.js'

const contents = async (database: Database) => (await database.query('select * from t')).map(String).sort()

/** The script fails, and changes nothing even in a client that goes on after each error. */
async function expectFailure(target: Database, script: string, message: RegExp) {
  const before = await contents(target)
  const connection = await connect(target.engine, target.url)
  const errors: string[] = []
  for (const statement of statementsOf(script))
    await connection.run(statement).catch((error) => errors.push(error.message))
  await connection.close()
  expect(errors.join()).toMatch(message)
  expect(await contents(target)).toEqual(before)
}

describe('a value that the target cannot hold', () => {
  const pair = async (from: Engine, wide: string, value: string, to: Engine, narrow: string, ...setup: string[]) =>
    [
      await createDatabase(
        from,
        `create table t (id int primary key, v ${wide})`,
        `insert into t values (1, ${value}), (2, null)`,
      ),
      await createDatabase(to, ...setup, `create table t (id int primary key, v ${narrow})`),
    ] as const

  test.each<[Engine, string, string, Engine, string, string]>([
    ['mysql', 'text', "'a\\0b'", 'postgres', 'text', 'NUL'],
    ['mysql', 'time(1)', "'23:59:59.9'", 'mysql', 'time', 'round'],
    ['mysql', 'decimal(9,3)', '1.005', 'mysql', 'decimal(9,2)', 'round'],
    ['mysql', 'decimal(9,3)', '1.5', 'mysql', 'int', 'round'],
    ['mysql', 'double', '0.1', 'mysql', 'float', 'round'],
    ['mysql', 'text', "'ab  '", 'postgres', 'varchar(2)', 'too short'],
    ['mysql', 'datetime(6)', "'2020-01-01 00:00:00.1234'", 'postgres', 'timestamp(3)', 'round'],
    ['postgres', 'numeric', '1.005', 'postgres', 'numeric(9,2)', 'round'],
    ['postgres', 'float8', '0.1', 'postgres', 'real', 'round'],
  ])('%s %s %s is refused for %s %s', async (from, wide, value, to, narrow, cause) => {
    expect(await refusal(...(await pair(from, wide, value, to, narrow)))).toContain(cause)
  })

  test('a float goes into a decimal, and back, only with all its digits', async () => {
    const options = { tolerance: 'v=0.001' }
    await repair(...(await pair('mysql', 'double', '0.1', 'mysql', 'decimal(9,2)')), options)
    await repair(...(await pair('mysql', 'decimal(9,2)', '0.1', 'mysql', 'float')), options)
    expect(await refusal(...(await pair('mysql', 'double', '1e-7', 'mysql', 'decimal(9,2)')), options)).toContain(
      'round',
    )
    expect(await refusal(...(await pair('mysql', 'int', '16777217', 'mysql', 'float')), options)).toContain('round')
  })

  test('numbers in JSON keep every digit', async () => {
    const into = (json: string) => pair('postgres', 'jsonb', `'${json}'`, 'mysql', 'json')
    await repair(...(await into('[0.1, 18446744073709551615, 0.30000000000000004, "0.12345678901234567890"]')))
    const long = await into('[0.12345678901234567891]')
    if (isMariaDb) await repair(...long)
    else expect(await refusal(...long)).toContain('round')
  })

  test.each<[Engine, string, string, string, ...string[]]>([
    ['postgres', 'numeric', '1.005', 'price', 'create domain price as numeric(9,2)'],
    ['postgres', 'numeric[]', "'{1.005}'", 'numeric(9,2)[]'],
    ['mysql', 'text', "'A'", "enum('a')"],
    ['mysql', 'text', "'😀'", 'text charset latin1'],
    ['mysql', 'varbinary(4)', "x'01'", 'binary(4)'],
    ['mysql', 'int', '70', 'year'],
  ])('%s %s %s fails the transaction for %s', async (engine, wide, value, narrow, ...setup) => {
    const [source, target] = await pair(engine, wide, value, engine, narrow, ...setup)
    await expectFailure(target, await scriptFor(source, target), /does not hold the rows/)
  })
})

test('too many changes to a table that points at itself are refused', async () => {
  const source = await createDatabase(
    'postgres',
    `create table t as select n id, n parent from ${numbers('postgres', 100_001)}`,
  )
  const target = await createDatabase('postgres', 'create table t (id int8 primary key, parent int8 references t)')
  expect(await refusal(source, target)).toContain('allows 100000 changes')
})

test.each([
  ['utf8mb4_general_ci', true],
  ['utf8mb4_bin', false],
])('a uuid in text under %s is found in any case', async (collation, isByIndex) => {
  const uuid = 'aAbBcCdD-0000-0000-0000-00000000000a'
  const source = await createDatabase(
    'postgres',
    'create table t (id uuid primary key, v int)',
    `insert into t values ('${uuid}', 1)`,
  )
  const target = await createDatabase(
    'mysql',
    `create table t (id char(36) collate ${collation} primary key, v int)`,
    `insert into t values ('${uuid}', 2)`,
  )
  expect((await scriptFor(source, target)).includes('temporary')).toBe(!isByIndex)
  await repair(source, target)
})

test('a key that is no uuid can be looked up in a uuid column', async () => {
  const uuid = "'00000000-0000-0000-0000-00000000000a'"
  const source = await createDatabase(
    'postgres',
    'create table t (id uuid primary key)',
    `insert into t values (${uuid})`,
  )
  const target = await createDatabase(
    'mysql',
    'create table t (id varchar(36) primary key)',
    "insert into t values ('it''s\\0')",
  )
  await repair(source, target, { where: 'id is not null' })
})

describe.each(['postgres', 'mysql'] as const)('%s', (engine) => {
  const pair = async (schema: string, source: string, target: string) =>
    [
      await createDatabase(engine, schema, `insert into t ${source}`),
      await createDatabase(engine, schema, `insert into t ${target}`),
    ] as const

  test.each([
    ['an index', 'id int unique, v int', {}],
    ['no index', 'id int, v int', {}],
    ['no key', 'n int, v int', {}],
    ['updates', 'id int primary key, v int', { exclude: 'own' }],
  ])('with %s, a script fails once the target has moved on', async (name, columns, options) => {
    const rest = name === 'updates' ? [', own int', ',0'] : ['', '']
    const rows = (...each: string[]) => `values ${each.map((row) => `(${row}${rest[1]})`)}`
    const [source, target] = await pair(`create table t (${columns}${rest[0]})`, rows('1,1', '2,2'), rows('2,0', '3,3'))
    const script = await scriptFor(source, target, options)
    for (const [move, back] of [
      [`insert into t ${rows('1,1')}`, 'delete from t where v = 1'],
      ['delete from t where v = 0', `insert into t ${rows('2,0')}`],
    ]) {
      await target.run(move)
      await expectFailure(target, script, /not as it was/)
      await target.run(back)
    }
    await apply(target, script)
    expect((await compare(source, target, options)).result).toBe('match')
    await expectFailure(target, script, /not as it was/)
  })

  test('a cascade that the comparison did not see fails the script', async () => {
    const [source, target] = await pair('create table t (id int primary key, v int)', 'values (1,1)', 'values (1,2)')
    const script = await scriptFor(source, target)
    await target.run(
      'create table child (id int, foreign key (id) references t (id) on delete cascade)',
      'insert into child values (1)',
    )
    await expectFailure(target, script, /did not see/)
    expect(await target.query('select id from child')).toEqual([['1']])
  })

  test('a row that has left the filter is not doubled', async () => {
    const [source, target] = await pair('create table t (id int, v int)', 'values (1,1)', 'values (1,2)')
    for (const side of [source, target]) await side.run('create table clock (now int)', 'insert into clock values (0)')
    const script = await scriptFor(source, target, { where: 'id > (select now from clock)' })
    await target.run('update clock set now = 5')
    await expectFailure(target, script, /not as it was/)
  })

  test.each([
    ['its primary key', 'id int primary key, code int', {}],
    ['a key with no index', 'id int primary key, code int', { key: 'code' }],
  ])('a table that points at itself is mended by %s', async (_, columns, options) => {
    const schema = `create table t (${columns}, parent int, foreign key (parent) references t (id))`
    const chain = (ids: number[]) => ids.map((id, place) => `(${id}, ${id}, ${ids[place - 1] ?? null})`)
    const scattered = (first: number) => Array.from({ length: 40 }, (_, place) => first + ((place * 17) % 40))
    // Row 1 moves from the end of a chain that goes to the end of one that comes.
    const rows = (first: number) => `values ${chain([...scattered(first), 1, first + 50])}`
    await repair(...(await pair(schema, rows(100), rows(200))), options)
  })

  test('a child may spell its parent as the collation allows, in a key of several columns', async () => {
    const schema =
      'create table t (a int, b varchar(9), pb varchar(9), pa int, primary key (a, b), foreign key (pa, pb) references t (a, b))'
    const parent = (name: string) => (engine === 'mysql' ? name.toUpperCase() : name)
    const rows = (a: number) =>
      `values (${a},'m',null,null), (${a},'z','${parent('m')}',${a}), (${a},'a','${parent('z')}',${a})`
    await repair(...(await pair(schema, rows(1), rows(2))))
  })

  /** The rows and index entries that the server reads to apply the script. */
  async function readsToApply(target: Database, script: string): Promise<number> {
    const connection = await connect(engine, target.url)
    const statements = statementsOf(script)
    const counted = {
      postgres: 'select seq_tup_read + coalesce(idx_tup_fetch, 0) from pg_stat_xact_all_tables',
      mysql: "show session status like 'Handler_read%'",
    }
    const ending = engine === 'postgres' ? statements.splice(-1) : []
    await connection.run(...statements)
    const counts = await connection.query(counted[engine])
    await connection.run(...ending)
    await connection.close()
    return counts.reduce((sum, row) => sum + Number(row.at(-1)), 0)
  }

  const ROWS = 1500
  test.each([
    ['a uuid key in text', 'id char(36) primary key', {}],
    ['a uuid key in text, updated', 'id char(36) primary key', { exclude: 'own' }],
    ['a key with no index', 'id char(36)', {}],
    ['no key', 'name char(36)', {}],
  ])('%s takes work in proportion', async (_, key, options) => {
    const uuid = "concat('abcdefab-0000-0000-0000-', 100000000000 + n)"
    const source = await createDatabase(
      'postgres',
      `create table t (${key.replace('char(36)', 'uuid')}, v int, own int)`,
      `insert into t select ${uuid}::uuid, 1, 0 from ${numbers('postgres', ROWS)}`,
    )
    const target = await createDatabase(
      engine,
      `create table t (${key}, v int, own int)`,
      `insert into t select replace(${uuid}, 'c', 'C'), 2, 0 from ${numbers(engine, ROWS + 100)}`,
    )
    expect(await readsToApply(target, await scriptFor(source, target, options))).toBeLessThan(ROWS * 30)
    expect((await compare(source, target, options)).result).toBe('match')
  })
})
