// The catalog query for what belongs to tables. None of its functions keeps a lock, so it can cover any number of them.
import type { ObjectSort } from '../../model/schema-objects.js'
import type { TableName } from '../../model/table.js'
import { dialect } from './dialect.js'

export interface Sequence {
  /** Quoted, with its schema. */
  name: string
  settings: string
  increment: string
  isReadable: boolean
}

export interface CatalogObject {
  /** The place of its table among those asked for. */
  place: number
  sort: ObjectSort
  name: string
  column: string | null
  partition: string | null
  partitionName: string | null
  definition: string
  details: {
    /** What the definition does not say, such as that the object is disabled. */
    state?: string | null
    isLeftover?: boolean
    function?: { language: string; settings: string; body: string }
    sequences?: Sequence[] | null
    /** Set where the first sequence alone fills a column of numbers. */
    counted?: { isReadable: boolean; hidesRows: boolean; isEmpty: boolean; locks: number } | null
    view?: { oid: string; locks: number }
  } | null
}

// In each part below, `c` is a table or one of its partitions, and `tree.root` is the table.
const IS_ROOT = 'c.oid = tree.root'

// What a partition has from its parent is compared once, on the parent.
const INDEXES = `
  select 'index', i.relname::text, null::text, pg_get_indexdef(i.oid), json_build_object(
    'state', case when not indisvalid then 'INVALID' end, 'isLeftover', not indisvalid and i.relkind = 'i')
  from pg_index join pg_class i on i.oid = indexrelid
  where indrelid = c.oid and (${IS_ROOT} or not i.relispartition or not indisvalid)
    and not exists (select from pg_constraint where conrelid = c.oid and conindid = i.oid and contype in ('p', 'u', 'x'))`

// A table's plain primary key and NOT NULL, which is a constraint from version 18, are compared with its columns.
// A foreign key to a partitioned table has a child constraint for each partition there.
const CONSTRAINTS = `
  select case contype when 'p' then 'primary key' when 'u' then 'unique constraint' when 'f' then 'foreign key'
                      when 'x' then 'exclusion constraint' else 'check' end,
    conname, null, pg_get_constraintdef(k.oid), json_build_object('state', state)
  from pg_constraint k, lateral (
    select case
      when contype = 'f' and exists (select from pg_trigger where tgconstraint = k.oid and tgenabled in ('D', 'R')) then 'DISABLED'
      when contype <> 'f' and (select not indisvalid from pg_index where indexrelid = conindid) then 'INVALID' end as state
  ) s
  where conrelid = c.oid and contype <> 't' and (contype <> 'n' or not convalidated)
    and (${IS_ROOT} or coninhcount = 0 or state is not null)
    and (conparentid = 0 or (select conrelid from pg_constraint where oid = k.conparentid) <> c.oid)
    and not (${IS_ROOT} and contype = 'p' and state is null and not condeferrable
             and pg_get_constraintdef(k.oid) !~ ' INCLUDE | WITHOUT OVERLAPS')`

const TRIGGERS = `
  select 'trigger', tgname, null, pg_get_triggerdef(g.oid), json_build_object(
    'state', case tgenabled when 'D' then 'DISABLED' when 'R' then 'ENABLED REPLICA' when 'A' then 'ENABLED ALWAYS' end,
    'function', json_build_object('language', lanname, 'body', prosrc, 'settings', concat_ws(' ',
      'LANGUAGE ' || quote_ident(lanname), quote_literal(probin), case when prosecdef then 'SECURITY DEFINER' end,
      case provolatile when 's' then 'STABLE' when 'i' then 'IMMUTABLE' end, 'SET ' || array_to_string(proconfig, ' SET '))))
  from pg_trigger g join pg_proc p on p.oid = tgfoid join pg_language l on l.oid = prolang
  where tgrelid = c.oid and (not tgisinternal or tgparentid <> 0 and tgconstraint = 0)
    and (${IS_ROOT} or tgparentid = 0 or tgenabled <> (select tgenabled from pg_trigger where oid = g.tgparentid))`

const COLUMN = 'a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped'

const sequences = (oids: string): string => `(
  select json_agg(json_build_object(
    'name', seqrelid::regclass::text, 'increment', seqincrement::text, 'isReadable', has_sequence_privilege(seqrelid, 'select'),
    'settings', concat('INCREMENT ', seqincrement, ' MINVALUE ', seqmin, ' MAXVALUE ', seqmax, case when seqcycle then ' CYCLE' end)
  ) order by seqincrement, seqmin, seqmax, seqcycle) from pg_sequence where seqrelid = any(array(${oids})))`

// A read locks each partition, each of their indexes, and the sequence.
const COUNTED = `(
  select json_build_object(
    'isReadable', has_column_privilege(c.oid, a.attnum, 'select') and has_schema_privilege(c.relnamespace, 'usage'),
    'hidesRows', row_security_active(c.oid),
    'isEmpty', c.relkind = 'r' and not c.relhassubclass and pg_relation_size(c.oid) = 0,
    'locks', 1 + tree.size * (1 + (select count(*) from pg_index where indrelid = c.oid)))
  from pg_type where oid = a.atttypid and typcategory = 'N' and ${IS_ROOT} and c.relkind in ('r', 'p'))`

const ROOT_COLUMN = `pg_attribute r left join pg_attrdef rd on rd.adrelid = r.attrelid and rd.adnum = r.attnum
  where r.attrelid = tree.root and r.attname = a.attname`

const DEFAULTS = `
  select case when attgenerated = '' then 'default' else 'generated column' end, attname, attname,
    case attgenerated when '' then coalesce('DEFAULT ' || expression, 'NO DEFAULT')
      else concat('GENERATED ALWAYS AS (', expression, case attgenerated when 's' then ') STORED' else ') VIRTUAL' end) end,
    case when expression ~ 'nextval' then json_build_object(
      'sequences', ${sequences(`select refobjid from pg_depend
        where classid = 'pg_attrdef'::regclass and objid = d.oid and refclassid = 'pg_class'::regclass`)},
      'counted', case when expression ~ '^[(]?nextval[(]''([^'']|'''')*''::regclass[)]([)]::[a-z]+)?$' then ${COUNTED} end) end
  from pg_attribute a left join pg_attrdef d on adrelid = c.oid and adnum = a.attnum, pg_get_expr(adbin, c.oid) expression
  where ${COLUMN} and expression is distinct from
    case when not ${IS_ROOT} then (select pg_get_expr(rd.adbin, rd.adrelid) from ${ROOT_COLUMN}) end`

const IDENTITIES = `
  select 'identity', attname, attname,
    concat('GENERATED ', case attidentity when 'a' then 'ALWAYS' else 'BY DEFAULT' end, ' AS IDENTITY'),
    json_build_object('counted', ${COUNTED}, 'sequences', ${sequences(`select objid from pg_depend
      where refclassid = 'pg_class'::regclass and refobjid = c.oid and refobjsubid = a.attnum
        and classid = 'pg_class'::regclass and deptype = 'i'`)})
  from pg_attribute a where ${COLUMN} and attidentity <> '' and ${IS_ROOT}`

const PARTITION_NOT_NULLS = `
  select 'check', attname, attname, 'NOT NULL', null from pg_attribute a
  where not ${IS_ROOT} and ${COLUMN} and attnotnull and not (select r.attnotnull from ${ROOT_COLUMN})`

const COLLATIONS = `
  select 'collation', attname, attname, 'COLLATE ' || attcollation::regcollation || (
    select case when collnamespace <> 'pg_catalog'::regnamespace then concat(
      ' (', quote_literal(coalesce(collcollate::text, to_jsonb(o) ->> 'colllocale', to_jsonb(o) ->> 'colliculocale')),
      case when not collisdeterministic then ', NONDETERMINISTIC' end, ')') else '' end
    from pg_collation o where oid = attcollation), null
  from pg_attribute a
  where ${IS_ROOT} and ${COLUMN} and attcollation not in (0, 'default'::regcollation)`

const DOMAINS = `
  select 'domain', rule.name, attname, rule.definition, null
  from pg_attribute a join domain_rules rule on rule.type = atttypid
  where ${IS_ROOT} and c.relkind not in ('v', 'm') and ${COLUMN}`

/** The rules of each domain, under every type that is made of it: another domain, an array or a composite. */
const DOMAIN_RULES = `
  domains (type, domain) as (
    select oid, oid from pg_type where typtype = 'd' and typnamespace <> 'information_schema'::regnamespace
    union select whole, domain from domains join (
      select typbasetype, oid from pg_type where typtype = 'd'
      union all select typelem, oid from pg_type where typelem <> 0
      union all select atttypid, reltype from pg_attribute join pg_class on oid = attrelid where relkind = 'c'
    ) made (part, whole) on part = type
  ), domain_rules as materialized (
    select type, rule.* from domains join pg_type t on t.oid = domain, lateral (
      select conname::text, pg_get_constraintdef(oid) from pg_constraint where contypid = t.oid and contype = 'c'
      union all select typname, 'NOT NULL' where typnotnull
      union all select typname, 'DEFAULT ' || pg_get_expr(typdefaultbin, 0) where typdefaultbin is not null
    ) rule (name, definition)
  )`

const LAYOUT = `
  select 'partition key', c.relname, null, 'PARTITION BY ' || pg_get_partkeydef(c.oid), null where c.relkind = 'p'
  union all select 'partition', c.relname, null, pg_get_expr(c.relpartbound, c.oid), null where not ${IS_ROOT}
  union all select 'inheritance', c.relname, null, 'INHERITS ' || inhparent::regclass, null
    from pg_inherits where inhrelid = c.oid and not c.relispartition`

// Printing a view's query locks the tables that it reads, so that is left to later statements.
const VIEWS = `
  select 'view', c.relname, null, concat(case c.relkind when 'm' then 'MATERIALIZED ' end, 'VIEW', (
      select ' WITH (' || string_agg(regexp_replace(regexp_replace(o, '=(on|1|yes)$', '=true'), '=(off|0|no)$', '=false'), ', ' order by o) || ')'
      from unnest(c.reloptions) o where c.relkind = 'v'), ' AS'),
    json_build_object('view', json_build_object('oid', c.oid, 'locks', (
      select count(distinct refobjid) from pg_rewrite w join pg_depend on classid = 'pg_rewrite'::regclass and objid = w.oid
      where ev_class = c.oid)))
  where c.relkind in ('v', 'm')`

const PARTS = [INDEXES, CONSTRAINTS, TRIGGERS, DEFAULTS, IDENTITIES, PARTITION_NOT_NULLS, COLLATIONS, DOMAINS]

/** Gives a JSON list of `CatalogObject`. */
export function objectsSql(tables: TableName[]): string {
  const wanted = tables.map(({ schema, name }, place) => `(${place}, ${dialect.text(schema)}, ${dialect.text(name)})`)
  // pg_partition_tree would lock every partition.
  return `
    with recursive members (place, root, oid, bounds) as (
      select place, c.oid, c.oid, null::text collate "C" from (values ${wanted}) w (place, schema, name)
      join pg_namespace n on n.nspname = w.schema join pg_class c on c.relnamespace = n.oid and c.relname = w.name
      union all select place, root, c.oid, concat_ws(' ', bounds, pg_get_expr(relpartbound, c.oid))
      from members join pg_inherits on inhparent = members.oid join pg_class c on c.oid = inhrelid and relispartition
    ), ${DOMAIN_RULES}
    select json_agg(json_build_object(
      'place', place, 'partition', bounds, 'partitionName', case when not ${IS_ROOT} then c.relname end,
      'sort', o.sort, 'name', o.name, 'column', o.column_name, 'definition', o.definition, 'details', o.details))
    from (select *, count(*) over (partition by place) as size from members) tree
    join pg_class c on c.oid = tree.oid,
    lateral (${[...PARTS, LAYOUT, VIEWS].join(' union all ')}) o (sort, name, column_name, definition, details)`
}
