// Finds out how a CSV or TSV file is punctuated.
import { chunksOf, eachRecord, faultAt, NOT_UTF8, type Syntax } from './records.js'

const TOP_BYTES = 2 ** 16
/** A byte order mark, Excel's `sep=;`, and blank lines. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=([^\r\n])"?(?:\r\n?|\n))?[\r\n]*/i
const LINE = /(?:"[^"]*"|[^\r\n])*(?:\r\n?|\n)?/g
const DELIMITERS = [',', ';', '\t', '|']
const MOST_TITLE_LINES = 10
/** NULL, or PostgreSQL's bytes. Only a database that escapes writes such a cell. */
const ESCAPED_CELL = /^\\(?:N|\\x[\da-f]*)$/
const ESCAPED_CHARACTERS = new Set("\\'0bfnrtv")

export const UNSETTLED =
  'the backslashes in this file could be escapes, as databases write them, or plain text, as in C:\\temp. Save it as CSV. A file with escapes may instead show them by a cell of \\N, in any column.'

const withoutQuoted = (line: string): string => line.replace(/"[^"]*"/g, 'x')
const delimitersIn = (line: string, candidates: string[]): string[] =>
  candidates.filter((delimiter) => withoutQuoted(line).includes(delimiter))

function filledCells(line: string, candidates: string[]): string[] {
  const masked = line.replace(/"([^"]*)"/g, (_, inside) => inside.replace(/\W/g, '_'))
  const cells = candidates.reduce((parts, delimiter) => parts.flatMap((part) => part.split(delimiter)), [masked])
  return cells.map((cell) => cell.trim()).filter(Boolean)
}

/** How many lines stand above the header. The doubt is always whether they are the start of a file of one column. */
function titleLines(lines: string[], candidates: string[]): number {
  const cells = lines.map((line) => filledCells(line, candidates))
  const count = cells.findIndex(({ length }) => length > 1)
  if (count <= 0 || cells[count]?.some((cell) => /^[+-]?\d/.test(cell))) return 0
  // A first line is never a row. Further ones could be, unless a blank line or a `#` sets them off.
  const isSetOff = cells[count - 1]?.length === 0 || lines.slice(0, count).every((line) => line.startsWith('#'))
  if (count > 1 && !isSetOff) return 0
  const [ofTitle, ofHeader, ofRow] = [0, count, count + 1].map((at) => delimitersIn(lines[at] ?? '', candidates)[0])
  if (ofHeader === (ofTitle ?? candidates[0])) return count
  // One column of values such as `a;b` is a sound file too, so the first line must not look like a column's name.
  return !ofTitle && ofRow === ofHeader && (isSetOff || /\S \S/.test(lines[0] as string)) ? count : 0
}

function delimiterOf(header: string, candidates: string[], line: number): string {
  const found = delimitersIn(header, candidates)
  if (found.length <= 1) return found[0] ?? (candidates[0] as string)
  throw new Error(
    `line ${line}: the delimiter could be ${found.map((one) => JSON.stringify(one)).join(' or ')}. Quote the column names, or start the file with a line such as sep=${found[0]}`,
  )
}

function hasOnlyEscapes(value: string): boolean {
  for (let at = value.indexOf('\\'); at >= 0; at = value.indexOf('\\', at + 2)) {
    if (!ESCAPED_CHARACTERS.has(value.charAt(at + 1))) return false
  }
  return true
}

/** Databases write TSV with backslashes, and spreadsheets with quotes. The cell that tells which may come last. */
async function protectionOfTsv(path: string, syntax: Syntax): Promise<Syntax['protection']> {
  const seen = { quote: false, escapedCell: false, plainBackslash: false }
  let doubt: Error | undefined
  await eachRecord(path, { ...syntax, protection: 'none' }, ({ line, values }) => {
    for (const [index, value] of values.entries()) {
      if (value.startsWith('"')) seen.quote = true
      if (!value.includes('\\')) continue
      if (ESCAPED_CELL.test(value)) seen.escapedCell = true
      else if (hasOnlyEscapes(value)) doubt ??= faultAt(line, index, UNSETTLED)
      else seen.plainBackslash = true
    }
  })
  if (seen.escapedCell && !seen.plainBackslash) return 'backslashes'
  if (!doubt || seen.plainBackslash) return seen.quote ? 'quotes' : 'none'
  // With quotes, even the ends of cells are in doubt. Without, only some cells are, which may not be compared.
  if (seen.quote) throw doubt
  return 'unsettled'
}

/** Whether a blank follows every delimiter, in the header and in all rows. If not, blanks belong to the values. */
async function isPadded(path: string, syntax: Syntax, header: string): Promise<boolean> {
  const { delimiter } = syntax
  if (delimiter === '\t' || !DELIMITERS.includes(delimiter) || !withoutQuoted(header).includes(`${delimiter} `))
    return false
  let hasUnpadded = false
  await eachRecord(path, { ...syntax, delimiter: `${delimiter} ` }, ({ values, quoted }) => {
    hasUnpadded = values.some((value, index) => !quoted[index] && value.includes(delimiter))
    return hasUnpadded ? 'enough' : undefined
  }).catch(() => {
    // A quoted value with no blank after its delimiter ends up here. Any other fault is met again with the rows.
    hasUnpadded = true
  })
  return !hasUnpadded
}

async function topOf(path: string): Promise<string> {
  let top = ''
  for await (const chunk of chunksOf(path)) {
    top += chunk
    if (top.length >= TOP_BYTES) break
  }
  return top
}

export async function syntaxOf(path: string, isTsv: boolean): Promise<Syntax> {
  const top = await topOf(path)
  // Else the parser would stumble over UTF-16 first, with a message about quotes.
  if (top.slice(0, 4).includes('\0')) throw faultAt(1, 0, NOT_UTF8)
  const [preamble = '', declared] = PREAMBLE.exec(top) ?? []
  const candidates = declared ? [declared] : isTsv ? ['\t'] : DELIMITERS
  const lines =
    top
      .slice(preamble.length)
      .match(LINE)
      ?.slice(0, MOST_TITLE_LINES + 2) ?? []
  const headerAt = titleLines(lines, candidates)
  const skipped = preamble + lines.slice(0, headerAt).join('')
  const line = skipped.split(/\r\n?|\n/).length
  const header = lines[headerAt] ?? ''
  const delimiter = delimiterOf(header, candidates, line)
  const syntax: Syntax = { isTsv, offset: skipped.length, line, delimiter, protection: 'quotes' }
  if (isTsv) return { ...syntax, protection: await protectionOfTsv(path, syntax) }
  return (await isPadded(path, syntax, header)) ? { ...syntax, delimiter: `${delimiter} ` } : syntax
}
