import type { Options } from '../../config/options.js'
import { didYouMean } from '../../model/errors.js'
import type { Field } from '../../model/reader.js'
import { SIDES, type Sides } from '../../model/sides.js'
import type { Column, Table } from '../../model/table.js'
import type { ValueType } from '../../model/values.js'
import { matching, pairNames } from '../select/names.js'
import { pairForms } from './forms.js'

/** A column and its counterpart, under the source's name. One of the two may be absent. */
export type ColumnMatch = { name: string } & Partial<Sides<Column>>

/** How a column is read when it meets no other. A file's is text. */
export function ownField(column: Column): Field {
  const type: ValueType = column.type.kind === 'untyped' ? { ...column.type, kind: 'text' } : column.type
  const { source: form } = pairForms(type, type, { isOneEngine: true, hasTolerance: false })
  return { column: { ...column, type }, form, raw: true }
}

export function matchColumns({ source, target }: Sides<Table>, options: Options): ColumnMatch[] {
  const named = (name: string, table: Table): Column | undefined => matching(name, table.columns, (one) => one.name)[0]
  const mapped = new Map<Column, Column>()
  for (const [from, to] of options['column-map'] ?? []) {
    const [ours, theirs] = [named(from, source), named(to, target)]
    if (!ours || !theirs) continue
    if (mapped.has(ours) || [...mapped.values()].includes(theirs))
      throw new Error(`column-map uses a column of ${from}=${to} twice.`)
    mapped.set(ours, theirs)
  }
  const taken = new Set(mapped.values())
  const free = new Map(target.columns.filter((column) => !taken.has(column)).map((column) => [column.name, column]))
  const unmapped = source.columns.filter((column) => !mapped.has(column)).map(({ name }) => name)
  const paired = pairNames(unmapped, [...free.keys()])

  const matches: ColumnMatch[] = source.columns.map((column) => ({
    name: column.name,
    source: column,
    target: mapped.get(column) ?? (paired.has(column.name) ? free.get(paired.get(column.name) as string) : undefined),
  }))
  const used = new Set(matches.map((match) => match.target))
  // What passes for such a file's header is a row of values, which a report must not show as the names of columns.
  if (
    [source, target].some(({ columns }) => columns[0]?.type.kind === 'untyped') &&
    matches.every((one) => !one.target)
  ) {
    throw new Error(
      "no column of the file is named like one of the other side's. Its first line must name the columns; or use column-map.",
    )
  }
  return [...matches, ...target.columns.filter((one) => !used.has(one)).map((one) => ({ name: one.name, target: one }))]
}

/** MySQL's own key for a table that has none is compared only where the other side has a copy of it, or `key` asks. */
export function madeUpKeys(columns: ColumnMatch[], key: string[] = []): ColumnMatch[] {
  const named = key.flatMap((name) => columnsNamed(name, columns))
  return columns.filter(
    (column) => SIDES.every((side) => column[side]?.isAdded ?? !column[side]) && !named.includes(column),
  )
}

/** The columns that a name or glob means, by the source's names or else by the target's. */
export function columnsNamed(pattern: string, columns: ColumnMatch[]): ColumnMatch[] {
  const [bySource = [], byTarget = []] = SIDES.map((side) =>
    matching(
      pattern,
      columns.filter((column) => column[side]),
      (column) => column[side]?.name as string,
    ),
  )
  return [...new Set([...bySource, ...byTarget.filter((column) => bySource.length === 0 || !column.source)])]
}

export function noSuchColumn(option: string, name: string, columns: ColumnMatch[]): Error {
  const known = columns.map((column) => column.name)
  return new Error(`No column matches "${name}" in ${option}.${didYouMean(name, known)}`)
}
