import { createHash } from 'node:crypto'
import { appendFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { type Engine, queryOnce, runOnce, withConnection, withDatabase } from '../scripts/servers/connection.js'
import { type Servers, urlVariable } from '../scripts/servers/index.js'
import { columnNames, creationSql, type Dataset, tableNames } from './datasets.js'
import type { Cell, Sides } from './model.js'

interface Database {
  engine: Engine
  name: string
  statements: string[]
}

const CSV_PAGE_ROWS = 50_000

const SIZE_SQL: Record<Engine, string> = {
  postgres: "select sum(pg_table_size(oid)) from pg_class where relname like 'orders%' and relkind = 'r'",
  mysql: 'select sum(data_length) from information_schema.tables where table_schema = database()',
  clickhouse: 'select sum(total_bytes) from system.tables where database = currentDatabase()',
}

/** Generates the databases that cells compare, once each. */
export class Stock {
  constructor(
    private readonly servers: Servers,
    private readonly folder: string,
  ) {}

  async provide(cell: Cell): Promise<Sides> {
    const [source = '', target = source] = await Promise.all(
      databasesOf(cell).map((database) => this.#generate(database)),
    )
    return { source: cell.csv ? await this.#exportCsv(cell, source) : source, target }
  }

  /** Frees the disk of what no later cell needs. A server named by a URL variable keeps it all for the next run. */
  async release(cell: Cell, laterCells: Cell[]): Promise<void> {
    const needed = new Set(laterCells.flatMap(databasesOf).map(({ name }) => name))
    for (const { engine, name } of databasesOf(cell)) {
      if (needed.has(name) || process.env[urlVariable(engine)]) continue
      await runOnce(engine, this.servers.urls[engine], `drop database ${name}`)
    }
  }

  async #generate({ engine, name, statements }: Database): Promise<string> {
    const server = this.servers.urls[engine]
    const url = withDatabase(server, name)
    const isComplete = await queryOnce(engine, url, 'select * from complete').then(Boolean, () => false)
    if (!isComplete) {
      console.error(`  generating ${name}`)
      await runOnce(engine, server, `drop database if exists ${name}`, `create database ${name}`)
      const marker = `create table complete (x int) ${engine === 'clickhouse' ? 'engine Log' : ''}`
      await runOnce(engine, url, ...statements, marker)
    }
    return url
  }

  /** Writes what `COPY … CSV HEADER` would: no value of the base table needs quotes. */
  async #exportCsv({ source: engine, dataset }: Cell, url: string): Promise<string> {
    const path = join(this.folder, 'orders.csv')
    writeFileSync(path, `${columnNames(dataset).join(',')}\n`)
    await withConnection(engine, url, async ({ query }) => {
      for (let done = 0; done < dataset.rows; done += CSV_PAGE_ROWS) {
        const rows = await query(`select * from orders where id > ${done} and id <= ${done + CSV_PAGE_ROWS}`)
        appendFileSync(path, rows.map((row) => `${row.join(',')}\n`).join(''))
      }
    })
    return path
  }
}

/** The bytes that the tables of a generated database take on disk, without secondary indexes. */
export async function sizeOnDisk(engine: Engine, url: string): Promise<number> {
  return Number(await queryOnce(engine, url, SIZE_SQL[engine]))
}

function databasesOf({ source, target, dataset, isOneDatabase }: Cell): Database[] {
  const creating = (engine: Engine, own: Dataset, suffix = '') =>
    tableNames(own).flatMap((table) => creationSql(engine, own, table + suffix))
  const original = creating(source, { ...dataset, drift: 'none' })
  return isOneDatabase
    ? [describe(source, `both_${dataset.rows}`, [...original, ...creating(source, dataset, '_v2')])]
    : [
        describe(source, `source_${dataset.rows}`, original),
        describe(target, `target_${dataset.rows}`, creating(target, dataset)),
      ]
}

/** The name holds a hash of the SQL, so that tables from an older definition are never reused. */
function describe(engine: Engine, label: string, statements: string[]): Database {
  const hash = createHash('sha256').update(statements.join()).digest('hex').slice(0, 8)
  return { engine, name: `bench_${engine}_${label}_${hash}`, statements }
}
