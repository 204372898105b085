// A CSV or TSV file as a store of one table.
import { realpath, stat } from 'node:fs/promises'
import { parse } from 'node:path'
import { messageOf } from '../../model/errors.js'
import type { Store } from '../../model/store.js'
import type { Table } from '../../model/table.js'
import type { ValueType } from '../../model/values.js'
import { isRow, readHeader } from './header.js'
import { fileReader } from './reader.js'
import { eachRecord, isGzipped, type Records } from './records.js'
import { syntaxOf } from './syntax.js'

/** Only for the estimate of rows, which guides speed. */
const USUAL_COMPRESSION = 5
const UNTYPED: ValueType = { kind: 'untyped', name: 'text', base: 'text' }

async function inspect(path: string): Promise<{ size: number; version: string }> {
  const { size, mtimeMs } = await stat(path)
  return { size, version: `${size} ${mtimeMs}` }
}

export async function openCsv(path: string, isTsv: boolean): Promise<Store> {
  const closing = new AbortController()
  const withPath = (error: NodeJS.ErrnoException): Promise<never> =>
    Promise.reject(error.syscall ? error : new Error(`${path}, ${messageOf(error)}`, { cause: error }))
  const { size, version } = await inspect(path)
  const header = await syntaxOf(path, isTsv)
    .then((syntax) => readHeader(path, syntax))
    .catch(withPath)

  const records: Records = async (onRecord) => {
    await eachRecord(path, header, (record) => {
      closing.signal.throwIfAborted()
      return isRow(record, header) ? onRecord(record) : undefined
    }).catch(withPath)
    if ((await inspect(path)).version !== version) throw new Error(`${path} changed while it was being compared.`)
  }

  const table: Table = {
    schema: '',
    name: parse(isGzipped(path) ? parse(path).name : path).name,
    inDefaultSchema: true,
    derived: false,
    engine: 'file',
    identity: await realpath(path),
    columns: header.names.filter(Boolean).map((name) => ({ name, type: UNTYPED, nullable: true })),
    primaryKey: [],
    uniqueKeys: [],
    sortingKey: [],
    indexed: [],
    rows: Math.round((size * (isGzipped(path) ? USUAL_COMPRESSION : 1)) / header.bytesInARecord),
  }
  return {
    engine: 'file',
    label: path,
    version,
    nameless: true,
    tables: async () => [table],
    describe: async (wanted) => wanted.map(({ name }) => ({ ...table, name })),
    view: (tables) => ({ readers: tables.map(() => fileReader(header, records)), close: async () => undefined }),
    close: async () => closing.abort(),
  }
}
