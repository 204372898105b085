// The order in which to change the rows of a table that has a foreign key to itself.
import { cellToText, joinItems, splitItems } from '../../model/canonical.js'
import type { Field } from '../../model/reader.js'
import type { Reference } from '../../model/repair.js'
import type { Cell } from '../../model/values.js'

/** The columns of one foreign key. */
export type Link = Pick<Reference, 'from' | 'columns'>

/** The values by which others can point at a row, and those at which it points. */
export interface Ties {
  names: string[]
  parents: string[]
}

/** `cells` are those of `fields`. A foreign key with a NULL, or with a column outside `fields`, ties nothing. */
export function tiesOf(links: Link[], fields: Field[], cells: Cell[]): Ties {
  const values = (end: keyof Link): string[] =>
    links.flatMap((link, place) => {
      const items = link[end].map((name) => cells[fields.findIndex(({ column }) => column.name === name)] ?? null)
      return items.includes(null) ? [] : [joinItems([String(place), ...items])]
    })
  return { names: values('columns'), parents: values('from') }
}

/** Under many collations, a row may point at its parent in another case or without its accents. */
function loosely(name: string): string {
  const fold = (item: Cell): string =>
    (cellToText(item ?? '') ?? `${item}`).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().trimEnd()
  return JSON.stringify(splitItems(name).map(fold))
}

/** Rows that form a cycle come in any order, which only a deferred foreign key allows. */
export function parentsFirst<Row extends Ties>(rows: Row[]): Row[] {
  const named = new Map(rows.flatMap((row) => row.names.map((name) => [name, row])))
  const looselyNamed = new Map([...named].map(([name, row]) => [loosely(name), row]))
  const ordered: Row[] = []
  const seen = new Set<Row>()
  // A stack of our own, since a chain of rows can be deeper than the call stack.
  const stack = rows.map((row) => ({ row, isReady: false })).reverse()
  for (let top = stack.pop(); top; top = stack.pop()) {
    const { row, isReady } = top
    if (isReady) ordered.push(row)
    if (seen.has(row)) continue
    seen.add(row)
    stack.push({ row, isReady: true })
    for (const name of row.parents) {
      const parent = named.get(name) ?? looselyNamed.get(loosely(name))
      if (parent) stack.push({ row: parent, isReady: false })
    }
  }
  return ordered
}
