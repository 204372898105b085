import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { Statements } from '../../src/engines/sql/statements.js'
import { DIFFERENCE_KINDS } from '../../src/model/result.js'
import { temporaryFolder } from '../support/bundle.js'
import { compareTable, keysOf } from '../support/compare.js'
import { createDatabase, type Database, isMariaDb } from '../support/databases.js'
import { driftedTables, naiveDiff, type Row } from '../support/naive-diff.js'

const OPTIONS = { 'segment-size': 1, 'max-listed': 1000, key: 'id' }

afterEach(() => vi.restoreAllMocks())

const hex = (text: string | null) => Buffer.from(text ?? '').toString('hex')

/** Keys that the collation takes for equal are stored once, so the rows are read back. */
async function fill(database: Database, type: string, rows: Row[]): Promise<Row[]> {
  const values = rows.map(([id, value]) => `(_utf8mb4 x'${hex(id)}', ${value})`)
  await database.run(
    'drop table if exists t',
    `create table t (id ${type} primary key, v int)`,
    `insert ignore into t values ${values}`,
    'analyze table t',
  )
  const stored = await database.query(
    `select hex(${type.includes('binary') ? 'id' : 'convert(id using utf8mb4)'}), v from t`,
  )
  const shown = (id: string) => (type.includes('binary') ? `0x${id.toLowerCase()}` : Buffer.from(id, 'hex').toString())
  return stored.map(([id, value]) => [shown(String(id)), String(value)])
}

const COLLATIONS = [
  ...['ascii', 'latin1', 'utf8mb3', 'utf8mb4'].flatMap((set) => [`${set}_bin`, `${set}_general_ci`]),
  ...['utf8mb3', 'utf8mb4'].flatMap((set) => ['swedish', 'unicode', 'unicode_520'].map((name) => `${set}_${name}_ci`)),
  'latin1_swedish_ci',
  ...(isMariaDb ? [] : ['ai_ci', 'as_cs', 'bin'].map((name) => `utf8mb4_0900_${name}`)),
]
const CUT = [
  'binary(6)',
  'varbinary(20)',
  ...COLLATIONS.flatMap((name) => [`char(3) collate ${name}`, `varchar(9) collate ${name}`]),
]
const UNTRIED = `char(9) collate ${isMariaDb ? 'utf8mb4_general_nopad_ci' : 'utf8mb4_czech_ci'}`

test.for([
  ...CUT.map((type) => [type, type]),
  [UNTRIED, UNTRIED],
  ['varchar(9) collate utf8mb4_bin', 'varchar(9) collate utf8mb4_general_ci'],
])('keys of %s and of %s give what a naive diff gives', async ([type, other]) => {
  const [source, target] = [await createDatabase('mysql'), await createDatabase('mysql')]
  const id = fc.string({ unit: fc.constantFrom(..."aAsß é\t\0'\\_"), maxLength: 3 })
  const tables = driftedTables(fc.tuple(id, fc.nat(3).map(String)), 600).filter(({ source }) => source.length > 200)
  const digests = vi.spyOn(Statements.prototype, 'digests')
  await fc.assert(
    fc.asyncProperty(tables, async (rows) => {
      const ours = await fill(source, type, rows.source)
      const theirs = await fill(target, other, rows.target)
      const result = await compareTable(source, target, OPTIONS)
      const expected = naiveDiff(ours, theirs, 1)
      for (const kind of DIFFERENCE_KINDS) expect(result[kind].keys.flat().sort()).toEqual(expected[kind])
      expect([result.sourceRows, result.targetRows]).toEqual([ours.length, theirs.length])
    }),
    { seed: 20270102, numRuns: 2, endOnFailure: true },
  )
  expect(digests.mock.calls.some(([read]) => read.span?.from !== undefined)).toBe(CUT.includes(type))
})

test('rows below and above all of the sampled side are found', async () => {
  const rows = Array.from({ length: 200 }, (_, index): Row => [`m${index}`, '0'])
  const [source, target] = [await createDatabase('mysql'), await createDatabase('mysql')]
  await fill(source, 'varchar(9)', rows)
  await fill(target, 'varchar(9)', [['', '0'], ['z', '0'], ...rows.slice(0, 150)])
  expect(keysOf(await compareTable(source, target, OPTIONS)).extra).toEqual(['', 'z'])
})

const IGNORING = `collate ${isMariaDb ? 'utf8mb4_unicode_ci' : 'utf8mb4_0900_ai_ci'}`
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz']

/** A table `t` with ten rows for each id. */
const holding = (definition: string, ids: string[]): Promise<Database> =>
  createDatabase(
    'mysql',
    `create table t (${definition}, n int, v int, primary key (id, n))`,
    `insert into t values ${ids.flatMap((id) => Array.from({ length: 10 }, (_, n) => `('${id}', ${n}, ${n})`))}`,
    'analyze table t',
  )

// The collation ignores U+200B, so a bound that is cut after it sorts before every letter.
const HIDDEN = LETTERS.map((letter) => `\u200b${letter}`)

test('no row is lost to an index on a prefix of the key', async () => {
  const create = () =>
    holding(`id varchar(9) ${IGNORING}, key (v, id(1))`, [...HIDDEN, ...LETTERS.map((id) => id + id)])
  const [source, target] = [await create(), await create()]
  await target.run("delete from t where id = 'mm'")
  const result = await compareTable(source, target, { 'segment-size': 1, where: 'v = 1' })
  expect([result.sourceRows, keysOf(result)]).toEqual([52, { missing: ['mm,1'] }])
})

test('no row is lost where a bound is longer than the column', async () => {
  const source = await holding(`id varchar(9) ${IGNORING}`, HIDDEN)
  const target = await holding(`id varchar(1) ${IGNORING}`, LETTERS.slice(0, 20))
  const result = await compareTable(source, target, { 'segment-size': 1 })
  expect([result.targetRows, result.extra.count]).toEqual([200, 200])
})

test('a match needs the spans to have held every row', async () => {
  const rows = Array.from({ length: 200 }, (_, index): Row => [`m${index}`, '0'])
  const [source, target] = [await createDatabase('mysql'), await createDatabase('mysql')]
  for (const side of [source, target]) await fill(side, 'varchar(9)', rows)
  const { digests } = Statements.prototype
  const spy = vi.spyOn(Statements.prototype, 'digests')
  const options = { ...OPTIONS, where: "id <> 'm7'" }
  expect(await compareTable(source, target, options)).toMatchObject({ result: 'match', sourceRows: 199 })
  expect(spy.mock.calls.every(([read]) => read.span)).toBe(true)

  // As if the index had lost the one row that differs.
  await target.run("update t set v = 1 where id = 'm50'")
  spy.mockImplementation(function (this: Statements, read, sum) {
    return digests.call(this, read.span ? { ...read, filters: [...read.filters, "id <> 'm50'"] } : read, sum)
  })
  expect(keysOf(await compareTable(source, target, options))).toEqual({ changed: ['m50'] })

  // Drift does not excuse the count, whether it is final or is held for a recheck.
  await target.run("update t set v = 1 where id = 'm60'")
  const path = join(temporaryFolder(), 'keys.jsonl')
  expect(keysOf(await compareTable(source, target, { ...options, 'keys-file': path }))).toEqual({
    changed: ['m50', 'm60'],
  })
  expect(readFileSync(path, 'utf8').match(/m\d+/g)?.sort()).toEqual(['m50', 'm60'])
  expect(keysOf(await compareTable(source, target, { ...options, recheck: '1ms' }))).toEqual({
    changed: ['m50', 'm60'],
  })
})
