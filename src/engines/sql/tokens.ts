// Splits the SQL of a definition into words, so that names can be told from string literals and keywords.
import type { Term } from '../../model/schema-objects.js'

export interface Syntax {
  /** Comments, which mean nothing. */
  comment?: RegExp
  /** String literals, and whatever else is one piece of text. */
  text: RegExp
  quotedName: RegExp
  unquote(quoted: string): string
  /** The name that an unquoted word stands for, or nothing where it is a keyword. */
  bareName(word: string): string | undefined
}

export interface Token {
  term: Term
  /** As it was written, with the space before it. */
  written: string
  /** How many brackets are around it. */
  depth: number
}

const WORD = /[A-Za-z_\P{ASCII}][\w$\P{ASCII}]*/u
const NUMBER = /\d[\w.]*/

export function tokenizer(syntax: Syntax): (sql: string) => Token[] {
  const part = `(?:${syntax.quotedName.source}|${WORD.source})`
  const parts = new RegExp(`(${syntax.quotedName.source})|${WORD.source}|(?<=\\.)$`, 'gsu')
  const kinds = [
    `(?<comment>${syntax.comment?.source ?? '(?!)'})`,
    syntax.text.source,
    NUMBER.source,
    `(?<name>${part}(?:\\.${part})*\\.?)`,
    '::|\\S',
  ]
  const pattern = new RegExp(`\\s*(?:${kinds.join('|')})`, 'gsuy')

  function termOf(name: string): Term {
    const path = [...name.matchAll(parts)].map(([word, quoted]) =>
      quoted ? syntax.unquote(quoted) : (syntax.bareName(word) ?? { keyword: word }),
    )
    if (path.length === 1 && typeof path[0] !== 'string') return name
    return { path: path.map((one) => (typeof one === 'string' ? one : one.keyword)) }
  }

  return (sql) => {
    const tokens: Token[] = []
    let depth = 0
    for (const { 0: written, groups } of sql.matchAll(pattern)) {
      if (groups?.comment) continue
      const term = groups?.name ? termOf(groups.name) : written.trimStart()
      if (term === ')' || term === ']') depth--
      tokens.push({ term, written, depth })
      if (term === '(' || term === '[') depth++
    }
    return tokens
  }
}

export const termsOf = (tokens: Token[]): Term[] => tokens.map(({ term }) => term)

export const textOf = (tokens: Token[]): string =>
  tokens
    .map(({ written }) => written)
    .join('')
    .trim()

/** The place of the bracket that closes the one at `open`. */
export function closing(tokens: Token[], open: number): number {
  let place = open + 1
  while (place < tokens.length && tokens[place]?.depth !== tokens[open]?.depth) place++
  return place
}

/** Without brackets around the whole, which servers keep or drop as they please. */
export function unwrapped(tokens: Token[]): Token[] {
  const isWrapped = tokens[0]?.term === '(' && closing(tokens, 0) === tokens.length - 1
  return isWrapped ? unwrapped(tokens.slice(1, -1)) : tokens
}

/** Starts a new piece at each token that passes the test and is in no further brackets. */
export function splitBefore(tokens: Token[], startsPiece: (token: Token, place: number) => boolean): Token[][] {
  const pieces: Token[][] = []
  for (const [place, token] of tokens.entries()) {
    if (place === 0 || (token.depth === tokens[0]?.depth && startsPiece(token, place))) pieces.push([])
    pieces.at(-1)?.push(token)
  }
  return pieces
}

export const splitAtCommas = (tokens: Token[]): Token[][] =>
  splitBefore(tokens, ({ term }) => term === ',').map((piece, place) => piece.slice(place === 0 ? 0 : 1))
