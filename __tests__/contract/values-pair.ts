import type { SideName, Sides } from '../../src/model/sides.js'
import { createDatabase, type Database, type Engine } from '../support/databases.js'

/** What follows `values` on each side. A side without any is empty. */
export type Rows = Partial<Sides<string>>

/** Source and target, each with a table `t`. */
export function createPair(
  engine: Engine,
  columns: string | Sides<string>,
  rows: Rows,
  setup: string[] = [],
): Promise<[Database, Database]> {
  const create = (side: SideName): Promise<Database> => {
    const definition = typeof columns === 'string' ? columns : columns[side]
    const order = definition.includes('primary key') ? '' : 'order by ()'
    return createDatabase(
      engine,
      ...setup,
      `create table t (${definition}) ${engine === 'clickhouse' ? `engine = MergeTree ${order}` : ''}`,
      ...(rows[side] ? [`insert into t values ${rows[side]}`] : []),
    )
  }
  return Promise.all([create('source'), create('target')])
}
