import type { Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { causeOf } from '../sql/faults.js'
import { dialect, qualified } from './dialect.js'

/** Each relation's children and partitions, and the relations that each view reads. */
const LINKS = `
  select inhparent as parent, inhrelid as child from pg_inherits
  union all select ev_class, refobjid from pg_rewrite r
    join pg_class v on v.oid = ev_class and relkind = 'v'
    join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass`

/** A user's function may read any table. Built-in ones are not among the dependencies. */
const CALLS_FUNCTION = `exists (
  select from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
  where ev_class = c.oid and refclassid = 'pg_proc'::regclass)`

// A crash empties an unlogged table and leaves its file's number as it was.
const CAN_BE_TOLD = `case relkind when 'v' then not ${CALLS_FUNCTION} else relkind in ('r', 'p', 'm') and relpersistence = 'p' end`

// A column that is dropped and added again gets a new number, and a view that is replaced gets a new row for its rule.
const MARKS = `concat_ws(':', c.oid, relfilenode, relnatts, (select string_agg(xmin::text, ' ' order by oid) from pg_rewrite where ev_class = c.oid))`

/** Servers that one script has built give out the same numbers, so the server needs a mark too. */
async function serverMark(query: Query): Promise<string> {
  const rows = await query('select system_identifier from pg_control_system()').catch((error) => {
    // Some hosts close that function.
    causeOf(error)
    return query('select extract(epoch from pg_postmaster_start_time())')
  })
  return rows.join()
}

/** For each table, a text that changes when it is made again, truncated or rewritten; none where that cannot be told. */
export async function incarnations(query: Query, tables: Table[]): Promise<(string | undefined)[]> {
  if (tables.length === 0) return []
  const wanted = tables.map((table, place) => `(${place}, to_regclass(${dialect.text(qualified(table))})::oid)`)
  const server = await serverMark(query)
  const rows = await query<[string, string]>(`
    with recursive links as (${LINKS}), reached (place, oid) as (
      values ${wanted} union select place, child from reached join links on parent = reached.oid
    )
    select place, (select oid from pg_database where datname = current_database()) || ' ' ||
      encode(sha256(convert_to(string_agg(${MARKS}, ',' order by c.oid), 'UTF8')), 'hex')
    from reached join pg_class c using (oid) group by place having bool_and(${CAN_BE_TOLD})`)
  const marks = new Map(rows.map(([place, mark]) => [Number(place), `${server} ${mark}`]))
  return tables.map((_, place) => marks.get(place))
}
