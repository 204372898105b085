const QUOTED = /"((?:[^"]|"")+)"|`((?:[^`]|``)+)`/g
const TEMPLATE = '{table}'

export const isGlob = (pattern: string): boolean => /[*?]/.test(pattern.replace(QUOTED, ''))

/** The candidates that a name or glob means. Letter case counts only where it tells two names apart. */
export function matching<T>(pattern: string, candidates: T[], nameOf: (candidate: T) => string): T[] {
  const named = (name: string): T[] => candidates.filter((candidate) => nameOf(candidate) === name)
  const literal = named(pattern)
  if (literal.length > 0 && !isGlob(pattern)) return literal

  const name = pattern.replace(QUOTED, (_, double, back) => double?.replaceAll('""', '"') ?? back.replaceAll('``', '`'))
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
  const ourRest = [...ourSet].filter((name) => !theirSet.has(name))
  const theirRest = [...theirSet].filter((name) => !ourSet.has(name))
  for (const name of ourRest) {
    const isAlike = (other: string): boolean => other.toLowerCase() === name.toLowerCase()
    const [only, ...more] = theirRest.filter(isAlike)
    if (only !== undefined && more.length === 0 && ourRest.filter(isAlike).length === 1) pairs.set(name, only)
  }
  return pairs
}

/** Whether `target-table` is a name and not a template. */
export const isOneName = (template = TEMPLATE): boolean => !template.includes(TEMPLATE)

/** A template renames the table and keeps its schema, unless it names a schema itself. */
export function renamed(name: string, template = TEMPLATE, bare = name.slice(name.indexOf('.') + 1)): string {
  if (isOneName(template)) return template
  const schema = template.includes('.') ? '' : name.slice(0, name.length - bare.length)
  return schema + template.replaceAll(TEMPLATE, () => bare)
}
