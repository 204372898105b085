import { groupBy } from '../../model/groups.js'
import type { Counter, ObjectSort, SchemaObject, Term } from '../../model/schema-objects.js'
import type { Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { bodyTerms, definitionTerms, foreignKeyTerms, indexTerms, triggerTerms, viewTerms } from './definitions.js'
import { dialect, qualified } from './dialect.js'
import { type CatalogObject, objectsSql, type Sequence } from './objects-sql.js'

/** They decide how a definition is printed. With no schema in the path, each name comes with its own. */
const SETTINGS = Object.entries({
  search_path: 'pg_catalog',
  quote_all_identifiers: 'off',
  standard_conforming_strings: 'on',
  timezone: 'UTC',
  datestyle: 'ISO, YMD',
  intervalstyle: 'postgres',
  extra_float_digits: '3',
  bytea_output: 'hex',
  lc_monetary: 'C',
}).map(([name, value]) => `set_config('${name}', '${value}', true)`)

/** A server has room for about 8,000 locks by default, and shares them among all sessions. */
const MOST_LOCKS = 1500

const TERMS: Partial<Record<ObjectSort, (definition: string) => Term[]>> = {
  index: indexTerms,
  'foreign key': foreignKeyTerms,
  trigger: triggerTerms,
}

/** CASE makes the settings before it runs the query. They end with the statement, so a pooler passes none on. */
async function readList<Item>(query: Query, jsonSql: string): Promise<Item[]> {
  const [row] = await query(`select case when concat(${SETTINGS}) <> '' then (${jsonSql}) end`)
  return JSON.parse(row?.[0] ?? '[]')
}

/** A query for one JSON value about an object, and how many locks it holds until its statement ends. */
interface LockingRead {
  object: CatalogObject
  sql: string
  locks: number
}

async function readWithinLocks<Value>(query: Query, reads: LockingRead[]): Promise<Map<CatalogObject, Value>> {
  let locks = 0
  const batches = groupBy(reads, (read) => {
    locks += read.locks
    return Math.floor(locks / MOST_LOCKS)
  })
  const values = new Map<CatalogObject, Value>()
  for (const batch of batches.values()) {
    const list = await readList<Value>(query, `to_json(array[${batch.map(({ sql }) => `(${sql})`)}])`)
    for (const [place, { object }] of batch.entries()) values.set(object, list[place] as Value)
  }
  return values
}

function viewRead(object: CatalogObject): LockingRead[] {
  const view = object.details?.view
  return view ? [{ object, sql: `pg_get_viewdef(${view.oid}::oid)`, locks: view.locks }] : []
}

function counterFault({ details, column }: CatalogObject, table: Table): string | undefined {
  const [sequence] = details?.sequences ?? []
  if (!sequence || !details?.counted) return undefined
  const unchecked = `its sequence ${sequence.name} cannot be checked`
  if (!sequence.isReadable) return `${unchecked}. The account needs GRANT SELECT ON SEQUENCE ${sequence.name}.`
  if (!details.counted.isReadable) {
    return `${unchecked}. The account needs GRANT SELECT (${dialect.name(`${column}`)}) ON ${qualified(table)}.`
  }
  return details.counted.hidesRows
    ? `${unchecked}, since row-level security could hide rows. Connect as its owner, or as a role with BYPASSRLS.`
    : undefined
}

/** The rows are those from when the statement began, and the sequence is read later, so inserts cannot overtake it. */
function counterSql(table: Table, column: string, { name, increment }: Sequence): string {
  const [nearest, reaches] = increment.startsWith('-') ? ['max', '<='] : ['min', '>=']
  const value = `t.${dialect.name(column)}`
  // As a bigint, the bound can use the column's index. A sequence that has run out stays at its last value.
  const bound = 'least(greatest(s.next, -9223372036854775808), 9223372036854775807)::bigint'
  return `
    select json_build_object('name', ${dialect.text(name)}, 'next', next::text, 'state', coalesce((
      select case ${nearest}(${value}) = s.next when true then 'taken' when false then 'behind' end
      from ${qualified(table)} t where ${value} ${reaches} ${bound}), 'free'))
    from (select last_value::numeric + case when is_called then ${increment} else 0 end as next from ${name}) s`
}

function counterRead(object: CatalogObject, table: Table): LockingRead[] {
  const { counted, sequences } = object.details ?? {}
  if (!counted || !sequences?.[0] || counted.isEmpty || counterFault(object, table)) return []
  return [{ object, sql: counterSql(table, object.column as string, sequences[0]), locks: counted.locks }]
}

function toObject(object: CatalogObject, viewQuery: string | undefined): SchemaObject {
  const { sort, name, definition, partitionName } = object
  const { state, sequences, function: called, isLeftover } = object.details ?? {}
  const notes = [state, ...(sequences ?? []).map(({ settings }) => `(${settings})`), called?.settings].filter(Boolean)
  return {
    sort,
    name: partitionName && partitionName !== name ? `${partitionName}.${name}` : name,
    column: object.column ?? undefined,
    partition: object.partition ?? undefined,
    shown: [definition, viewQuery?.trim(), ...notes, called && `AS ${called.body.trim()}`].filter(Boolean).join(' '),
    terms: [
      ...(TERMS[sort] ?? definitionTerms)(definition),
      ...definitionTerms(notes.join(' ')),
      ...(viewQuery ? viewTerms(viewQuery) : []),
      ...(called ? bodyTerms(called.body, called.language) : []),
    ],
    isLeftover,
  }
}

export async function schemaObjects(query: Query, tables: Table[]): Promise<SchemaObject[][]> {
  if (tables.length === 0) return []
  const objects = await readList<CatalogObject>(query, objectsSql(tables))
  const views = await readWithinLocks<string>(query, objects.flatMap(viewRead))
  const counterReads = objects.flatMap((object) => counterRead(object, tables[object.place] as Table))
  const counters = await readWithinLocks<Counter>(query, counterReads)
  const byTable = groupBy(objects, ({ place }) => place)
  return tables.map((table, place) =>
    (byTable.get(place) ?? []).map((object) => ({
      ...toObject(object, views.get(object)),
      counter: counters.get(object),
      fault: counterFault(object, table),
    })),
  )
}
