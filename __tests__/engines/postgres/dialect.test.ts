import { expect, onTestFinished, test } from 'vitest'
import { withDatabase } from '../../../scripts/servers/connection.js'
import { compareTable, keysOf } from '../../support/compare.js'
import { connect, createDatabase } from '../../support/databases.js'

const postgres = (...statements: string[]) => createDatabase('postgres', ...statements)

/** The URL of a new database in this encoding. */
async function encodedIn(encoding: string, ...statements: string[]): Promise<string> {
  const owner = await postgres()
  const name = `${owner.name}_encoded`
  await owner.run(`create database ${name} template template0 encoding '${encoding}' locale 'C'`)
  onTestFinished(() => owner.run(`drop database ${name} with (force)`))
  const url = withDatabase(owner.url, name)
  const connection = await connect('postgres', url)
  await connection.run("set client_encoding = 'UTF8'", ...statements)
  await connection.close()
  return url
}

test('enums compare by label, though two databases number them differently', async () => {
  const create = (labels: string, second: string) =>
    postgres(
      `create type size as enum (${labels})`,
      'create table t (id int, one size, many size[])',
      `insert into t values (1, 'S', '{S,L}'), (2, '${second}', '{}')`,
    )

  expect(keysOf(await compareTable(await create("'S', 'L'", 'S'), await create("'L', 'S'", 'L')))).toEqual({
    changed: ['2'],
  })
})

test('domains of one name compare by the types behind them', async () => {
  const create = (type: string, value: string) =>
    postgres(
      `create domain amount as ${type}`,
      'create table t (id int, v amount)',
      `insert into t values (1, 1), (2, ${value})`,
    )

  expect(keysOf(await compareTable(await create('int', '2'), await create('numeric', '2.4')))).toEqual({
    changed: ['2'],
  })
})

test("a user's type is not taken for the built-in one of its name", async () => {
  const create = (day: number) =>
    postgres(
      'create type public.date as (day int)',
      'create table t (id int, v public.date)',
      `insert into t values (1, row(${day}))`,
    )

  expect(keysOf(await compareTable(await create(1), await create(2)))).toEqual({ changed: ['1'] })
})

test("a database's own settings change neither the verdict nor what its query selects", async () => {
  const table = [
    'create table t (at timestamptz, p point, b bytea, i interval)',
    `insert into t values ('2024-03-01 09:00+00', '(0.30000000000000004,0)', '\\xff', '1 day 02:00')`,
  ]
  const [usual, odd] = [await postgres(...table), await postgres(...table)]
  const set = (...settings: string[]) => odd.run(...settings.map((one) => `alter database ${odd.name} set ${one}`))

  await set("timezone = 'Asia/Tokyo'")
  const { queries } = await compareTable(odd, usual, { 'target-where': 'false' })
  expect(await odd.query(queries?.source as string)).toHaveLength(1)

  await set('extra_float_digits = -3', "datestyle = 'German'", "intervalstyle = 'iso_8601'", "bytea_output = 'escape'")
  expect(await compareTable(odd, usual)).toMatchObject({ result: 'match' })
})

test.each(['LATIN1', 'UTF8'])('text in a LATIN1 database compares by code point with %s', async (encoding) => {
  const table = (last: string) => [
    'create table t (k text primary key, v text, vs text[])',
    `insert into t values ('ä', repeat('é', 600), '{é}'), ('ö', '${last}', '{}')`,
  ]
  const sides = [await encodedIn('LATIN1', ...table('é')), await encodedIn(encoding, ...table('è'))] as const

  const result = await compareTable(...sides, { 'show-values': true })

  expect(result.changedRows).toEqual([{ key: ['ö'], columns: [{ name: 'v', values: { source: 'é', target: 'è' } }] }])
})

test('bytes of an SQL_ASCII database that are not UTF-8 never pass for others', async () => {
  const create = (byte: string) =>
    encodedIn('SQL_ASCII', 'create table t (id int, v text)', `insert into t values (1, E'\\xe9'), (2, E'\\x${byte}')`)
  const source = await create('e9')

  expect(keysOf(await compareTable(source, await create('e8')))).toEqual({ changed: ['2'] })
  const converted = await postgres('create table t (id int, v text)', "insert into t values (1, 'é'), (2, '?')")
  expect(keysOf(await compareTable(source, converted))).toEqual({ changed: ['1', '2'] })
})
