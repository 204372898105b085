// Tables that are written to, altered or reloaded while they are compared.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, onTestFinished, test } from 'vitest'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { connect, createDatabase, ENGINES } from '../support/databases.js'
import { beforeEachRead, beforeFirstRead, createNumbered, eventually } from '../support/live.js'

const TO_FRACTIONS = {
  postgres: ['alter table t alter v type numeric(9,1) using v + 0.4'],
  mysql: ['alter table t modify v decimal(9,1)', 'update t set v = v + 0.4'],
  clickhouse: [
    'alter table t modify column v Decimal(9,1)',
    'alter table t update v = v + 0.4 where 1 settings mutations_sync = 1',
  ],
}

describe.each(ENGINES)('a %s table', (engine) => {
  const twins = async () => [await createNumbered(engine, 3), await createNumbered(engine, 3)] as const

  test('whose type changes after the catalog was read is compared as it is then', async () => {
    const [source, target] = await twins()
    const path = join(temporaryFolder(), 'keys.jsonl')
    beforeFirstRead(() => target.run(...TO_FRACTIONS[engine]))
    expect(keysOf(await compareTable(source, target, { 'keys-file': path }))).toEqual({ changed: ['1', '2', '3'] })
    expect(readFileSync(path, 'utf8').trim().split('\n')).toHaveLength(3)
  })

  test('that gains a column has drifted, and is not repaired', async () => {
    const [source, target] = await twins()
    const path = join(temporaryFolder(), 'repair.sql')
    let added = 0
    const spy = beforeFirstRead(() => target.run(`alter table t add column more${++added} int`))
    expect(await compareTable(source, target)).toMatchObject({ result: 'drift', schema: [{ column: 'more1' }] })
    spy.mockRestore()
    beforeFirstRead(() => target.run('alter table t add column more2 int'))
    expect((await compare(source, target, { exclude: 'more1', 'repair-sql': path })).result).toBe('error')
    expect(existsSync(path)).toBe(false)
  })

  test('that is dropped is an error', async () => {
    const [source, target] = await twins()
    beforeFirstRead(() => target.run('drop table t'))
    expect(errorOf(await compare(source, target))).toBe('target: it was dropped during the run.')
  })
})

test('an ALTER that is under way when the run starts is seen', async () => {
  const [source, target] = [await createNumbered('postgres', 3), await createNumbered('postgres', 3)]
  const migration = await connect('postgres', target.url)
  onTestFinished(migration.close)
  await migration.run('begin', ...TO_FRACTIONS.postgres)
  const running = compareTable(source, target)
  await eventually(() => target.query('select count(*) from pg_locks where not granted')).not.toEqual([['0']])
  await migration.run('commit')
  expect((await running).changed.count).toBe(3)
})

describe('two tables of one PostgreSQL database', () => {
  const create = () => createDatabase('postgres', 'create table t (id serial primary key)', 'create table u (id int)')

  test('are read in one snapshot, by whatever address', async () => {
    const database = await create()
    let writes: Promise<unknown> = Promise.resolve()
    let side = 0
    // Every read follows a write of its own.
    beforeEachRead(() => {
      const pause = `select pg_sleep(${side++ % 2} / 10.0)`
      writes = writes.then(() =>
        database.run(pause, 'with n as (insert into t default values returning id) insert into u table n'),
      )
      return writes
    })
    const table = await compareTable(database, database.url.replace('127.0.0.1', 'localhost'), { 'target-table': 'u' })
    expect([table.result, Number(table.sourceRows) > 0]).toEqual(['match', true])
  })

  test('but not in one that is older than a reload, in which the table would look empty', async () => {
    const database = await create()
    const loader = await connect('postgres', database.url)
    onTestFinished(loader.close)
    beforeFirstRead(() => loader.run('begin', 'truncate u', 'insert into u values (1)'))
    const running = compareTable(database, database, { 'target-table': 'u' })
    await eventually(() =>
      database.query("select count(*) from pg_locks where not granted and relation = 'u'::regclass"),
    ).toEqual([['1']])
    await loader.run('commit')
    expect(keysOf(await running)).toEqual({ extra: ['1'] })
  })
})
