/** Controls, blanks other than the space, and whatever else leaves no ink or reorders its neighbours. */
export const INVISIBLE = /(?! )[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu

const SHORT_ESCAPES: Record<string, string> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' }

/** The character as JSON would escape it. */
export function escaped(character: string): string {
  const units = character.split('').map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
  return SHORT_ESCAPES[character] ?? units.join('')
}

/** The text on one line, with every invisible character spelt out. */
export function visible(text: string): string {
  return text.replace(INVISIBLE, escaped)
}

/** A message on one line. */
export function unwrapped(text: string): string {
  return text.replace(/\r?\n\s*/g, ' ')
}

export function clipped(text: string, most: number): string {
  if (text.length <= most) return text
  return `${text.slice(0, most - 1).replace(/[\ud800-\udbff]$/, '')}…`
}

export function quoted(text: string): string {
  return `"${visible(text.replace(/["\\]/g, '\\$&'))}"`
}

/** A value, in quotes wherever it could be taken for another: NULL, empty text, blanks and invisible characters. */
export function literal(value: string | null): string {
  if (value === null) return 'NULL'
  const isAmbiguous = /^$|^null$|^[ "]| $| {2}/i.test(value) || visible(value) !== value
  return isAmbiguous ? quoted(value) : value
}

/** The Actions runner obeys `##[command]` anywhere in a log line, and `::command::` after leading blanks. */
export function withoutCommands(text: string): string {
  return text.replaceAll('##[', '##\\[').replace(/^(\s*)::/gm, '$1\\::')
}
