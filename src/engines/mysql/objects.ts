import { groupBy } from '../../model/groups.js'
import { hiddenObject, type ObjectSort, type SchemaObject } from '../../model/schema-objects.js'
import type { Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { columnObjects } from './column-objects.js'
import { bodyTerms, definitionTerms } from './definitions.js'
import { dialect, qualified } from './dialect.js'
import { readGrants } from './grants.js'
import { type ObjectsOf, readServer, readView, type Server } from './information-schema.js'

type Part = (query: Query, tables: Table[], server: Server) => Promise<ObjectsOf>

const quoted = (name: string | null): string => dialect.name(name ?? '')
const words = (...parts: (string | false | null | undefined)[]): string => parts.filter(Boolean).join(' ')

function defined(sort: ObjectSort, name: string | null, shown: string, terms = definitionTerms(shown)): SchemaObject {
  return { sort, name: name ?? '', shown, terms }
}

/** The rows of each object that has one for each of its columns or parts. */
const byName = <Row extends { name: string | null }>(rows: Row[]): [Row, ...Row[]][] =>
  [...groupBy(rows, ({ name }) => name).values()] as [Row, ...Row[]][]

const indexes: Part = async (query, tables, { isMariaDb, expression }) => {
  const rowsOf = await readView(query, tables, {
    view: 'statistics',
    fields: {
      name: 'index_name',
      kind: "if(non_unique, '', 'UNIQUE')",
      method: 'index_type',
      column: 'column_name',
      length: "if(index_type = 'SPATIAL', null, sub_part)",
      order: "if(collation = 'D', 'DESC', '')",
      computed: isMariaDb ? 'null' : 'expression',
      state: `if(${isMariaDb ? "ignored = 'YES'" : "is_visible = 'NO'"}, 'INVISIBLE', '')`,
    },
    rest: 'order by seq_in_index',
  })
  return (table) =>
    byName(rowsOf(table)).flatMap((rows) => {
      const [{ name, kind, method, state }] = rows
      // A plain primary key is compared with the columns.
      if (name === 'PRIMARY' && rows.every(({ length, order }) => !length && !order)) return []
      const parts = rows.map(({ column, length, order, computed }) =>
        words(computed ? `(${expression(computed)})` : quoted(column) + (length ? `(${length})` : ''), order),
      )
      return [defined('index', name, words(kind, 'INDEX', `(${parts.join(', ')})`, `USING ${method}`, state))]
    })
}

const foreignKeys: Part = async (query, tables) => {
  const columnsOf = await readView(query, tables, {
    view: 'key_column_usage',
    fields: {
      name: 'constraint_name',
      column: 'column_name',
      schema: 'referenced_table_schema',
      parent: 'referenced_table_name',
      parentColumn: 'referenced_column_name',
    },
    rest: 'and referenced_table_name is not null order by ordinal_position',
  })
  // RESTRICT and NO ACTION are one rule here, and a dump may turn one into the other.
  const rule = (event: string): string =>
    `if(${event}_rule in ('RESTRICT', 'NO ACTION'), '', concat('ON ${event.toUpperCase()} ', ${event}_rule))`
  const rulesOf = await readView(query, tables, {
    view: 'referential_constraints',
    schema: 'constraint_schema',
    fields: { name: 'constraint_name', onDelete: rule('delete'), onUpdate: rule('update') },
  })
  return (table) => {
    const allRules = rulesOf(table)
    return byName(columnsOf(table)).map((rows) => {
      const [{ name, schema, parent }] = rows
      const rules = allRules.find((one) => one.name === name)
      const referenced = `${quoted(schema)}.${quoted(parent)}`
      const sql = (qualifier: string): string =>
        words(
          `FOREIGN KEY (${rows.map(({ column }) => quoted(column)).join(', ')}) REFERENCES ${referenced}`,
          `(${rows.map(({ parentColumn }) => qualifier + quoted(parentColumn)).join(', ')})`,
          rules?.onDelete,
          rules?.onUpdate,
        )
      return defined('foreign key', name, sql(''), definitionTerms(sql(`${referenced}.`)))
    })
  }
}

function check(name: string | null, clause: string, state?: string | null): SchemaObject {
  return defined('check', name, words('CHECK', clause, state), [...definitionTerms(clause), state ?? ''])
}

const checks: Part = async (query, tables, { isMariaDb, expression }) => {
  const clauses = {
    view: 'check_constraints',
    schema: 'constraint_schema',
    fields: { name: 'constraint_name', clause: 'check_clause' },
  }
  if (isMariaDb) {
    const rowsOf = await readView(query, tables, clauses)
    return (table) => rowsOf(table).map(({ name, clause }) => check(name, `(${clause})`))
  }
  // MySQL lists a check's clause by its name alone, which is unique in a database.
  const rowsOf = await readView(query, tables, {
    view: 'table_constraints',
    fields: { name: 'constraint_name', state: "if(enforced = 'NO', 'NOT ENFORCED', '')" },
    rest: "and constraint_type = 'CHECK'",
  })
  const checksOf = (table: Table): { schema: string; name: string; state: string | null }[] =>
    rowsOf(table).map(({ name, state }) => ({ schema: table.schema, name: name ?? '', state }))
  const clauseOf = await readView(query, tables.flatMap(checksOf), { ...clauses, table: 'constraint_name' })
  return (table) => checksOf(table).map((one) => check(one.name, expression(clauseOf(one)[0]?.clause ?? ''), one.state))
}

const triggers: Part = async (query, tables, server) => {
  const faultOf = await readGrants(query, server)
  const rowsOf = await readView(query, tables, {
    view: 'triggers',
    schema: 'event_object_schema',
    table: 'event_object_table',
    fields: {
      name: 'trigger_name',
      event:
        "concat(action_timing, ' ', event_manipulation, if(action_order > 1, concat(' (number ', action_order, ')'), ''))",
      body: 'action_statement',
    },
  })
  return (table) => {
    const fault = faultOf(table)
    if (fault) return [hiddenObject('trigger', table.name, fault)]
    return rowsOf(table).map(({ name, event, body }) =>
      defined('trigger', name, words(event, 'FOR EACH ROW', body), [`${event}`, ...bodyTerms(body ?? '')]),
    )
  }
}

const partitions: Part = async (query, tables) => {
  const rowsOf = await readView(query, tables, {
    view: 'partitions',
    fields: {
      name: 'partition_name',
      key: "concat(partition_method, ' (', coalesce(partition_expression, ''), ')')",
      subkey: "concat(subpartition_method, ' (', coalesce(subpartition_expression, ''), ')')",
      bounds: `case when partition_method like 'RANGE%' then concat('VALUES LESS THAN (', partition_description, ')')
        when partition_method like 'LIST%' then concat('VALUES IN (', coalesce(partition_description, 'DEFAULT'), ')')
        else concat('NUMBER ', partition_ordinal_position) end`,
    },
    rest: 'and partition_name is not null',
  })
  return (table) => {
    const all = byName(rowsOf(table))
    if (!all[0]) return []
    const [{ key, subkey }] = all[0]
    const layout = words(`PARTITION BY ${key}`, subkey && `SUBPARTITION BY ${subkey} SUBPARTITIONS ${all[0].length}`)
    return [
      defined('partition key', table.name, layout),
      ...all.map(([{ name, bounds }]) => ({ ...defined('partition', name, `${bounds}`), partition: `${bounds}` })),
    ]
  }
}

const views: Part = async (query, tables) => {
  const rowsOf = await readView(query, tables, {
    view: 'views',
    fields: { body: 'view_definition', security: 'security_type', option: "nullif(check_option, 'NONE')" },
  })
  return (table) => {
    const { body, security, option } = rowsOf(table)[0] ?? {}
    const fault = `its definition is hidden. The account needs GRANT SHOW VIEW ON ${qualified(table)}.`
    if (!body) return [hiddenObject('view', table.name, fault)]
    const shown = words(`SQL SECURITY ${security} VIEW AS`, body, option && `WITH ${option} CHECK OPTION`)
    return [defined('view', table.name, shown)]
  }
}

export async function schemaObjects(query: Query, tables: Table[]): Promise<SchemaObject[][]> {
  if (tables.length === 0) return []
  const server = await readServer(query)
  const engineOf = await readView(query, tables, {
    view: 'tables',
    fields: { engine: "concat(engine, if(table_type = 'SYSTEM VERSIONED', ' WITH SYSTEM VERSIONING', ''))" },
  })
  // A view has no engine, and its columns take their properties from its query.
  const engine = (table: Table): string | null | undefined => engineOf(table)[0]?.engine
  const stored = tables.filter(engine)
  const viewOf = await views(query, tables, server)
  const parts: ObjectsOf[] = [(table) => [defined('engine', table.name, `ENGINE = ${engine(table)}`)]]
  for (const read of [columnObjects, indexes, foreignKeys, checks, triggers, partitions]) {
    parts.push(await read(query, stored, server))
  }
  return tables.map((table) => (engine(table) ? parts.flatMap((objectsOf) => objectsOf(table)) : viewOf(table)))
}
