// The options that name columns, and which table each name is meant for.
import type { Options } from '../../config/options.js'
import { groupBy } from '../../model/groups.js'
import { SIDES } from '../../model/sides.js'
import { isGlob, matching, unquoted } from '../select/names.js'
import type { TablePair } from '../select/selection.js'
import { type ColumnMatch, columnsNamed, matchColumns, noSuchColumn } from './columns.js'
import { shapesOf } from './plan.js'

/** What a name in an option means in one table: a column's name or glob, or nothing where it is another table's. */
export type Scope = (name: string, pair: TablePair) => string | undefined

const DOT_OR_QUOTED = /"[^"]*"|`[^`]*`|\./g

function tableNames({ name, targetName, tables }: TablePair): string[] {
  const stored = SIDES.flatMap((side) => tables[side].map(({ table }) => table))
  return [
    name,
    targetName,
    ...stored.flatMap((table) => [`${table.schema}.${table.name}`, ...(table.inDefaultSchema ? [table.name] : [])]),
  ]
}

const dotsIn = (name: string): number[] =>
  [...name.matchAll(DOT_OR_QUOTED)].filter(([found]) => found === '.').map(({ index }) => index)

/** The column in `table.column`, if that table is this one. A table's name may hold dots too. */
function columnIn(name: string, pair: TablePair): string | undefined {
  const isThisTable = (table: string): boolean =>
    tableNames(pair).some((one) => matching(table, [one], String).length > 0)
  const dot = dotsIn(name).findLast((index) => isThisTable(name.slice(0, index)))
  return dot === undefined ? undefined : name.slice(dot + 1)
}

export function scopeOf(pairs: TablePair[]): Scope {
  const stored = pairs.flatMap(({ tables }) => SIDES.flatMap((side) => tables[side]))
  const dotted = [...new Set(stored.flatMap(({ table }) => table.columns.map(({ name }) => name)))].filter((name) =>
    name.includes('.'),
  )
  const owners = new Map<string, TablePair[]>()
  const byLowerCase = groupBy(
    pairs.flatMap((pair) => tableNames(pair).map((table) => ({ table, pair }))),
    ({ table }) => table.toLowerCase(),
  )
  const candidatesFor = (table: string): TablePair[] =>
    isGlob(table)
      ? pairs
      : [table, unquoted(table)].flatMap((one) => byLowerCase.get(one.toLowerCase()) ?? []).map(({ pair }) => pair)

  function ownersOf(name: string): TablePair[] {
    // A column whose own name holds the dot comes first.
    if (!name.includes('.') || matching(name, dotted, String).length > 0) return []
    const candidates = new Set(dotsIn(name).flatMap((dot) => candidatesFor(name.slice(0, dot))))
    const alike = [...candidates].filter((pair) => columnIn(name, pair) !== undefined)
    // Letter case counts where it tells two tables apart.
    const exact = alike.filter((pair) => tableNames(pair).some((table) => name.startsWith(`${table}.`)))
    return exact.length > 0 ? exact : alike
  }

  return (name, pair) => {
    const found = owners.get(name) ?? ownersOf(name)
    owners.set(name, found)
    if (found.length === 0) return name
    return found.some((one) => one.name === pair.name) ? columnIn(name, pair) : undefined
  }
}

/** The pair's options without the names of other tables' columns, and with its own as bare names. */
export function scopedOptions(pair: TablePair, scope: Scope): Options {
  const { options } = pair
  const orNone = <T>(items?: T[]): T[] | undefined => (items?.length ? items : undefined)
  const names = (given?: string[]): string[] | undefined => orNone(given?.flatMap((name) => scope(name, pair) ?? []))

  /** What is given for this table's column replaces what is given for that column in every table. */
  function entries<T>(given: [string, T][] = [], isRival = (_a: T, _b: T): boolean => true): [string, T][] | undefined {
    const shared = given.filter(([name]) => scope(name, pair) === name)
    const own = given.flatMap(([name, value]): [string, T][] => {
      const column = scope(name, pair)
      return column === undefined || column === name ? [] : [[column, value]]
    })
    const kept = shared.filter(([name, value]) => !own.some(([one, other]) => one === name && isRival(value, other)))
    return orNone([...kept, ...own])
  }

  return {
    ...options,
    key: names(options.key),
    include: names(options.include),
    exclude: names(options.exclude),
    'group-by': options['group-by'] && scope(options['group-by'], pair),
    tolerance: entries(options.tolerance, (a, b) => a.measure === b.measure),
    'column-map': entries(options['column-map'])?.flatMap(([from, to]): [string, string][] => {
      const column = scope(to, pair)
      return column === undefined ? [] : [[from, column]]
    }),
    'source-expr': entries(options['source-expr']),
    'target-expr': entries(options['target-expr']),
  }
}

/** A table on one side only is paired with itself. */
export function columnsOf(pair: TablePair): ColumnMatch[] {
  const { source, target } = shapesOf(pair)
  return matchColumns({ source: source ?? target, target: target ?? source }, pair.options)
}

const NAMING_OPTIONS: Record<string, (options: Options) => string[] | undefined> = {
  // A bare name that a table lacks is that table's own error.
  key: (options) => options.key?.filter((name) => name.includes('.')),
  include: (options) => options.include,
  exclude: (options) => options.exclude,
  tolerance: (options) => options.tolerance?.map(([name]) => name),
  'column-map': (options) => options['column-map']?.flat(),
  'group-by': (options) => (options['group-by'] ? [options['group-by']] : []),
  'source-expr': (options) => options['source-expr']?.map(([name]) => name),
  'target-expr': (options) => options['target-expr']?.map(([name]) => name),
}

/**
 * A name that means nothing in any of its tables is a slip, and would change what is compared without notice.
 * `given` has each pair's options as the user wrote them.
 */
export function checkColumnNames(pairs: TablePair[], given: Options[], scope: Scope): void {
  const tables = pairs.map((pair, index) => ({ pair, columns: columnsOf(pair), options: given[index] as Options }))
  const all = tables.flatMap(({ columns }) => columns)
  for (const [option, namesIn] of Object.entries(NAMING_OPTIONS)) {
    const uses = tables.flatMap((table) => (namesIn(table.options) ?? []).map((name) => ({ name, table })))
    for (const [name, same] of groupBy(uses, (use) => use.name)) {
      const isFound = same.some(({ table: { pair, columns } }) => {
        const column = scope(name, pair)
        return column !== undefined && columnsNamed(column, columns).length > 0
      })
      if (!isFound) throw noSuchColumn(option, name, all)
    }
  }
}
