import { groupBy } from '../../model/groups.js'

const QUOTED = /"((?:[^"]|"")+)"|`((?:[^`]|``)+)`/g
const TEMPLATE = '{table}'

export const isGlob = (pattern: string): boolean => /[*?]/.test(pattern.replace(QUOTED, ''))

export const unquoted = (pattern: string): string =>
  pattern.replace(QUOTED, (_, double, back) => double?.replaceAll('""', '"') ?? back.replaceAll('``', '`'))

/** The candidates that a name or glob means. Letter case counts only where it tells two names apart. */
export function matching<T>(pattern: string, candidates: T[], nameOf: (candidate: T) => string): T[] {
  const named = (name: string): T[] => candidates.filter((candidate) => nameOf(candidate) === name)
  const literal = named(pattern)
  if (literal.length > 0 && !isGlob(pattern)) return literal

  const name = unquoted(pattern)
  if (isGlob(pattern)) {
    const source = name
      .replace(/[\\^$.+()[\]{}|]/g, '\\$&')
      .replace(/\*+/g, '.*')
      .replaceAll('?', '.')
    const glob = new RegExp(`^${source}$`, 'isu')
    const found = candidates.filter((candidate) => glob.test(nameOf(candidate)))
    if (literal.length === 0 || found.length <= literal.length) return literal.length > 0 ? literal : found
    throw new Error(`${pattern} is both a name and a glob that matches more. Quote the name, or write another glob.`)
  }
  const exact = named(name)
  if (exact.length > 0) return exact
  const alike = candidates.filter((candidate) => nameOf(candidate).toLowerCase() === name.toLowerCase())
  const spellings = [...new Set(alike.map(nameOf))]
  if (spellings.length > 1) throw new Error(`"${name}" could be "${spellings.join('" or "')}". Spell it exactly.`)
  return alike
}

export function globCovers(pattern: string, names: string[]): boolean {
  return isGlob(pattern) && matching(pattern, names, String).length === names.length
}

/** Which of `theirs` each of `ours` pairs with: the same name, else the only one left that differs in case alone. */
export function pairNames(ours: string[], theirs: string[]): Map<string, string> {
  const [ourSet, theirSet] = [new Set(ours), new Set(theirs)]
  const pairs = new Map(ours.filter((name) => theirSet.has(name)).map((name) => [name, name]))
  const byLowerCase = (names: Set<string>, taken: Set<string>): Map<string, string[]> =>
    groupBy(
      [...names].filter((name) => !taken.has(name)),
      (name) => name.toLowerCase(),
    )
  const theirRest = byLowerCase(theirSet, ourSet)
  for (const [lowerCase, alike] of byLowerCase(ourSet, theirSet)) {
    const theirAlike = theirRest.get(lowerCase) ?? []
    if (alike.length === 1 && theirAlike.length === 1) pairs.set(alike[0] as string, theirAlike[0] as string)
  }
  return pairs
}

/** Whether `target-table` is a name and not a template. */
export const isOneName = (template = TEMPLATE): boolean => !template.includes(TEMPLATE)

/** A template renames the table and keeps its schema, unless it names or places a schema itself. */
export function renamed(
  name: string,
  template: string | undefined,
  schema: string,
  bare = name.slice(name.indexOf('.') + 1),
): string {
  if (template === undefined) return name
  const prefix = name.slice(0, name.length - bare.length)
  const filled = template.replace(/\{(table|schema)\}/g, (_, part) =>
    part === 'table' ? bare : prefix.slice(0, -1) || schema,
  )
  return isOneName(template) || /\.|\{schema\}/.test(template) ? filled : prefix + filled
}
