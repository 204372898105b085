import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { DIFFERENCE_KINDS } from '../../src/model/result.js'
import { temporaryFolder } from '../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { createDatabase, ENGINES } from '../support/databases.js'
import { driftedTables, idShapes, naiveDiff, type Row } from '../support/naive-diff.js'

describe.each(ENGINES)('%s', (engine) => {
  /** Columns are nullable unless they say otherwise, on every engine. */
  function table(name: string, columns: string, rows?: string, order = 'tuple()') {
    const create =
      engine === 'clickhouse'
        ? `create table ${name} (${columns.replace(/(?<!not null)(,|$)/g, ' null$1')}) engine MergeTree order by ${order} settings allow_nullable_key = 1`
        : `create table ${name} (${columns})`
    return rows ? [create, `insert into ${name} values ${rows}`] : [create]
  }
  const database = (...tables: string[][]) => createDatabase(engine, ...tables.flat())
  const IV = 'id int, v int'

  test('random tables give what a naive diff gives', async () => {
    const text = fc.option(fc.constantFrom('', 'a', 'A', 'a ', 'é', ',', '1,a'))
    const pairs = fc.sample(
      idShapes.chain((id) => driftedTables(fc.tuple(id, text, text), 60)),
      { seed: 7, numRuns: 8 },
    )
    const values = (rows: Row[]) =>
      rows
        .map(([id, ...texts]) => `(${[id ?? 'null', ...texts.map((one) => (one === null ? 'null' : `'${one}'`))]})`)
        .join()
    const load = (side: 'source' | 'target') =>
      database(
        ...pairs.map((pair, index) => [
          ...table(`t${index}`, 'id bigint, part varchar(9), v varchar(9)', values(pair[side]), 'id'),
          ...(engine !== 'clickhouse' && index % 4 > 0 ? [`create index i${index} on t${index} (id)`] : []),
          ...(engine === 'mysql' ? [`analyze table t${index}`] : []),
        ]),
      )
    const [source, target] = [await load('source'), await load('target')]

    for (const [key, size] of [
      ['id', 1],
      ['id', 10_000],
      ['id,part', 2],
    ] as const) {
      const report = await compare(source, target, { table: '*', key, 'segment-size': size })
      expect(errorOf(report)).toBeUndefined()
      for (const [index, pair] of pairs.entries()) {
        const listed = DIFFERENCE_KINDS.map((kind) => [kind, (keysOf(report.tables[index])[kind] ?? []).sort()])
        expect(Object.fromEntries(listed)).toEqual(naiveDiff(pair.source, pair.target, key.split(',').length))
        expect(report.tables[index].targetRows).toBe(pair.target.length)
      }
    }
  })

  test("a whole database: each table has its own verdict, and one's error leaves the others standing", async () => {
    const same = table('same', IV, '(1,1)')
    const source = await database(
      same,
      table('changed', IV, '(1,1)'),
      table('dropped', IV),
      table('odd', IV),
      table('hollow', IV),
    )
    const target = await database(
      same,
      table('changed', IV, '(1,2)'),
      table('added', IV),
      table('odd', 'id int, v date'),
      table('hollow', IV),
    )
    const report = await compare(source, target, { table: '*', concurrency: 2 })
    expect(report.result).toBe('error')
    expect(report.tables).toMatchObject([
      { name: 'added', result: 'drift', onlyIn: 'target' },
      { name: 'changed', result: 'drift', keyOrigin: 'id column' },
      { name: 'dropped', result: 'drift', onlyIn: 'source' },
      { name: 'hollow', result: 'match', qualifiers: ['no rows on either side'] },
      { name: 'odd', result: 'error', error: expect.stringContaining('column "v" cannot be compared') },
      { name: 'same', result: 'match', sourceRows: 1 },
    ])
    const rest = await compare(source, target, { table: '*', 'exclude-table': 'added, dropped, changed, odd' })
    expect(rest).toMatchObject({ result: 'match', qualifiers: ['without tables added, dropped, changed, odd'] })
  })

  test('columns pair by name, and those on one side only are drift while the rest are still compared', async () => {
    const source = await database(table('t', 'id int, a int, old_name int, stamp int', '(1,1,1,1),(2,1,1,1)'))
    const target = await database(
      table('t', 'new_name bigint, A int, id int, stamp int, more int', '(1,1,1,9,0),(5,1,2,9,0)'),
    )
    const mapped = { 'column-map': 'old_name=new_name', exclude: 'st*' }

    const plain = await compareTable(source, target, { exclude: 'stamp' })
    expect([plain.result, keysOf(plain), plain.schema.map(({ column }) => column)]).toEqual([
      'drift',
      {},
      ['old_name', 'new_name', 'more'],
    ])
    const renamed = await compareTable(source, target, mapped)
    expect(renamed.changedRows).toEqual([{ key: ['2'], columns: [{ name: 'old_name' }] }])
    expect(JSON.stringify(renamed.queries)).not.toContain('stamp')

    const first = { ...mapped, where: 'id = 1' }
    expect((await compareTable(source, target, first)).result).toBe('drift')
    expect(await compareTable(source, target, { ...first, 'allow-extra-columns': true })).toMatchObject({
      result: 'match',
      schema: [{ column: 'more', allowed: true }],
      qualifiers: ['where id = 1', 'without column stamp'],
    })
    expect(await compareTable(source, target, { include: 'a' })).toMatchObject({ result: 'match', key: ['id'] })
    expect((await compareTable(target, source, { exclude: 'stamp, *_name', 'allow-extra-columns': true })).result).toBe(
      'drift',
    )
  })

  test('a slip in a name is an error, never a match', async () => {
    const [source, target] = [
      await database(table('t', 'id int, amount int')),
      await database(table('t', 'id int, amount int')),
    ]
    for (const slip of [
      { exclude: 'amont' },
      { include: 'amont' },
      { key: 'amont' },
      { 'group-by': 'amont' },
      { tolerance: 'amont=1' },
      { 'column-map': 'amont=amount' },
    ]) {
      expect(errorOf(await compare(source, target, slip))).toContain('Did you mean "amount"?')
    }
    expect(errorOf(await compare(source, target, { exclude: '*' }))).toContain('no column is left')
    expect(errorOf(await compare(source, target, { key: 'id', exclude: 'id' }))).toContain('cannot be in the key')
    expect(errorOf(await compare(source, target, { where: 'amont = 1' }))).toMatch(/^source: .*amont/)
    expect(errorOf(await compare(source, target, { table: 'tt' }))).toBe('No table matches "tt". Did you mean "t"?')
  })

  test('a table is not compared with itself, by whatever address', async () => {
    const one = await database(table('t', IV, '(1,1),(2,1)'), table('t_v2', IV, '(1,1),(2,2)'))
    expect(errorOf(await compare(one, one.url.replace('127.0.0.1', 'localhost')))).toContain('the very same table')
    expect(errorOf(await compare(`${one.url}\n${one.url}`, one, { 'target-table': 't_v2' }))).toContain('twice')
    expect(keysOf(await compareTable(one, one, { table: '*', 'target-table': '{table}_v2' }))).toEqual({
      changed: ['2'],
    })
    expect(keysOf(await compareTable(one, one, { 'source-where': 'id = 1' }))).toEqual({ extra: ['2'] })
  })

  test('old and new pipeline in two schemas of one server', async () => {
    const old = await database(table('t', IV, '(1,1)'))
    if (engine === 'postgres') await old.run('create schema fresh', ...table('fresh.t', IV, '(1,2)'))
    const schema = engine === 'postgres' ? 'fresh' : (await database(table('t', IV, '(1,2)'))).name
    expect(keysOf(await compareTable(old, old, { table: '*', 'target-schema': schema }))).toEqual({ changed: ['1'] })
    expect(keysOf(await compareTable(old, old, { 'target-table': `${schema}.t` }))).toEqual({ changed: ['1'] })
  })

  test('filters are joined with AND, and stay within their parentheses', async () => {
    const source = await database(table('t', IV, '(1,1),(2,1),(3,1),(4,1)'))
    const target = await database(table('t', IV, '(1,2),(2,2),(3,2),(4,2)'))
    const filters = {
      where: 'id = 1 or id = 2 or id = 3 -- early',
      'source-where': 'id > 1) or (id = 4',
      'target-where': 'id < 3',
    }
    expect(keysOf(await compareTable(source, target, filters))).toEqual({
      missing: ['3'],
      extra: ['1'],
      changed: ['2'],
    })
  })

  test('shards add up, whether they are servers or tables, and a row on two of them is seen', async () => {
    const first = await database(table('t', IV, '(1,1),(2,1)'), table('t_1', IV, '(3,1)'))
    const second = await database(table('t', IV, '(2,1),(4,1)'), table('t_odd', 'id int, w int'))
    const whole = await database(table('t', IV, '(1,1),(2,1),(3,1),(4,1)'))
    const shards = `${first.url}\n${second.url}`
    expect(keysOf(await compareTable(whole, shards))).toEqual({ missing: ['3'], changed: ['2'] })
    const all = await compareTable(shards, whole, { table: 't, t_1', 'target-table': 't', 'segment-size': 1 })
    expect([all.sourceRows, all.changedRows]).toEqual([
      5,
      [{ key: ['2'], columns: [], copies: { source: 2, target: 1 } }],
    ])
    expect(errorOf(await compare(shards, whole, { table: 't*', 'target-table': 't' }))).toContain('shards differ')
    expect(errorOf(await compare(shards, whole, { table: 't_1', 'target-table': 't' }))).toContain(
      `${second.name} shows no such table`,
    )
  })

  test('schemas are compared on request, without rows', async () => {
    const source = await database(table('t', 'id int not null, a int, b int', '(1,1,1)', 'id'))
    const target = await database(table('t', 'id int not null, a bigint, b int not null', '(1,1,1)'))
    if (engine !== 'clickhouse') await source.run('alter table t add primary key (id)')
    const aspects = async (check: string) => {
      const { result, schema, sourceRows } = await compareTable(source, target, { check })
      return [result, sourceRows, schema.map(({ aspect }) => aspect)]
    }
    const differing = ['type', 'nullability', engine === 'clickhouse' ? 'sorting key' : 'primary key']
    expect(await aspects('rows')).toEqual(['match', 1, []])
    expect(await aspects('schema')).toEqual(['drift', null, differing])
    expect(await aspects('all')).toEqual(['drift', 1, differing])
    const twin = await database(table('t', 'id int not null, a bigint, b int not null', '(1,1,1)'))
    expect(await compareTable(target, twin, { check: 'schema', include: 'id', exclude: 'id' }).catch(String)).toContain(
      'no column is left',
    )
  })

  test('drift is explained, tallied and written out, with values only on request', async () => {
    const columns = 'id int, tenant varchar(9), note varchar(20)'
    const source = await database(
      table('t', columns, "(1,'a','private'),(2,'a',null),(3,'b','x'),(4,null,'x'),(5,'b','x')"),
    )
    const target = await database(table('t', columns, "(1,'a','personal'),(2,'a',''),(5,'b','x'),(6,'a','x')"))
    const path = join(temporaryFolder(), 'out', 'keys.jsonl')
    const result = await compareTable(source, target, { 'group-by': 'tenant', 'keys-file': path, 'max-listed': 2 })
    expect(JSON.stringify(result)).not.toContain('private')
    expect(result.missing.runs).toEqual([['3', '4']])
    expect(result.groups).toEqual({
      column: 'tenant',
      values: [
        { value: 'a', missing: 0, extra: 1, changed: 2 },
        { value: null, missing: 1, extra: 0, changed: 0 },
      ],
      others: 1,
    })
    const lines = readFileSync(path, 'utf8').trim().split('\n')
    expect([lines.length, lines.sort()[2]]).toEqual([5, '{"table":"t","kind":"extra","key":["6"]}'])
    expect((await target.query(result.queries?.target?.replace(/;$/, '') ?? '')).map(([id]) => id).sort()).toEqual([
      '1',
      '2',
      '6',
    ])

    const shown = await compareTable(source, target, { 'show-values': true })
    expect(shown.changedRows?.map(({ columns }) => columns)).toEqual([
      [{ name: 'note', values: { source: 'private', target: 'personal' } }],
      [{ name: 'note', values: { source: null, target: '' } }],
    ])
  })

  test('the config file selects tables, and gives each its own options', async () => {
    const source = await database(table('a', IV, '(1,1)'), table('b', IV, '(1,1)'), table('c', IV))
    const target = await database(table('a', IV, '(1,2)'), table('renamed', IV, '(1,2)'))
    const path = join(temporaryFolder(), 'rowgate.yml')
    writeFileSync(path, 'tables:\n  a:\n    exclude: [v]\n  b:\n    target-table: renamed\n')
    expect((await compare(source, target, { table: '', 'config-file': path })).tables).toMatchObject([
      { name: 'a', result: 'match' },
      { name: 'b', targetName: 'renamed', result: 'drift' },
    ])
  })
})
