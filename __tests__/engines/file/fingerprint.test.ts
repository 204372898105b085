import { readFileSync } from 'node:fs'
import { beforeAll, expect, test } from 'vitest'
import { compare, compareTable, errorOf } from '../../support/compare.js'
import { createDatabase, type Database, ENGINES, type Engine } from '../../support/databases.js'
import { fileOf, newPath } from './files.js'

const VERSION_1 = '__tests__/fixtures/fingerprint-v1.json'
const COLUMNS = {
  postgres: '(id int primary key, name text, price numeric)',
  mysql: '(price decimal(9, 3), id bigint primary key, name varchar(20))',
  clickhouse: '(id UInt8, name Nullable(String), price Decimal(9, 2)) order by id',
}
const ROWS = Array.from({ length: 40 }, (_, index) => [index + 1, `secret ${index}`, `${index}.25`])
const CSV = `id,name,price\n${ROWS.join('\n')}\n`

const databases = {} as Record<Engine, Database>
beforeAll(async () => {
  const rows = ROWS.map(([id, name, price]) => `(${id}, '${name}', ${price})`)
  for (const engine of ENGINES) {
    const statements = [`create table t ${COLUMNS[engine]}`, `insert into t (id, name, price) values ${rows}`]
    databases[engine] = await createDatabase(engine, ...statements)
  }
})

async function save(source: Database | string, options: Parameters<typeof compare>[2] = {}): Promise<string> {
  const path = newPath('json')
  await compareTable(source, undefined, { 'save-fingerprint': path, 'segment-size': 10, ...options })
  return path
}

test.for(ENGINES)('saved on %s, it matches every engine and a file, on either side', async (engine) => {
  for (const key of ['id', 'name']) {
    const path = await save(databases[engine], { key })
    expect(readFileSync(path, 'utf8')).not.toContain('secret')
    for (const other of [...Object.values(databases), fileOf(CSV)]) {
      const [source, target] = key === 'id' ? [path, other] : [other, path]
      expect(await compareTable(source, target)).toMatchObject({
        result: 'match',
        targetRows: 40,
        segments: { total: 4 },
      })
    }
  }
})

test('a file of format version 1 still opens, and is what the same table gives today', async () => {
  expect((await compareTable(VERSION_1, databases.clickhouse)).result).toBe('match')
  expect(readFileSync(await save(databases.postgres), 'utf8')).toBe(readFileSync(VERSION_1, 'utf8'))
})

test('lists the segments that changed, and sees rows beyond the saved ids', async () => {
  const changed = fileOf(`${CSV.replace('secret 14', 'Secret 14')}900,new,0\n`)
  const { result, segments, changed: keys } = await compareTable(VERSION_1, changed)
  expect([result, keys.count]).toEqual(['drift', null])
  expect(segments?.listed).toEqual([
    { from: '11', to: '20', sourceRows: 10, targetRows: 10 },
    { from: '31', to: null, sourceRows: 10, targetRows: 11 },
  ])
})

test('two fingerprints compare however they were cut, but not across column orders', async () => {
  for (const options of [{}, { 'segment-size': 3 }, { key: 'name' }]) {
    expect((await compareTable(VERSION_1, await save(databases.clickhouse, options))).result).toBe('match')
  }
  const fewer = await save(databases.clickhouse, { 'source-where': 'id > 1', 'segment-size': 3 })
  expect(await compareTable(VERSION_1, fewer)).toMatchObject({
    result: 'drift',
    qualifiers: ['fingerprint saved where id > 1', 'checksums only'],
  })
  expect(errorOf(await compare(VERSION_1, await save(databases.mysql)))).toMatch(/another column order/)
})

test('says which columns it was saved without', async () => {
  const path = await save(databases.postgres, { exclude: 'price' })
  expect((await compareTable(path, databases.mysql)).result).toBe('drift')
  const { result, qualifiers } = await compareTable(path, databases.mysql, { exclude: 'price' })
  expect([result, qualifiers[0]]).toEqual(['match', 'fingerprint saved without column price'])
})

test('holds many tables, keyless and empty ones too', async () => {
  const database = await createDatabase(
    'postgres',
    'create table bag as select n % 7 n from generate_series(1, 50) n',
    'create table gone (n int); create table void (n int)',
  )
  const path = await save(database, { table: '*' })
  await database.run('insert into bag values (1), (1); drop table gone')
  const { tables } = await compare(path, database, { table: '*' })
  expect(tables.map(({ name, result, onlyIn }) => [name, result, onlyIn])).toEqual([
    ['bag', 'drift', undefined],
    ['gone', 'drift', 'source'],
    ['void', 'match', undefined],
  ])
})

test('does not call JSON that is only spelled differently drift', async () => {
  const database = await createDatabase('postgres', `create table t as select 1 id, '{"a": 1}'::jsonb j`)
  const path = await save(database)
  expect(errorOf(await compare(path, fileOf('id,j\n1,"{""a"":1}"\n')))).toMatch(/JSON in "j" is only spelled/)
  expect((await compareTable(path, fileOf('id,j\n'))).result).toBe('drift')
})

test.for([
  [{ tolerance: 'price=1' }, /tolerance needs rows/],
  [{ 'show-values': true }, /show-values needs rows/],
  [{ 'group-by': 'name' }, /group-by needs rows/],
  [{ slice: '1/2' }, /slice needs rows/],
  [{ where: 'id > 1' }, /cannot be filtered/],
  [{ exclude: 'name' }, /covers "name"/],
  [{ key: 'name' }, /saved with another key/],
] as const)('refuses %o', async ([options, message]) => {
  expect(errorOf(await compare(VERSION_1, databases.postgres, options))).toMatch(message)
})

test('is not saved for a slice', async () => {
  await expect(save(databases.postgres, { slice: '1/2' })).rejects.toThrow(/cannot go with slice/)
})

test('survives a formatter, but not an edit', async () => {
  const text = readFileSync(VERSION_1, 'utf8')
  const outcome = async (content: string) => {
    const report = await compare(fileOf(content, 'json'), fileOf(CSV))
    return errorOf(report) ?? report.result
  }
  const reversed = (_: string, value: object) =>
    value.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  expect(await outcome(`\ufeff${JSON.stringify(JSON.parse(text, reversed))}\r\n`)).toBe('match')
  expect(await outcome(text.replace('"10:', '"11:'))).toMatch(/damaged or edited/)
  expect(await outcome(text.slice(0, -9))).toMatch(/not valid JSON/)
  expect(await outcome(text.replace('"version": 1', '"version": 2'))).toMatch(/needs a newer rowgate/)
  expect(await outcome('[]')).toMatch(/not a fingerprint/)
})
