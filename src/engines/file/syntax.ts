// Finds out how a CSV or TSV file is punctuated.
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { faultAt, NOT_UTF8, type Syntax } from './records.js'

const TOP_BYTES = 2 ** 16
/** A byte order mark, Excel's `sep=;`, and blank lines. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=([^\r\n])"?(?:\r\n?|\n))?[\r\n]*/i
const BACKSLASH_OR_OPENING_QUOTE = /\\.|[\t\r\n]"/gs
const KNOWN_ESCAPE = /\\[\\'0Nbfnrtv]/

type Sign = 'carriage return' | 'opening quote' | 'escape' | 'other backslash'

function delimiterOf(top: string, line: number): string {
  const [header = ''] = top.replace(/"[^"]*"/g, '').split(/[\r\n]/, 1)
  const found = [',', ';', '\t', '|'].filter((delimiter) => header.includes(delimiter))
  if (found.length <= 1) return found[0] ?? ','
  throw new Error(
    `line ${line}: the delimiter could be ${found.map((one) => JSON.stringify(one)).join(' or ')}. Quote the column names, or start the file with a line such as sep=${found[0]}`,
  )
}

/** The first of a sign may come late. Looking for them all takes a small share of the time that parsing does. */
async function signsIn(path: string, start: number, isTsv: boolean): Promise<Set<Sign>> {
  const signs = new Set<Sign>()
  let carried = '\n'
  for await (const chunk of createReadStream(path, { start, encoding: 'latin1' })) {
    if (chunk.includes('\r')) signs.add('carriage return')
    if (!isTsv) {
      if (chunk.includes('"')) signs.add('opening quote')
      continue
    }
    const text: string = carried + chunk
    carried = text.slice(-1)
    for (const { 0: sign, index } of text.matchAll(BACKSLASH_OR_OPENING_QUOTE)) {
      signs.add(sign[0] !== '\\' ? 'opening quote' : KNOWN_ESCAPE.test(sign) ? 'escape' : 'other backslash')
      if (index + sign.length === text.length) carried = ''
    }
  }
  return signs
}

export async function syntaxOf(path: string, isTsv: boolean): Promise<Syntax> {
  const top = (await buffer(createReadStream(path, { end: TOP_BYTES }))).toString('latin1')
  // Else the parser would stumble over UTF-16 first, with a message about quotes.
  if (top.slice(0, 4).includes('\0')) throw faultAt(1, 0, NOT_UTF8)
  const [preamble = '', declared] = PREAMBLE.exec(top) ?? []
  const line = preamble.split(/\r\n?|\n/).length
  const signs = await signsIn(path, preamble.length, isTsv)
  // Databases write TSV with backslashes, and spreadsheets with quotes.
  const hasEscapes = signs.has('escape') && !signs.has('other backslash')
  return {
    isTsv,
    offset: preamble.length,
    line,
    delimiter: declared ?? (isTsv ? '\t' : delimiterOf(top.slice(preamble.length), line)),
    lineBreaks: signs.has('carriage return') ? ['\r\n', '\n', '\r'] : ['\n'],
    protection: hasEscapes ? 'backslashes' : signs.has('opening quote') ? 'quotes' : 'none',
  }
}
