import { joinItems, splitItems } from '../../model/canonical.js'
import { settleJson } from '../../model/json.js'
import { sha256 } from '../../model/portable.js'
import type { Output } from '../../model/reader.js'
import type { SideName } from '../../model/sides.js'
import type { Cell, Form } from '../../model/values.js'
import { type ColumnPair, isExact, type Plan } from '../plan/plan.js'

/** How rows are told apart: by their key's cells or, with no key, by a hash of all of them. */
export interface RowKeys {
  forms: Form[]
  outputs(side: SideName): Output[]
  /** One text for the key in the first cells of a row. */
  idOf(cells: Cell[]): string
  keyOf(id: string): Cell[]
}

export const cellsOf = (columns: ColumnPair[], side: SideName): Output[] =>
  columns.map((column) => ({ of: 'cell', field: column[side] }))

export function settled(columns: ColumnPair[], cells: Cell[], start: number): Cell[] {
  return columns.map(({ source, isJson }, index) => {
    const cell = cells[start + index] ?? null
    return isJson && cell !== null ? settleJson(source.form, cell) : cell
  })
}

export function rowKeys({ key, columns }: Plan): RowKeys {
  if (key.length > 0) {
    const forms = key.map(({ source }) => source.form)
    const outputs = (side: SideName): Output[] => cellsOf(key, side)
    // The usual key is spared the joining.
    if (key.length === 1 && forms[0]?.kind === 'number')
      return { forms, outputs, idOf: ([id]) => id ?? '', keyOf: (id) => [id || null] }
    return { forms, outputs, idOf: (cells) => joinItems(settled(key, cells, 0)), keyOf: splitItems }
  }
  const json = columns.filter(({ isJson }) => isJson)
  return {
    forms: [{ kind: 'text' }],
    outputs: (side) => [
      { of: 'identity', fields: columns.filter(isExact).map((column) => column[side]) },
      ...cellsOf(json, side),
    ],
    idOf: (cells) =>
      json.length === 0 ? (cells[0] as string) : sha256(cells[0] + joinItems(settled(json, cells, 1))).slice(0, 32),
    keyOf: (id) => [id],
  }
}
