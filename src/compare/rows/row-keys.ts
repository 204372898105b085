import { compareCells, displayCell, joinItems, splitItems } from '../../model/canonical.js'
import { settleJson } from '../../model/json.js'
import { sha256 } from '../../model/portable.js'
import type { Output } from '../../model/reader.js'
import type { Key } from '../../model/result.js'
import type { SideName } from '../../model/sides.js'
import type { Cell, Form } from '../../model/values.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'

/** Keeps a query under the smallest limit on its length, with room for escapes. */
const LOOKUP_CHARACTERS = 60_000

/** How rows are told apart: by their key's cells or, with no key, by a hash of all of them. */
export interface RowKeys {
  outputs(side: SideName): Output[]
  /** One text for the key in the first cells of a row. */
  idOf(cells: Cell[]): string
  keyOf(id: string): Cell[]
  idOfKey(key: Cell[]): string
  compare(a: Cell[], b: Cell[]): number
  display(key: Cell[]): Key
}

export const cellsOf = (columns: ColumnPair[], side: SideName): Output[] =>
  columns.map((column) => ({ of: 'cell', field: column[side] }))

/** The cells from `start` on, with each JSON value in its one spelling. */
export function normalized(columns: ColumnPair[], cells: Cell[], start: number): Cell[] {
  return columns.map(({ source, isJson }, index) => {
    const cell = cells[start + index] ?? null
    return isJson && cell !== null ? settleJson(source.form, cell) : cell
  })
}

export function rowKeys({ key, columns }: Plan): RowKeys {
  const forms: Form[] = key.length > 0 ? key.map(({ source }) => source.form) : [{ kind: 'text' }]
  const common: Pick<RowKeys, 'outputs' | 'compare' | 'display'> = {
    outputs: (side) => cellsOf(key, side),
    compare: (a, b) => forms.reduce((order, form, at) => order || compareCells(form, a[at] ?? null, b[at] ?? null), 0),
    display: (cells) => forms.map((form, at) => displayCell(form, cells[at] ?? null)),
  }
  if (key.length > 1 || (key.length === 1 && forms[0]?.kind !== 'number')) {
    return { ...common, idOf: (cells) => joinItems(normalized(key, cells, 0)), keyOf: splitItems, idOfKey: joinItems }
  }
  // A number or a hash is its own id.
  const idOfKey = ([id]: Cell[]): string => id ?? ''
  const single: RowKeys = { ...common, idOf: idOfKey, keyOf: (id) => [id || null], idOfKey }
  if (key.length === 1) return single

  const json = columns.filter(({ isJson }) => isJson)
  const withJson = (cells: Cell[]): string => sha256(cells[0] + joinItems(normalized(json, cells, 1))).slice(0, 32)
  return {
    ...single,
    outputs: (side) => [
      { of: 'identity', fields: columns.filter(isExact).map((one) => one[side]) },
      ...cellsOf(json, side),
    ],
    idOf: json.length > 0 ? withJson : idOfKey,
  }
}

/** Groups items so that the keys of each group fit into one query. `keys` are the cells that a reader looks up. */
export function inLookups<T>(plan: Plan, all: T[], keyOf: (item: T) => Cell[]): { items: T[]; keys: Cell[][] }[] {
  const lookups: { items: T[]; keys: Cell[][] }[] = []
  let room = 0
  for (const item of all) {
    const key = keyOf(item).filter((_, index) => plan.key[index]?.isJson !== true)
    const length = key.join().length + 8 * (key.length || 1)
    if (length > room) {
      lookups.push({ items: [], keys: [] })
      room = LOOKUP_CHARACTERS
    }
    room -= length
    lookups.at(-1)?.items.push(item)
    lookups.at(-1)?.keys.push(key)
  }
  return lookups
}
