// What the top of a CSV or TSV file says about the rest.
import { createReadStream } from 'node:fs'
import { buffer } from 'node:stream/consumers'
import { cellToText } from '../../model/canonical.js'
import { eachRecord, type FileRecord, faultAt, type Syntax } from './records.js'

export interface Header extends Syntax {
  /** Empty for a column that has none, such as spreadsheets leave beside a table. */
  names: string[]
  /** ClickHouse quotes every name and every text, so that its bare `\N` can only be NULL. */
  isQuoted: boolean
  /** Judged by the first records. */
  bytesInARecord: number
}

export const NOT_UTF8 = 'the text is not UTF-8. Save the file as UTF-8.'

const SAMPLE_BYTES = 2 ** 16
const SAMPLE_RECORDS = 200
/** A byte order mark, Excel's `sep=;`, and blank lines. */
const PREAMBLE = /^(?:\xef\xbb\xbf)?(?:"?sep=([^\r\n])"?(?:\r\n?|\n))?[\r\n]*/i
const BACKSLASH_OR_OPENING_QUOTE = /\\.|[\t\r\n]"/gs
const KNOWN_ESCAPE = /\\[\\'0Nbfnrtv]/

export const isBlank = ({ values, raw }: FileRecord): boolean =>
  values.length === 1 && raw[0] !== '"' && values[0]?.trim() === ''

export function checkWidth({ line, values }: FileRecord, names: string[]): void {
  if (values.length === names.length) return
  throw faultAt(
    line,
    Math.min(values.length, names.length),
    `the row has ${values.length} ${values.length === 1 ? 'value' : 'values'} and the header has ${names.length}. The first line must name the columns, and a value that holds the delimiter needs quotes.`,
  )
}

function delimiterOf(top: string, line: number): string {
  const [header = ''] = top.replace(/"[^"]*"/g, '').split(/[\r\n]/, 1)
  const found = [',', ';', '\t', '|'].filter((delimiter) => header.includes(delimiter))
  if (found.length <= 1) return found[0] ?? ','
  throw new Error(
    `line ${line}: the delimiter could be ${found.map((one) => JSON.stringify(one)).join(' or ')}. Quote the column names, or start the file with a line such as sep=${found[0]}`,
  )
}

/** Databases write TSV with backslashes and spreadsheets with quotes, and the first sign of either may come late. */
async function protectionOfTsv(path: string, start: number, signal: AbortSignal): Promise<Syntax['protection']> {
  const seen = { escape: false, otherBackslash: false, openingQuote: false }
  let carried = '\n'
  for await (const chunk of createReadStream(path, { start, encoding: 'latin1', signal })) {
    const text: string = carried + chunk
    carried = text.slice(-1)
    for (const { 0: sign, index } of text.matchAll(BACKSLASH_OR_OPENING_QUOTE)) {
      seen[sign[0] !== '\\' ? 'openingQuote' : KNOWN_ESCAPE.test(sign) ? 'escape' : 'otherBackslash'] = true
      if (index + sign.length === text.length) carried = ''
    }
  }
  if (seen.escape && !seen.otherBackslash) return 'backslashes'
  return seen.openingQuote ? 'quotes' : 'none'
}

function namesOf({ line, values }: FileRecord): string[] {
  const names = values.map((value, index) => {
    const name = cellToText(value)
    if (name === undefined || name.includes('\0')) throw faultAt(line, index, NOT_UTF8)
    return name.trim()
  })
  const repeated = names.findIndex((name, index) => name !== '' && names.indexOf(name) < index)
  if (repeated >= 0) throw faultAt(line, repeated, `the header names "${names[repeated]}" twice. Rename one of them.`)
  if (!names.some(Boolean)) throw faultAt(line, 0, 'the header is empty. The first line must name the columns.')
  return names
}

export async function readHeader(path: string, isTsv: boolean, signal: AbortSignal): Promise<Header> {
  const top = (await buffer(createReadStream(path, { end: SAMPLE_BYTES }))).toString('latin1')
  const [preamble = '', declared] = PREAMBLE.exec(top) ?? []
  const line = preamble.split(/\r\n?|\n/).length
  // Else the parser would stumble over UTF-16 first, with a message about quotes.
  if (top.slice(0, 4).includes('\0')) throw faultAt(1, 0, NOT_UTF8)
  const syntax: Syntax = {
    offset: preamble.length,
    line,
    delimiter: declared ?? (isTsv ? '\t' : delimiterOf(top.slice(preamble.length), line)),
    protection: isTsv ? await protectionOfTsv(path, preamble.length, signal) : 'quotes',
  }

  let header: Header | undefined
  const sampled = { records: 0, bytes: 0 }
  const enough = new AbortController()
  await eachRecord(path, syntax, AbortSignal.any([signal, enough.signal]), (record) => {
    header ??= { ...syntax, names: namesOf(record), isQuoted: record.raw[0] === '"', bytesInARecord: 0 }
    // Checked this early, a title above the header is not taken for the name of a column.
    if (!isBlank(record)) checkWidth(record, header.names)
    sampled.records += 1
    sampled.bytes += record.raw.length
    if (sampled.records === SAMPLE_RECORDS) enough.abort()
  }).catch((error) => {
    if (!enough.signal.aborted) throw error
  })
  if (!header) throw new Error('line 1: the file is empty. Even with no rows, it needs a header.')
  return { ...header, bytesInARecord: sampled.bytes / sampled.records }
}
