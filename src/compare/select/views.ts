// What a verdict has to say about views: those that a glob matches but are not compared, and those that differ alone.
import type { Options } from '../../config/options.js'
import type { TableResult } from '../../model/result.js'
import { SIDES, type Sides } from '../../model/sides.js'
import { type Listed, Listing, placeOf } from './listing.js'
import { isGlob } from './names.js'
import type { TablePair } from './selection.js'

/** Views are seldom copied to another engine or to a file, so there a glob does not insist on one. */
export function withoutUncopiedViews(
  pairs: TablePair[],
  { table: patterns = [] }: Options,
  engines: Sides<string | undefined>,
): TablePair[] {
  const lone = new Listing(
    pairs.flatMap(({ tables: { source, target } }) => {
      const [held, otherEngine] = source.length > 0 ? [source, engines.target] : [target, engines.source]
      const isLone = otherEngine !== undefined && (source.length === 0 || target.length === 0)
      return held.filter(({ table }) => isLone && table.isView && (table.fingerprint ?? table).engine !== otherEngine)
    }),
  )
  const named = lone.meant(patterns.filter((pattern) => !isGlob(pattern)))
  const uncopied = new Set(lone.tables.filter((view) => !named.has(view)))
  return pairs.filter(({ tables }) => ![...tables.source, ...tables.target].some((one) => uncopied.has(one)))
}

/** `selected` are the pairs before any were dropped, and `compared` those that are left. */
export function viewsLeftOut(
  { table: patterns = [], 'exclude-table': exclusions = [] }: Options,
  listed: Sides<Listed[]>,
  selected: TablePair[],
  compared: TablePair[],
): string[] {
  const kept = new Set(compared)
  const places = new Set(selected.flatMap(({ tables }) => [...tables.source, ...tables.target].map(placeOf)))
  const passedOver = SIDES.flatMap((side) => {
    const views = new Listing(listed[side].filter(({ table }) => table.isView))
    const excluded = views.meant(exclusions)
    return patterns
      .filter(isGlob)
      .flatMap((pattern) => [...views.select(pattern)])
      .filter(([, tables]) => tables.some((view) => !places.has(placeOf(view)) && !excluded.has(view)))
      .map(([name]) => name)
  })
  return [...new Set([...passedOver, ...selected.filter((pair) => !kept.has(pair)).map(({ name }) => name)])].sort()
}

/** Says why a view may differ where its definition and all tables agree. */
export function viewNotes(tables: TableResult[]): string[] {
  const differing = tables.filter(({ result }) => result !== 'match')
  const isPuzzling = ({ result, isView, schema, schemaObjects }: TableResult): boolean =>
    result === 'drift' && isView === true && schemaObjects !== undefined && schema.length === 0
  if (differing.length === 0 || differing.length === tables.length || !differing.every(isPuzzling)) return []
  return [
    'Only views differ, and their definitions agree. A view that aggregates without ORDER BY, calls now(), or is materialized and stale can differ over equal tables. For such a view, set check: schema under tables in the config file.',
  ]
}
