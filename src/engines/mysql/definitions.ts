// Definitions as terms that stay the same through a dump and restore, and from one version to the next.
import type { Term } from '../../model/schema-objects.js'
import { type Syntax, termsOf, tokenizer, unwrapped } from '../sql/tokens.js'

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

export function definitionTerms(sql: string): Term[] {
  return termsOf(unwrapped(printedTokens(sql))).flatMap((term, place, terms): Term[] => {
    if (typeof term !== 'string' || isString(term)) return [term]
    // A string is marked with the character set of the client that sent it, as in _latin1'a'.
    if (/^_(?!binary$)\w+$/.test(term) && isString(terms[place + 1])) return []
    return [term.toLowerCase().replace(/^utf8(?=_|$)/, 'utf8mb3')]
  })
}

export const bodyTerms = (body: string): Term[] => termsOf(bodyTokens(body))
