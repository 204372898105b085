import { cellToHex } from '../../model/canonical.js'
import type { Reference } from '../../model/repair.js'
import type { RepairDialect } from '../sql/engine.js'
import { dialect, qualified } from './dialect.js'

const changes = (rule: string): boolean => !['RESTRICT', 'NO ACTION'].includes(rule)

export const repair: RepairDialect = {
  preamble: [
    'set names utf8mb4;',
    // A value that does not fit is an error, and an id of 0 stays 0.
    "set sql_mode = 'STRICT_ALL_TABLES,ALLOW_INVALID_DATES,NO_AUTO_VALUE_ON_ZERO', time_zone = '+00:00';",
    'start transaction;',
  ],
  tableName: qualified,
  values: 'values',

  value({ column, form }, from, cell, show) {
    const { type } = column
    if (type.kind === 'other') return `x'${cell}'`
    if (type.kind === 'uuid' && form.kind === 'bytes') return dialect.text(cell)
    // Text that has no Unicode form comes as its own bytes, after a mark.
    if (cell.startsWith('\xff') && type.storage && type.storage === from.storage)
      return `_${type.storage} x'${cellToHex(cell.slice(1))}'`
    if (form.zone) return `convert_tz(${dialect.text(cell)}, ${dialect.text(form.zone)}, '+00:00')`
    return dialect.literal(column, form, show())
  },

  list() {
    throw new Error('MySQL has no arrays.')
  },

  async inspect(query, table) {
    const [schema, name] = [table.schema, table.name].map(dialect.text)
    const triggers = await query(
      `select 1 from information_schema.triggers where event_object_schema = ${schema} and event_object_table = ${name}`,
    )
    const keys = await query<[string, string, string, string, string]>(`
      select k.table_schema, k.table_name, k.referenced_column_name, delete_rule, update_rule
      from information_schema.key_column_usage k
      join information_schema.referential_constraints r using (constraint_schema, constraint_name, table_name)
      where k.referenced_table_schema = ${schema} and k.referenced_table_name = ${name}`)
    const references = keys.map(
      ([schema, name, column, onDelete, onUpdate]): Reference => ({
        schema,
        name,
        columns: [column],
        changesOnDelete: changes(onDelete),
        changesOnUpdate: changes(onUpdate),
      }),
    )
    if (table.storage !== 'InnoDB')
      return { hazard: 'it is not an InnoDB table, so a failed repair could not be rolled back.', references }
    return {
      hazard: triggers.length > 0 ? 'its triggers could change other data. Drop them first.' : undefined,
      references,
    }
  },
}
