// The least work that any comparison has to do. Both return the number of rows read.
import { createReadStream } from 'node:fs'
import { finished } from 'node:stream/promises'
import { parse as csvParser } from 'csv-parse'
import { withConnection } from '../../scripts/servers/connection.js'
import type { Side, Task } from './task.js'

/** Reads every column of both sides at once, on one connection each. */
export async function scan({ source, target, tables, columns }: Task): Promise<number> {
  const scanSide = ({ engine, url }: Side) =>
    withConnection(engine, url, async ({ query }) => {
      // ClickHouse would count a column without reading it.
      const touch = engine === 'clickhouse' ? 'sum(ignore(*))' : columns.map((column) => `count(${column})`).join(', ')
      let rows = 0
      for (const table of tables) rows += Number((await query(`select count(*), ${touch} from ${table}`))[0]?.[0])
      return rows
    })
  const [sourceRows, targetRows] = await Promise.all([scanSide(source), scanSide(target)])
  return sourceRows + targetRows
}

export async function parse({ source }: Task): Promise<number> {
  let rows = 0
  const parser = createReadStream(source.url).pipe(csvParser({ fromLine: 2 }))
  await finished(parser.on('data', () => rows++))
  return rows
}
