import { expect, onTestFinished, test } from 'vitest'
import { parseUrl } from '../../src/config/url.js'
import { openFile } from '../../src/engines/file/index.js'
import { openDatabase, ENGINES as REGISTRY } from '../../src/engines/index.js'
import { cellToText, textToCell } from '../../src/model/canonical.js'
import { portableHash } from '../../src/model/portable.js'
import type { Field, Output } from '../../src/model/reader.js'
import type { Store } from '../../src/model/store.js'
import type { Column, Table } from '../../src/model/table.js'
import type { Cell } from '../../src/model/values.js'
import { fileOf } from '../engines/file/files.js'
import { createDatabase, ENGINES, type Engine } from '../support/databases.js'
import { ROW_HASH, VECTORS, type Vector } from './vectors.js'

const cellOf = ({ canonical }: Vector): Cell => canonical && textToCell(canonical)
const heldBy = (engine: Engine) => VECTORS.filter(({ holders }) => holders[engine])

/** A table of one row, with a column for each vector. */
async function storeVectors(engine: Engine): Promise<Store> {
  const columns = heldBy(engine).map(({ holders, text }) => {
    const holder = holders[engine] as string | string[]
    return typeof holder === 'string' ? [holder, text === null ? 'null' : `'${text}'`] : holder
  })
  const { url } = await createDatabase(
    engine,
    ...(engine === 'postgres' ? [`create type mood as enum ('so so')`] : []),
    `create table t (${columns.map(([type], index) => `c${index} ${type}`)}) ${engine === 'clickhouse' ? 'order by ()' : ''}`,
    `insert into t values (${columns.map(([, value]) => value)})`,
  )
  const store = await openDatabase(parseUrl(url, REGISTRY, {}), 1)
  onTestFinished(() => store.close())
  return store
}

const tableOf = async (store: Store) => (await store.describe(await store.tables(false)))[0] as Table

async function expectToMeet(store: Store, columns: Column[], vectors: Vector[]): Promise<void> {
  const fields = vectors.map(({ form }, index): Field => ({ column: columns[index] as Column, form, raw: false }))
  const outputs = fields.flatMap((field): Output[] => [
    { of: 'cell', field },
    { of: 'hash', fields: [field] },
  ])
  const read = { key: [], fields, filters: [] }
  const view = store.view([await tableOf(store)], { mostConnections: 1 })
  const found: Cell[] = []
  await view.readers[0]?.rows(read, outputs, (cells) =>
    found.push(...cells.map((cell) => cell && (cellToText(cell) ?? cell))),
  )
  const digests = await view.readers[0]?.digests(read)
  await view.close()

  expect(found).toEqual(vectors.flatMap(({ canonical, hash }) => [canonical, hash]))
  const whole = portableHash(
    vectors.map(({ form }) => form),
    vectors.map(cellOf),
  )
  expect(digests?.get(0)).toEqual({ rows: 1, sum: BigInt(`0x${whole.slice(0, 16)}`) })
}

test('TypeScript meets the vectors', () => {
  const hashes = VECTORS.map((vector) => portableHash([vector.form], [cellOf(vector)]).slice(0, 16))
  expect(hashes).toEqual(VECTORS.map(({ hash }) => hash))
  const forms = (['number', 'text', 'text', 'number', 'json'] as const).map((kind) => ({ kind }))
  expect(portableHash(forms, ['7', null, 'a,b', null, '[]']).slice(0, 16)).toBe(ROW_HASH)
})

test.for(ENGINES)('%s meets the vectors', async (engine) => {
  const store = await storeVectors(engine)
  await expectToMeet(store, (await tableOf(store)).columns, heldBy(engine))
})

test('a CSV file meets the vectors', async () => {
  const { columns } = await tableOf(await storeVectors('postgres'))
  const vectors = heldBy('postgres')
  const row = vectors.map(({ text }) => (text === null ? '' : `"${text.replaceAll('"', '""')}"`))
  await expectToMeet(await openFile(fileOf(`${columns.map(({ name }) => name)}\n${row}\n`)), columns, vectors)
})
