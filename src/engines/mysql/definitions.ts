// Definitions as terms that stay the same through a dump and restore, and from one version to the next.
import type { Term } from '../../model/schema-objects.js'
import { closing, type Syntax, type Token, termsOf, tokenizer, unwrapped } from '../sql/tokens.js'

const QUOTING: Omit<Syntax, 'bareName'> = {
  text: /'(?:[^'\\]|\\.|'')*'|"(?:[^"\\]|\\.|"")*"/,
  quotedName: /`[^`]*(?:``[^`]*)*`/,
  unquote: (quoted) => quoted.slice(1, -1).replaceAll('``', '`'),
}

/** The server quotes every name that it prints. */
const printedTokens = tokenizer({ ...QUOTING, bareName: () => undefined })

/** A restore may strip comments. Those that start with `/*!` are code. */
const bodyTokens = tokenizer({
  ...QUOTING,
  comment: /(?:#|--(?=\s))[^\n]*|\/\*(?!M?!).*?\*\//,
  bareName: (word) => word,
})

const isString = (term?: Term): boolean => typeof term === 'string' && /^['"]/.test(term)

/** `from a, b, c` is printed as `a join b join c`, and restored as `((a join b) join c)`, which means the same. */
function withoutJoinBrackets(tokens: Token[]): Token[] {
  const needless = new Set<number>()
  for (const [place, { term, depth }] of tokens.entries()) {
    if (term !== '(' || !(tokens[place - 1]?.term === 'from' || needless.has(place - 1))) continue
    const end = closing(tokens, place)
    const words = termsOf(tokens.slice(place, end).filter((token) => token.depth === depth + 1))
    const isJoin = (words.includes('join') || words.includes('straight_join')) && !words.includes('select')
    if (isJoin) needless.add(place).add(end)
  }
  return tokens.filter((_, place) => !needless.has(place))
}

export function definitionTerms(sql: string): Term[] {
  return termsOf(withoutJoinBrackets(unwrapped(printedTokens(sql)))).flatMap((term, place, terms): Term[] => {
    if (typeof term !== 'string' || isString(term)) return [term]
    // A string is marked with the character set of the client that sent it, as in _latin1'a'.
    if (/^_(?!binary$)\w+$/.test(term) && isString(terms[place + 1])) return []
    return [term.toLowerCase().replace(/^utf8(?=_|$)/, 'utf8mb3')]
  })
}

export const bodyTerms = (body: string): Term[] => termsOf(bodyTokens(body))
