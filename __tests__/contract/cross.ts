import { createDatabase, type Database, type Engine } from '../support/databases.js'

export const PAIRS = [
  ['postgres', 'mysql'],
  ['mysql', 'clickhouse'],
  ['clickhouse', 'postgres'],
] as const

/** A database whose table `t` holds these rows, each given as the inside of a VALUES tuple. */
export function tableOn(engine: Engine, columns: string, ...rows: string[]): Promise<Database> {
  const creation = `create table t (${columns}) ${engine === 'clickhouse' ? 'order by ()' : ''}`
  return createDatabase(engine, creation, ...insertion(rows))
}

export const insertion = (rows: string[]) => (rows.length > 0 ? [`insert into t values (${rows.join('), (')})`] : [])
