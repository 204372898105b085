// Reads CREATE statements, since no system table has constraints or the TTL of a column.
import { hiddenObject, isReference, type ObjectSort, type SchemaObject, type Term } from '../../model/schema-objects.js'
import type { Table } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import {
  closing,
  splitAtCommas,
  splitBefore,
  type Token,
  termsOf,
  textOf,
  tokenizer,
  unwrapped,
} from '../sql/tokens.js'
import { dialect, qualified } from './dialect.js'

const unquote = (quoted: string): string => quoted.slice(1, -1).replace(/\\([\\'`])/g, '$1')

const tokenize = tokenizer({
  text: /'(?:[^'\\]|\\.)*'|(?:PARTITION|ORDER|SAMPLE) BY\b|PRIMARY KEY\b|\w+(?=\()/,
  quotedName: /`(?:[^`\\]|\\.)*`/,
  unquote,
  // A name in capitals looks like a keyword, so only the words that start a clause are taken for one.
  bareName: (word) => (KEYWORDS.has(word) ? undefined : word),
})

/** Each word that starts a clause, with the sort of object that it defines, if that is compared. */
type Clauses = Record<string, ObjectSort | undefined>

const COLUMN_CLAUSES: Clauses = {
  DEFAULT: 'default',
  EPHEMERAL: 'default',
  MATERIALIZED: 'generated column',
  ALIAS: 'generated column',
  TTL: 'ttl',
  CODEC: undefined,
  STATISTICS: undefined,
  COMMENT: undefined,
  SETTINGS: undefined,
}
const TABLE_CLAUSES: Clauses = {
  ENGINE: 'engine',
  'PARTITION BY': 'partition key',
  'PRIMARY KEY': 'primary key',
  'ORDER BY': 'sorting key',
  'SAMPLE BY': 'sampling key',
  TTL: 'ttl',
  COMMENT: undefined,
  SETTINGS: undefined,
  DEFINER: undefined,
}
const ELEMENTS: Clauses = { INDEX: 'index', CONSTRAINT: 'check', PROJECTION: 'projection' }
const KEYWORDS = new Set([...Object.keys({ ...COLUMN_CLAUSES, ...TABLE_CLAUSES, ...ELEMENTS }), 'AS'])

/** The place of the argument that names a database. All but Merge name a table in the next one. */
const DATABASE_ARGUMENT: Record<string, number> = { Distributed: 1, Buffer: 0, Merge: 0 }

const isString = (term?: Term): term is string => typeof term === 'string' && term.startsWith("'")
const wordOf = (token?: Token): string => token?.written.trim() ?? ''

function engineTerms([, name, ...list]: Token[]): Term[] {
  const engine = wordOf(name)
  const parameters = splitAtCommas(list.slice(1, -1)).map(termsOf)
  // Each replicated table needs a path in Keeper of its own.
  if (/^(Replicated|Shared)/.test(engine) && isString(parameters[0]?.[0])) parameters.splice(0, 2)
  const place = DATABASE_ARGUMENT[engine] ?? parameters.length
  const names = parameters.slice(place, place + (engine === 'Merge' ? 1 : 2)).flat()
  if (names.length > 0 && names.every(isString)) {
    const [database = '', table = ''] = names.map(unquote)
    parameters.splice(place, names.length, [{ path: [database, table] }])
  }
  return [engine, ...parameters.flatMap((terms) => [',', ...terms])]
}

function clauseObjects(
  tokens: Token[],
  clauses: Clauses,
  owner: Pick<SchemaObject, 'name' | 'column'>,
): SchemaObject[] {
  return splitBefore(tokens, (token) => Object.hasOwn(clauses, wordOf(token))).flatMap((clause) => {
    const [keyword, rest] = [wordOf(clause[0]), clause.slice(1)]
    if (!Object.hasOwn(clauses, keyword) || !clauses[keyword]) return []
    const terms = keyword === 'ENGINE' ? engineTerms(rest) : [keyword, ...termsOf(unwrapped(rest))]
    return [{ sort: clauses[keyword], ...owner, shown: textOf(clause), terms }]
  })
}

/** A column, an index, a constraint or a projection. */
function elementObjects(tokens: Token[]): SchemaObject[] {
  const [first, second] = termsOf(tokens)
  if (isReference(first)) {
    const column = first.path.join('.')
    return clauseObjects(tokens, COLUMN_CLAUSES, { name: column, column })
  }
  const name = isReference(second) ? second.path.join('.') : `${second}`
  return [{ sort: ELEMENTS[`${first}`] ?? 'check', name, shown: textOf(tokens), terms: termsOf(tokens.slice(2)) }]
}

/** A dictionary names its source in strings, as in `DB 'shop' TABLE 'orders'`. */
function dictionaryTerms(tokens: Token[]): Term[] {
  return tokens.map(({ term }, place) => {
    const key = wordOf(tokens[place - 1])
    if (!isString(term) || !['DB', 'TABLE'].includes(key)) return term
    return { path: key === 'DB' ? [unquote(term), ''] : [unquote(term)] }
  })
}

/** A primary key that repeats the sorting key is what a table has anyway. */
function withoutImpliedKey(objects: SchemaObject[]): SchemaObject[] {
  const keyOf = (sort: ObjectSort): string => JSON.stringify(objects.find((one) => one.sort === sort)?.terms.slice(1))
  return objects.filter(({ sort }) => sort !== 'primary key' || keyOf('primary key') !== keyOf('sorting key'))
}

function objectsOf({ name }: Table, statement: string): SchemaObject[] {
  const all = tokenize(statement)
  const named = all.findIndex(({ term }) => isReference(term) && term.path.length === 2)
  const [kind, tokens] = [textOf(all.slice(1, named)), all.slice(named + 1)]
  const isOuter = (token: Token, word: string): boolean => token.depth === 0 && token.term === word
  const comment = tokens.findLastIndex((token, place) => isOuter(token, 'COMMENT') && isString(tokens[place + 1]?.term))
  if (comment >= 0) tokens.splice(comment, 2)
  if (kind === 'DICTIONARY') return [{ sort: 'engine', name, shown: textOf(tokens), terms: dictionaryTerms(tokens) }]

  const as = tokens.findIndex((token) => isOuter(token, 'AS'))
  const query = as < 0 ? [] : tokens.splice(as)
  const open = tokens.findIndex((token) => isOuter(token, '('))
  const close = open < 0 ? -1 : closing(tokens, open)
  // Before its columns, a materialized view says when it is refreshed and where it writes.
  const view = [...tokens.slice(0, Math.max(open, 0)), ...query]
  const definition = { name, shown: `${kind} ${textOf(view)}`, terms: [kind, ...termsOf(view)] }
  return [
    ...splitAtCommas(tokens.slice(open + 1, Math.max(close, 0))).flatMap(elementObjects),
    ...withoutImpliedKey(clauseObjects(tokens.slice(close + 1), TABLE_CLAUSES, { name })),
    ...(query.length > 0 ? [{ sort: kind === 'TABLE' ? 'engine' : 'view', ...definition } as const] : []),
  ]
}

export async function schemaObjects(query: Query, tables: Table[]): Promise<SchemaObject[][]> {
  if (tables.length === 0) return []
  const list = (values: string[]): string => [...new Set(values)].map(dialect.text).join()
  const rows = await query<[string, string, string]>(`
    select database, name, create_table_query from system.tables
    where database in (${list(tables.map(({ schema }) => schema))}) and name in (${list(tables.map(({ name }) => name))})`)
  const statements = new Map(rows.map(([schema, name, statement]) => [JSON.stringify([schema, name]), statement]))
  return tables.map((table) => {
    const statement = statements.get(JSON.stringify([table.schema, table.name]))
    if (statement) return objectsOf(table, statement)
    const fault = `its definition is hidden. The account needs GRANT SHOW COLUMNS ON ${qualified(table)}.`
    return [hiddenObject('engine', table.name, fault)]
  })
}
