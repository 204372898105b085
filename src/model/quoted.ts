/**
 * The place after the quote that closes the one at `opening`, or -1. A backslash protects the next character.
 * A regular expression would run out of stack on millions of escapes.
 */
export function endOfQuoted(text: string, opening: number): number {
  const quote = text[opening]
  for (let at = opening + 1; at < text.length; at += text[at] === '\\' ? 2 : 1) {
    if (text[at] === quote) return at + 1
  }
  return -1
}
