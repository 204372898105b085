// Definitions as terms that stay the same through a dump and restore, and from one version to the next.
import { isReference, type Term } from '../../model/schema-objects.js'
import { closing, type Syntax, splitAtCommas, type Token, termsOf, tokenizer } from '../sql/tokens.js'

const NAMES: Pick<Syntax, 'quotedName' | 'unquote'> = {
  quotedName: /"[^"]*(?:""[^"]*)*"/,
  unquote: (quoted) => quoted.slice(1, -1).replaceAll('""', '"'),
}

/** The server prints keywords in capitals, and quotes every name that has one. */
const printedTokens = tokenizer({
  ...NAMES,
  text: /'[^']*(?:''[^']*)*'|with(?:out)? time zone/,
  bareName: (word) => (/[A-Z]/.test(word) ? undefined : word),
})

const bodyTokens = tokenizer({
  ...NAMES,
  comment: /--[^\n\r]*|\/\*(?:(?!\/\*).)*?\*\//,
  // Comments nest, which no pattern can follow, so from a nested one onward all is taken as it is.
  text: /[eE]'(?:[^'\\]|\\.|'')*'|'[^']*(?:''[^']*)*'|(?<tag>\$[^\s$]*\$).*?\k<tag>|\/\*.*/,
  bareName: (word) => word.replace(/[A-Z]/g, (capital) => capital.toLowerCase()),
})

const isWord = (term: Term | undefined, word: string): boolean => isReference(term) && term.path.join('.') === word

function withNamesResolved(tokens: Token[]): Token[] {
  return tokens.map((token, place) => {
    const { term } = token
    const [before, after, type] = [tokens[place - 1], tokens[place + 1], tokens[place + 2]]
    if (isReference(term)) {
      const isTypeOrFunction = term.path.length === 1 && (before?.term === '::' || after?.written === '(')
      return isTypeOrFunction ? { ...token, term: term.path.join() } : token
    }
    // A constant such as 'shop.orders'::regclass is no string, but a reference that follows its object.
    const isObject = term.startsWith("'") && after?.term === '::' && /^reg(class|config|type)$/.test(`${type?.written}`)
    if (!isObject) return token
    if (isWord(tokens[place - 2]?.term, 'nextval')) return { ...token, term: 'sequence' }
    const [name, ...rest] = printedTokens(term.slice(1, -1).replaceAll("''", "'"))
    return name && rest.length === 0 ? { ...token, term: name.term } : token
  })
}

/** The operator that joins the parts of a condition. The server puts each AND and OR in brackets of its own. */
const connective = (tokens: Token[]): Term | undefined =>
  tokens.find(({ term, depth }) => depth === tokens[0]?.depth && (term === 'AND' || term === 'OR'))?.term

/** `(ARRAY[a, b])::text[]`, as in a list of varchars, is restored as `ARRAY[(a)::text, (b)::text]`. */
function castElements(inside: Token[], after: Token[]): { terms: Term[]; used: number } | undefined {
  if (inside[0]?.term !== 'ARRAY' || closing(inside, 1) !== inside.length - 1) return undefined
  const castLength = after.findIndex(({ written }) => written === '[')
  const cast = after.slice(0, castLength)
  if (cast[0]?.term !== '::' || castLength < 0 || after[castLength + 1]?.term !== ']') return undefined
  if (cast.slice(1).some(({ term, depth }) => depth <= (cast[0] as Token).depth && /^(::|,|[A-Z]+)$/.test(`${term}`))) {
    return undefined
  }
  const elements = splitAtCommas(inside.slice(2, -1)).map((one) => ['(', ...asRestored(one), ')', ...termsOf(cast)])
  return { terms: ['ARRAY', '[', ...elements.flatMap((one) => [',', ...one]).slice(1), ']'], used: castLength + 2 }
}

/** As in `::character varying(10)[]`. */
const MOST_CAST_TOKENS = 10

/** Rewrites what a restore would rewrite. */
function asRestored(tokens: Token[]): Term[] {
  const joinedBy = connective(tokens)
  const pieces: Term[][] = []
  for (let place = 0; place < tokens.length; place++) {
    const { term } = tokens[place] as Token
    if (term !== '(') {
      pieces.push([term])
      continue
    }
    const end = closing(tokens, place)
    const inside = tokens.slice(place + 1, end)
    const array = castElements(inside, tokens.slice(end + 1, end + 1 + MOST_CAST_TOKENS))
    // BETWEEN is stored as an AND within an AND, and is restored as one.
    const isOperand = [tokens[place - 1], tokens[end + 1]].every((beside) => !beside || beside.term === joinedBy)
    const isMerged = joinedBy && isOperand && connective(inside) === joinedBy
    pieces.push(array?.terms ?? (isMerged ? asRestored(inside) : ['(', ...asRestored(inside), ')']))
    place = end + (array?.used ?? 0)
  }
  return pieces.flat()
}

/** The name by which a query's columns refer to the first thing that it selects from. */
function firstAlias(tokens: Token[]): string | undefined {
  const outer = tokens.filter(({ depth }) => depth === 0)
  const from = outer.findIndex(({ term }) => term === 'FROM')
  let alias: string | undefined
  for (const { term } of from < 0 ? [] : outer.slice(from + 1)) {
    if (isReference(term)) alias = term.path.at(-1)
    else if (/^(,|;|TABLESAMPLE|WHERE|GROUP|HAVING|WINDOW|ORDER|LIMIT|OFFSET|FOR|UNION|INTERSECT|EXCEPT)$/.test(term))
      break
  }
  return alias
}

export const definitionTerms = (sql: string): Term[] => asRestored(withNamesResolved(printedTokens(sql)))

/** From the method onward, which leaves out the names of the index and its table. */
export function indexTerms(sql: string): Term[] {
  const terms = definitionTerms(sql)
  return [...(terms[1] === 'UNIQUE' ? ['UNIQUE'] : []), ...terms.slice(terms.indexOf('USING'))]
}

/** The columns that a foreign key refers to are those of another table, and are named with it. */
export function foreignKeyTerms(sql: string): Term[] {
  const terms = definitionTerms(sql)
  const start = terms.indexOf('REFERENCES') + 1
  const [table, end] = [terms[start], terms.indexOf(')', start)]
  return terms.map((term, place) =>
    place > start && place < end && isReference(term) && isReference(table)
      ? { path: [...table.path, ...term.path] }
      : term,
  )
}

/** Without the names of the trigger, its table and its function. */
export function triggerTerms(sql: string): Term[] {
  const terms = definitionTerms(sql)
  const names = ['TRIGGER', 'ON', 'FUNCTION'].map((keyword) => terms.indexOf(keyword) + 1)
  return terms.filter((_, place) => !names.includes(place))
}

/** In other languages, such as Python, layout may carry meaning. */
export const bodyTerms = (body: string, language: string): Term[] =>
  language === 'plpgsql' ? termsOf(bodyTokens(body)) : [body]

/** The catalog's names for types that are printed otherwise, and the name of a column that has none. */
const IMPLIED_NAMES = /^(int[248]|float[48]|bool|varchar|bpchar|varbit|time(stamp)?(tz)?|\?column\?)$/

/** A constant without a name is printed with its type, and a restore then names it after that: `'a'::text AS text`. */
function withoutImpliedNames(tokens: Token[]): Token[] {
  const isImpliedAt = (place: number): boolean => {
    const alias = tokens[place + 1]?.term
    if (tokens[place]?.term !== 'AS' || !isReference(alias)) return false
    const before = termsOf(tokens.slice(Math.max(0, place - MOST_CAST_TOKENS), place))
    const cast = before.lastIndexOf('::')
    const [type, name] = [before[cast + 1], alias.path.join('.')]
    const isConstant = /^('|NULL$)/.test(`${before[cast - 1]}`) && !before.slice(cast).includes(',')
    return isConstant && (IMPLIED_NAMES.test(name) || (isReference(type) && type.path.at(-1) === name))
  }
  return tokens.filter((_, place) => !isImpliedAt(place) && !isImpliedAt(place - 1))
}

/** Before version 16, a view of one table names that table in front of each column. */
export function viewTerms(sql: string): Term[] {
  const tokens = withoutImpliedNames(printedTokens(sql))
  const alias = firstAlias(tokens)
  const unqualified = tokens.map((token) => {
    const path = isReference(token.term) ? token.term.path : []
    return path.length === 2 && path[0] === alias ? { ...token, term: { path: path.slice(1) } } : token
  })
  return asRestored(withNamesResolved(unqualified))
}
