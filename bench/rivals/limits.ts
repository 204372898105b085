// The least work that any comparison has to do. It returns the number of rows read.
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
