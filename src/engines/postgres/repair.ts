import type { Table } from '../../model/table.js'
import type { ValueType } from '../../model/values.js'
import type { Capacity } from '../sql/capacity.js'
import type { RepairDialect } from '../sql/engine.js'
import { atTimeZone, byteaInput, dialect, qualified } from './dialect.js'

/** Plain SQL cannot raise an error, so a cast fails and quotes the message. The count keeps it from failing early. */
const expectCount = (from: string, rows: number, message: string): string =>
  `select ${from} having case when count(*) <> ${rows} then (${dialect.text(`${message} Rows found: `)} || count(*))::boolean end;`

/** The table, and its partitions and heirs at any depth. */
const withTree = (table: Table): string => `with recursive tree as (
    select ${dialect.text(qualified(table))}::regclass::oid as oid
    union select inhrelid from pg_inherits join tree on inhparent = tree.oid)`

function capacity({ base, name, kind, storage }: ValueType): Capacity {
  // A domain's name does not show the limits of its type.
  const isDomain = storage !== undefined
  const [size, scale = 0] = (!isDomain && /\(([\d,-]+)\)/.exec(name)?.[1]?.split(',').map(Number)) || []
  if (kind === 'integer') return { scale: 0 }
  if (kind === 'float') return { isSingle: base === 'float4' }
  if (kind === 'decimal')
    return { scale: size === undefined ? undefined : scale, hidesScale: isDomain || base === 'money' }
  if (['time', 'timestamp', 'instant'].includes(kind)) return { scale: size ?? 6 }
  return {
    characters: ['varchar', 'bpchar'].includes(base) ? size : undefined,
    isPadded: base === 'bpchar',
    lacksNul: true,
  }
}

export const repair: RepairDialect = {
  preamble: [
    'begin;',
    "set local client_encoding = 'UTF8';",
    "set local timezone = 'UTC';",
    "set local datestyle = 'ISO, YMD';",
    "set local intervalstyle = 'postgres';",
    'set local extra_float_digits = 3;',
    "set local bytea_output = 'hex';",
    'set constraints all deferred;',
  ],
  // After an error, this rolls back.
  ending: ['commit;'],
  tableName: qualified,
  temporary: (_beside, name) => ({
    name: `pg_temp.${name}`,
    create: (select = 'select null::text as id limit 0') =>
      `create temporary table ${name} on commit drop as ${select};\nalter table pg_temp.${name} add primary key (id);`,
  }),
  lookUp: (id, temporary) => ({
    prepare: [`analyze ${temporary};`],
    condition: `${id} in (select id from ${temporary})`,
  }),
  expectChanged: (statement, rows, message) =>
    `with changed as (${statement} returning 1)\n  ${expectCount('from changed', rows, message)}`,
  expectCount,
  capacity,
  values: 'overriding system value values',

  value({ column: { type }, form }, _from, _cell, show) {
    const shown = show()
    if (form.zone) return atTimeZone(`${dialect.text(shown.replace('+00', ''))}::timestamp`, form.zone)
    // Money's own input follows the locale.
    if (type.base === 'money') return `${dialect.text(shown)}::numeric`
    if (form.kind !== 'bytes') return dialect.text(shown)
    return dialect.text(type.kind === 'uuid' ? shown.slice(2) : byteaInput(shown))
  },

  list({ form }, items) {
    const quoted = (item: string): string =>
      `"${(form.items?.[0]?.kind === 'bytes' ? byteaInput(item) : item).replace(/["\\]/g, '\\$&')}"`
    return dialect.text(`{${items.map((item) => (item === null ? 'NULL' : quoted(item)))}}`)
  },

  sideEffects: (table) => `from (${withTree(table)}
    select from pg_trigger join tree on tgrelid = tree.oid where not tgisinternal and tgenabled in ('O', 'A')
    union all select from pg_rewrite join tree on ev_class = tree.oid
    union all select from pg_constraint join tree on confrelid = tree.oid
      where confdeltype not in ('a', 'r') or confupdtype not in ('a', 'r')) effects`,

  async inspect(query, table) {
    const [row] = await query<[string, string, string, string | null, string | null]>(`
      ${withTree(table)}
      select relkind in ('r', 'p'),
        relkind = 'r' and (select count(*) from tree) > 1,
        relhasrules or exists (select from pg_trigger join tree on tgrelid = tree.oid where not tgisinternal and tgenabled in ('O', 'A')),
        (select json_agg(json_build_object(
           'schema', nspname, 'name', child.relname,
           'from', array(select attname from pg_attribute where attrelid = conrelid and attnum = any(conkey)
                         order by array_position(conkey, attnum)),
           'columns', array(select attname from pg_attribute where attrelid = confrelid and attnum = any(confkey)
                            order by array_position(confkey, attnum)),
           'changesOnDelete', confdeltype not in ('a', 'r'), 'changesOnUpdate', confupdtype not in ('a', 'r')))
         from pg_constraint join tree on confrelid = tree.oid
         join pg_class child on child.oid = conrelid join pg_namespace n on n.oid = child.relnamespace),
        (select json_agg(json_build_object('schema', nspname, 'name', part.relname))
         from tree join pg_class part using (oid) join pg_namespace n on n.oid = part.relnamespace
         where part.oid <> pg_class.oid)
      from pg_class where oid = ${dialect.text(qualified(table))}::regclass`)
    const [isStored, hasHeirs, hasTriggers, references, partitions] = row ?? []
    const hazard = [
      isStored !== 't' && 'it is not a stored table.',
      hasHeirs === 't' &&
        'other tables inherit from it, and their rows would come back in it without their own columns. Repair those.',
      hasTriggers === 't' && 'its triggers or rules could change other data. Disable them first.',
    ].find((cause) => cause !== false)
    return { hazard, references: JSON.parse(references ?? '[]'), partitions: JSON.parse(partitions ?? '[]') }
  },
}
