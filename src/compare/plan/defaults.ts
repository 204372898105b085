// `allow-null-as-default`: what a copier stores where it cannot store NULL.
import { floatToCell } from '../../model/canonical.js'
import { settleJson } from '../../model/json.js'
import { portableHash, sha256 } from '../../model/portable.js'
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Column } from '../../model/table.js'
import type { Form } from '../../model/values.js'
import type { ColumnPair } from './plan.js'

const ZERO_VALUES: Partial<Record<Form['kind'], string>> = {
  boolean: '0',
  number: '0',
  float: floatToCell(0),
  text: '',
  bytes: '',
  list: '',
  uuid: '00000000-0000-0000-0000-000000000000',
  date: '1970-01-01',
  time: '00:00:00',
  timestamp: '1970-01-01 00:00:00',
  instant: '1970-01-01 00:00:00',
}

/** The wall-clock time in a zone at the start of 1970 in UTC. */
function epochIn(timeZone: string): string {
  // Sweden writes times as the canonical form does.
  if (!/^[+-]/.test(timeZone)) return new Date(0).toLocaleString('sv-SE', { timeZone })
  return new Date(-Date.parse(`1970-01-01T00:00:00${timeZone}`)).toLocaleString('sv-SE', { timeZone: 'UTC' })
}

/** The cell that this column holds in place of NULL, if any. */
function standIn({ type, nullable }: Column, form: Form): string | undefined {
  if (type.hasZeroDate) return form.kind === 'date' ? '0000-00-00' : '0000-00-00 00:00:00'
  if (nullable) return undefined
  if (type.kind === 'uuid' && form.kind === 'bytes') return '0'.repeat(32)
  // Text is empty, even where it is read as a uuid or as JSON.
  if (type.kind === 'string' || type.kind === 'text') return ''
  return form.zone ? epochIn(form.zone) : ZERO_VALUES[form.kind]
}

/** The cell that each side's NULL equals under the option. */
export function defaultsOf(columns: Sides<Column>, forms: Sides<Form>): Sides<string | undefined> {
  // A column that holds no NULL has the say. Where both hold it, both sides' NULL must become the same.
  const deciding = SIDES.find((side) => !columns[side].nullable) ?? SIDES.find((side) => columns[side].type.hasZeroDate)
  const cell = deciding && standIn(columns[deciding], forms[deciding])
  return eachSide((side) => (columns[side].nullable && cell !== undefined ? inForm(forms[side], cell) : undefined))
}

/** A float meets an exact number with each in its own form. */
const inForm = ({ kind }: Form, cell: string): string =>
  kind === 'float' || kind === 'number' ? (ZERO_VALUES[kind] as string) : cell

/** How the other side delivers the default for this side's NULL: as a cell, or as the start of its hash. */
export function defaultItem(pair: ColumnPair, side: SideName, isCell: boolean): string | undefined {
  const { form } = pair[side === 'source' ? 'target' : 'source']
  const own = pair.defaults?.[side]
  if (own === undefined) return undefined
  const cell = inForm(form, own)
  if (isCell) return cell
  return (pair.isJson ? sha256(settleJson(form, cell)) : portableHash([form], [cell])).slice(0, 16)
}
