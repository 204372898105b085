import { cellToHex } from '../../model/canonical.js'
import type { Reference } from '../../model/repair.js'
import type { ValueType } from '../../model/values.js'
import type { Capacity } from '../sql/capacity.js'
import type { RepairDialect } from '../sql/engine.js'
import { dialect, qualified } from './dialect.js'
import { exactJson } from './json-numbers.js'

type KeyPart = [
  schema: string,
  name: string,
  constraint: string,
  from: string,
  column: string,
  onDelete: string,
  onUpdate: string,
]

const changes = (rule: string): boolean => !['RESTRICT', 'NO ACTION'].includes(rule)

function referencesOf(parts: KeyPart[]): Reference[] {
  const references = new Map<string, Reference>()
  for (const [schema, name, constraint, from, column, onDelete, onUpdate] of parts) {
    const id = JSON.stringify([schema, name, constraint])
    const known = references.get(id)
    references.set(id, {
      schema,
      name,
      from: [...(known?.from ?? []), from],
      columns: [...(known?.columns ?? []), column],
      changesOnDelete: changes(onDelete),
      changesOnUpdate: changes(onUpdate),
    })
  }
  return [...references.values()]
}

/** Plain SQL cannot raise an error, so a setting refuses the message and quotes it. */
const RAISE_FAULT = 'set sql_mode = ifnull(@rowgate_fault, @@sql_mode);'

/** An error leaves the transaction open, and some clients go on after one. So the ending acts on the first fault. */
const noteFault = (count: string, rows: number, message: string): string =>
  `set @rowgate_fault = ifnull(@rowgate_fault, if(${count} = ${rows}, null, ${dialect.text(message)})), @rowgate_rows = null;`

function capacity({ base, name, kind }: ValueType): Capacity {
  const [size, scale] = /^\w+\(([\d,]+)\)/.exec(name)?.[1]?.split(',').map(Number) ?? []
  if (kind === 'integer') return { scale: 0, hidesScale: base === 'year' }
  if (kind === 'float') return { isSingle: base === 'float', scale }
  if (kind === 'decimal') return { scale }
  if (['time', 'timestamp', 'instant'].includes(kind)) return { scale: size ?? 0 }
  return { characters: base.endsWith('char') ? size : undefined, isPadded: ['char', 'enum', 'set'].includes(base) }
}

export const repair: RepairDialect = {
  preamble: [
    'set names utf8mb4;',
    // A value that does not fit is an error, and an id of 0 stays 0.
    "set sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_AUTO_VALUE_ON_ZERO', time_zone = '+00:00';",
    // A deadlock ends the transaction, and what follows it must not commit by itself.
    'set autocommit = 0, @rowgate_fault = null, @rowgate_rows = null;',
    'start transaction;',
  ],
  ending: [
    "set @rowgate_end = if(@rowgate_fault is null, 'commit', 'rollback');",
    'prepare rowgate_end from @rowgate_end;',
    'execute rowgate_end;',
    'set autocommit = 1;',
    RAISE_FAULT,
  ],
  tableName: qualified,
  temporary(beside, bare) {
    const name = qualified({ ...beside, name: bare })
    return {
      name,
      create: (select) =>
        `drop temporary table if exists ${name};\ncreate temporary table ${name} (id char(32) not null primary key) charset utf8mb4 collate utf8mb4_bin${select ? ` as ${select}` : ''};`,
    }
  },
  lookUp: (id, temporary) => ({ prepare: [], condition: `${id} in (select id from ${temporary})` }),
  expectChanged: (statement, rows, message) => `${statement};\n${noteFault('row_count()', rows, message)}`,
  expectCount: (from, rows, message) =>
    `select count(*) into @rowgate_rows ${from};\n${noteFault('@rowgate_rows', rows, message)}\n${RAISE_FAULT}`,
  capacity,
  values: 'values',

  value({ column, form }, from, cell, show) {
    const { type } = column
    if (type.kind === 'other') return `x'${cell}'`
    if (type.kind === 'uuid' && form.kind === 'bytes') return dialect.text(cell)
    // Text that has no Unicode form comes as its own bytes, after a mark.
    if (cell.startsWith('\xff') && type.storage && type.storage === from.storage)
      return `_${type.storage} x'${cellToHex(cell.slice(1))}'`
    // MariaDB's JSON is text, and keeps every digit.
    if (type.base === 'json') return exactJson(column.name, show())
    if (form.zone) return `convert_tz(${dialect.text(cell)}, ${dialect.text(form.zone)}, '+00:00')`
    return dialect.literal(column, form, show())
  },

  list() {
    throw new Error('MySQL has no arrays.')
  },

  sideEffects(table) {
    const [schema, name] = [table.schema, table.name].map(dialect.text)
    return `from (
    select 1 from information_schema.triggers where event_object_schema = ${schema} and event_object_table = ${name}
    union all select 1 from information_schema.referential_constraints
      where unique_constraint_schema = ${schema} and referenced_table_name = ${name}
      and (delete_rule not in ('RESTRICT', 'NO ACTION') or update_rule not in ('RESTRICT', 'NO ACTION'))) effects`
  },

  async inspect(query, table) {
    const [schema, name] = [table.schema, table.name].map(dialect.text)
    const triggers = await query(
      `select 1 from information_schema.triggers where event_object_schema = ${schema} and event_object_table = ${name}`,
    )
    const parts = await query<KeyPart>(`
      select k.table_schema, k.table_name, constraint_name, k.column_name, k.referenced_column_name, delete_rule, update_rule
      from information_schema.key_column_usage k
      join information_schema.referential_constraints r using (constraint_schema, constraint_name, table_name)
      where k.referenced_table_schema = ${schema} and k.referenced_table_name = ${name}`)
    const references = referencesOf(parts)
    if (table.storage !== 'InnoDB')
      return { hazard: 'it is not an InnoDB table, so a failed repair could not be rolled back.', references }
    return {
      hazard: triggers.length > 0 ? 'its triggers could change other data. Drop them first.' : undefined,
      references,
    }
  },
}
