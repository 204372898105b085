import type { KeyOrigin } from '../../model/result.js'
import { SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import { type ColumnMatch, columnsNamed, noSuchColumn } from './columns.js'

interface ChosenKey {
  columns: ColumnMatch[]
  origin: KeyOrigin
}

/** `usable` are the columns that both sides have and that are not excluded. */
export function chooseKey(
  tables: Sides<Table>,
  all: ColumnMatch[],
  usable: ColumnMatch[],
  given?: string[],
): ChosenKey {
  const on = (side: SideName, names: string[]): (ColumnMatch | undefined)[] =>
    names.map((name) => usable.find((column) => column[side]?.name === name))

  const stored = SIDES.find((side) => tables[side].fingerprint)
  if (stored) {
    const names = tables[stored].fingerprint?.key ?? []
    const columns = on(stored, names).filter((column) => column !== undefined)
    if (given && givenKey(given, all, usable).some((column, index) => column !== columns[index])) {
      throw new Error(`the fingerprint was saved with another key (${names.join(', ') || 'none'}). Leave key out.`)
    }
    return { columns, origin: names.length > 0 ? 'fingerprint' : 'none' }
  }
  if (given) return { columns: givenKey(given, all, usable), origin: 'option' }

  const notNull = (side: SideName, names: string[]): boolean =>
    on(side, names).every((one) => (one?.[side]?.expression?.stored ?? one?.[side])?.nullable === false)
  const candidates: [KeyOrigin, (ColumnMatch | undefined)[][]][] = [
    ['primary key', SIDES.map((side) => on(side, tables[side].primaryKey))],
    [
      'unique index',
      SIDES.flatMap((side) =>
        tables[side].uniqueKeys.filter((names) => notNull(side, names)).map((names) => on(side, names)),
      ),
    ],
    [
      'id column',
      [[usable.find(({ name }) => name === 'id')], [usable.find(({ name }) => name.toUpperCase() === 'ID')]],
    ],
    ['sorting key', SIDES.map((side) => on(side, tables[side].sortingKey))],
  ]
  for (const [origin, keys] of candidates) {
    const columns = keys.find((key) => key.length > 0 && !key.includes(undefined))
    if (columns) return { columns: columns as ColumnMatch[], origin }
  }
  return { columns: [], origin: 'none' }
}

function givenKey(names: string[], all: ColumnMatch[], usable: ColumnMatch[]): ColumnMatch[] {
  const columns = names.flatMap((name) => {
    const found = columnsNamed(name, all)
    if (found.length === 0) throw noSuchColumn('key', name, all)
    return found
  })
  const unusable = columns.find((column) => !usable.includes(column))
  if (!unusable) return [...new Set(columns)]
  const lacking = SIDES.find((side) => !unusable[side])
  const reason = lacking ? `the ${lacking} lacks it. Pair it with column-map` : 'it is excluded. Take it out of exclude'
  throw new Error(`"${unusable.name}" cannot be in the key, because ${reason}, or choose another key.`)
}
