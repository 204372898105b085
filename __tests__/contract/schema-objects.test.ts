import { execFileSync } from 'node:child_process'
import { describe, expect, onTestFinished, test } from 'vitest'
import { runOnce } from '../../scripts/servers/connection.js'
import { mysqlPrograms, postgresPrograms } from '../../scripts/servers/programs.js'
import { createDatabase, type Database, ENGINES, type Engine, isMariaDb, serverUrls } from '../support/databases.js'
import { differencesOf, readObjects } from '../support/schema-objects.js'
import { SAMPLES } from './schema-objects-samples.js'

const named = (statements: string[], suffix = '') => statements.map((sql) => sql.replaceAll('#', suffix))
const build = (engine: Engine, ...more: string[]) =>
  createDatabase(engine, ...named([...SAMPLES[engine].schema, ...more]))

/** A partition is compared as a part of its table. */
const read = (url: string) => readObjects(url, (name) => !name.endsWith('_a'))
const compare = async (source: string, target: string, suffix?: string) =>
  differencesOf(await read(source), await read(target), suffix)
const labels = (differences) => differences.map(({ aspect, name }) => `${aspect} ${name}`).sort()

describe.each(ENGINES)('%s', async (engine) => {
  let original: ReturnType<typeof read>
  const readOriginal = () => {
    original ??= build(engine).then(({ url }) => read(url))
    return original
  }

  test.each(SAMPLES[engine].breakages)('finds [%s] after: %s', async (expected, ...statements) => {
    const broken = await read((await build(engine, ...statements)).url)
    expect(labels(differencesOf(await readOriginal(), broken))).toEqual([expected].flat())
  })

  test('a twin with other names matches', async () => {
    const { url } = await build(engine, ...named(SAMPLES[engine].schema, '_v2'))
    expect(await compare(url, url, '_v2')).toEqual([])
  })

  test('more tables take no more queries', async () => {
    const storage = engine === 'clickhouse' ? 'engine Log' : ''
    const key = { postgres: 'serial primary key', mysql: 'serial', clickhouse: 'Int64' }[engine]
    const more = Array.from({ length: 10 }, (_, n) => [
      `create table t${n} (id ${key}) ${storage}`,
      `insert into t${n} values (1)`,
    ])
    const { url } = await build(engine, ...more.flat())
    expect((await read(url)).queries).toBe((await readOriginal()).queries)
  })
})

/** The URL of a database for a new account, which `grants` call READER. */
async function asReader(database: Database, ...grants: string[]) {
  const { engine, name } = database
  const create = engine === 'postgres' ? "password 'secret'" : "identified by 'secret'"
  await database.run(`create user ${name} ${create}`, ...grants.map((sql) => sql.replaceAll('READER', name)))
  onTestFinished(async () => {
    if (engine === 'postgres') await database.run(`drop owned by ${name}`)
    await runOnce(engine, serverUrls[engine], `drop user ${name}`)
  })
  return Object.assign(new URL(database.url), { username: name, password: 'secret' }).href
}

describe('postgres', () => {
  test('a dump matches in another schema, whatever the settings there', async () => {
    const [source, target] = [await build('postgres'), await createDatabase('postgres')]
    const program = await postgresPrograms()
    const input = execFileSync(program('pg_dump'), [source.url])
    execFileSync(program('psql'), ['-X', '-v', 'ON_ERROR_STOP=1', target.url], { input })
    const settings = [
      "timezone = 'Asia/Tokyo'",
      "datestyle = 'German'",
      'quote_all_identifiers = on',
      'search_path = "Copy"',
    ]
    await target.run(
      'alter schema public rename to "Copy"',
      ...settings.map((one) => `alter database ${target.name} set ${one}`),
    )

    const copy = await read(target.url)

    expect(copy.tables.size).toBe(7)
    expect(differencesOf(await read(source.url), copy)).toEqual([])
  })

  test('a difference shows both definitions', async () => {
    const [source, target] = [
      await build('postgres'),
      await build('postgres', 'alter table shop alter opened set default now()'),
    ]
    expect(await compare(source.url, target.url)).toEqual([
      {
        aspect: 'default',
        name: 'opened',
        column: 'opened',
        source: "DEFAULT '2024-01-02 03:04:00+00'::timestamp with time zone",
        target: 'DEFAULT now()',
      },
    ])
  })

  test('a sequence that is behind on both sides is no drift', async () => {
    const behind = async (value: number) => (await build('postgres', `select setval('shop_id_seq', ${value})`)).url
    expect(await compare(await behind(2), await behind(1))).toEqual([])
  })

  test('a sequence that the account cannot read is an error', async () => {
    const database = await build('postgres')
    const url = await asReader(database, 'grant select on all tables in schema public to READER')
    await expect(compare(database.url, url)).rejects.toThrow(/^target: .*GRANT SELECT ON SEQUENCE public\.\w+_id_seq/)
    await database.run(`grant select on all sequences in schema public to ${database.name}`)
    expect(await compare(database.url, url)).toEqual([])
  })
})

describe('mysql', () => {
  test('a dump matches under another name', async () => {
    const [source, target] = [await build('mysql'), await createDatabase('mysql')]
    const program = await mysqlPrograms()
    const { hostname, port, username, password } = new URL(source.url)
    const flags = ['--no-defaults', `-h${hostname}`, `-P${port}`, `-u${username}`, `-p${password}`]
    const input = execFileSync(program('mysqldump'), [...flags, source.name], { stdio: 'pipe' })
    execFileSync(program('mysql'), [...flags, target.name], { input, stdio: 'pipe' })

    const copy = await read(target.url)

    expect(copy.tables.size).toBe(6)
    expect(differencesOf(await read(source.url), copy)).toEqual([])
  })

  test.each([
    [['grant select, show view on READER.* to READER'], /GRANT TRIGGER ON/],
    [['grant select, trigger on READER.* to READER'], /GRANT SHOW VIEW ON /],
    [['grant select, show view on READER.* to READER', 'grant trigger on `test%`.* to READER'], /GRANT TRIGGER ON/],
  ])('what %s leaves hidden is an error', async (grants, error) => {
    const url = await asReader(await build('mysql'), ...grants)
    await expect(compare(url, url)).rejects.toThrow(error)
  })

  test('the grants that an error names show everything, through a role too', async () => {
    const database = await build('mysql')
    onTestFinished(() => runOnce('mysql', serverUrls.mysql, `drop role ${database.name}_role`))
    const url = await asReader(
      database,
      'create role READER_role',
      'grant select, show view, trigger on READER.* to READER_role',
      'grant READER_role to READER',
      `set default role READER_role ${isMariaDb ? 'for' : 'to'} READER`,
    )
    expect(await compare(database.url, url)).toEqual([])
  })

  test("a counter is drift only where it is behind, as one of MariaDB's sequences can be", async () => {
    const create = (next: number) =>
      createDatabase(
        'mysql',
        ...(isMariaDb
          ? [`create sequence s start ${next}`, 'create table t (id int default nextval(s))']
          : [`create table t (id serial) auto_increment = ${next}`]),
        'insert into t values (5)',
      )
    const differences = await compare((await create(9)).url, (await create(2)).url)
    expect(differences.map(({ target }) => target)).toEqual(
      isMariaDb ? ['next value 2 is behind values in the column'] : [],
    )
  })

  test('grants on a single table are enough, except on MariaDB', async () => {
    const database = await build('mysql')
    const url = await asReader(database, 'grant select, trigger on sale to READER')
    if (isMariaDb) await expect(compare(database.url, url)).rejects.toThrow(/GRANT TRIGGER ON `\w+`\.\*/)
    else expect(await compare(database.url, url)).toEqual([])
  })
})
