// Finds out how a CSV or TSV file is punctuated.
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { eachRecord, faultAt, NOT_UTF8, type Syntax } from './records.js'

const TOP_BYTES = 2 ** 16
/** A byte order mark, Excel's `sep=;`, and blank lines. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=([^\r\n])"?(?:\r\n?|\n))?[\r\n]*/i
/** NULL, or PostgreSQL's bytes. Only a database that escapes writes such a cell. */
const ESCAPED_CELL = /^\\(?:N|\\x[\da-f]*)$/
const ESCAPED_CHARACTERS = new Set("\\'0bfnrtv")

export const UNSETTLED =
  'the backslashes in this file could be escapes, as databases write them, or plain text, as in C:\\temp. Save it as CSV. A file with escapes may instead show them by a cell of \\N, in any column.'

function delimiterOf(top: string, line: number): string {
  const [header = ''] = top.replace(/"[^"]*"/g, '').split(/[\r\n]/, 1)
  const found = [',', ';', '\t', '|'].filter((delimiter) => header.includes(delimiter))
  if (found.length <= 1) return found[0] ?? ','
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

export async function syntaxOf(path: string, isTsv: boolean): Promise<Syntax> {
  const top = (await buffer(createReadStream(path, { end: TOP_BYTES }))).toString('latin1')
  // Else the parser would stumble over UTF-16 first, with a message about quotes.
  if (top.slice(0, 4).includes('\0')) throw faultAt(1, 0, NOT_UTF8)
  const [preamble = '', declared] = PREAMBLE.exec(top) ?? []
  const line = preamble.split(/\r\n?|\n/).length
  const delimiter = declared ?? (isTsv ? '\t' : delimiterOf(top.slice(preamble.length), line))
  const syntax: Syntax = { isTsv, offset: preamble.length, line, delimiter, protection: 'quotes' }
  return isTsv ? { ...syntax, protection: await protectionOfTsv(path, syntax) } : syntax
}
