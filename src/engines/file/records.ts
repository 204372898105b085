// Cuts a CSV or TSV file into records. Text is read as Latin-1, so that each value is its bytes, as a Cell is.
import { createReadStream, statSync } from 'node:fs'
import { pipeline, type Readable } from 'node:stream'
import { createGunzip } from 'node:zlib'
import Papa, { type ParseStepResult } from 'papaparse'

/** Without a limit, one unclosed quote would take the rest of the file into memory. */
export const LARGEST_RECORD_BYTES = 16 * 2 ** 20
/** As many as a spreadsheet has. */
const MOST_COLUMNS = 16_384

export interface Syntax {
  isTsv: boolean
  /** Where the header starts, past a byte order mark, a `sep=` line and a title. */
  offset: number
  line: number
  /** One character, and a blank if the file has one after each. */
  delimiter: string
  /** What protects a delimiter or a line break inside a value. `unsettled` is either of the two before it. */
  protection: 'quotes' | 'backslashes' | 'none' | 'unsettled'
}

export interface FileRecord {
  /** The line on which it starts. */
  line: number
  values: string[]
  /** For each value, whether it stands in quotes. Empty where none does. */
  quoted: readonly boolean[]
}

/** Reads a file's rows to the end, or until `onRecord` has had enough. */
export type Records = (onRecord: (record: FileRecord) => 'enough' | undefined) => Promise<void>

export const NOT_UTF8 = 'the text is not UTF-8. Save the file as UTF-8.'
const STRAY_QUOTE = 'a quote stands inside a value. Put the value in quotes, and double the quotes in it.'
const UNCLOSED_QUOTE = 'a quote is never closed. Check whether the file was cut short.'
const TOO_LONG = `the record is longer than ${LARGEST_RECORD_BYTES / 2 ** 20} MiB. Check for a quote that is never closed.`
const TOO_WIDE = `the record has more than ${MOST_COLUMNS.toLocaleString('en-US')} values, which is the limit. Check its line breaks.`
const NONE_QUOTED: readonly boolean[] = []

export const faultAt = (line: number, column: string | number, cause: string): Error =>
  new Error(`line ${line}, column ${typeof column === 'string' ? `"${column}"` : column + 1}: ${cause}`)

export const isGzipped = (path: string): boolean => /\.gz$/i.test(path)

/** The file's bytes from `offset` on, unpacked, with one character for each. */
export async function* chunksOf(path: string, offset = 0): AsyncGenerator<string> {
  const stored = createReadStream(path)
  // A failure also ends the loop below, so the callback has nothing to do.
  const unpacked = isGzipped(path) ? pipeline(stored, createGunzip(), () => undefined) : undefined
  const bytes: Readable = unpacked ?? stored
  let toSkip = offset
  for await (const chunk of bytes) {
    yield chunk.toString('latin1', toSkip)
    toSkip = Math.max(toSkip - chunk.length, 0)
  }
  // gunzip stops in silence at a zero byte after its data, though more rows may follow.
  if (unpacked && unpacked.bytesWritten < statSync(path).size)
    throw new Error('more bytes follow its gzip data. Unpack it, and compare that.')
}

function occurrences(text: string, character: string): number {
  let count = 0
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1
  return count
}

/** The parser neither tells which values had quotes nor minds a stray one, so its values are laid over their text. */
function quotesOf(values: string[], raw: string, delimiter: string, line: number): boolean[] {
  let at = 0
  return values.map((value, index) => {
    const isQuoted = raw[at] === '"'
    const quotes = occurrences(value, '"')
    const end = at + value.length + (isQuoted ? quotes + 2 : 0)
    const next = index === values.length - 1 ? '\n' : delimiter
    const isSound = isQuoted ? raw[end - 1] === '"' && raw.startsWith(next, end) : quotes === 0
    if (!isSound) throw faultAt(line, index, STRAY_QUOTE)
    at = end + next.length
    return isQuoted
  })
}

/** The parser knows one kind of line break. A CR at the very end stays, since its LF may be in the next chunk. */
function withLineFeeds(text: string, hasQuotes: boolean): string {
  if (!text.includes('\r')) return text
  if (!hasQuotes) return text.replace(/\r\n|\r(?!$)/g, '\n')
  return text.replace(/"[^"]*"?|\r\n|\r(?!$)/g, (found) => (found[0] === '"' ? found : '\n'))
}

/** Where a blank follows each delimiter, an empty or quoted cell may still lack it. */
function withBlanks(text: string, delimiter: string): string {
  if (delimiter.length === 1) return text
  const mark = `[${delimiter[0]}]`
  const quotedOrUnpadded = new RegExp(`"[^"]*"?|${mark}(?=${mark}|["\\n])`, 'g')
  return text.replace(quotedOrUnpadded, (found) => (found[0] === '"' ? found : delimiter))
}

/** Reads to the end, or until `onRecord` has had enough. A blank line is a record of one empty value. */
export async function eachRecord(
  path: string,
  syntax: Syntax,
  onRecord: (record: FileRecord) => 'enough' | undefined,
): Promise<void> {
  const { delimiter } = syntax
  let { line } = syntax
  let isEnough = false

  /** Hands on the whole records that `written` starts with, and returns the rest. */
  function parse(written: string, isLast: boolean): string {
    const hasQuotes = syntax.protection === 'quotes' && written.includes('"')
    const text = withBlanks(withLineFeeds(written, hasQuotes), delimiter)
    let start = 0
    const step = ({ data: values, errors, meta: { cursor } }: ParseStepResult<string[]>): void => {
      if (isEnough || cursor === start) return
      if (values.length > MOST_COLUMNS) throw faultAt(line, MOST_COLUMNS, TOO_WIDE)
      if (cursor - start > LARGEST_RECORD_BYTES) throw faultAt(line, values.length - 1, TOO_LONG)
      const isCut = !isLast && cursor === text.length
      // The end of a chunk can make one closing quote look stray, but not two.
      if (errors[isCut ? 1 : 0]?.code === 'InvalidQuotes') {
        throw faultAt(
          line,
          Math.max(
            values.findIndex((value) => value.includes('"')),
            0,
          ),
          STRAY_QUOTE,
        )
      }
      if (isCut) return
      if (errors.length > 0) throw faultAt(line, values.length - 1, UNCLOSED_QUOTE)
      const raw = hasQuotes ? text.slice(start, cursor) : ''
      const quoted = raw.includes('"') ? quotesOf(values, raw, delimiter, line) : NONE_QUOTED
      isEnough = onRecord({ line, values, quoted }) === 'enough'
      line += quoted === NONE_QUOTED ? 1 : occurrences(raw, '\n')
      start = cursor
    }
    // Its fast mode takes quotes for plain text.
    Papa.parse(text, { delimiter, newline: '\n', fastMode: syntax.protection !== 'quotes', step })
    return text.slice(start)
  }

  let pending = ''
  let parseAt = 0
  for await (const chunk of chunksOf(path, syntax.offset)) {
    pending += chunk
    if (pending.length < parseAt) continue
    pending = parse(pending, false)
    if (isEnough) return
    // A long record is parsed anew with each try, so the tries are spaced ever wider.
    parseAt = Math.min(2 * pending.length, LARGEST_RECORD_BYTES)
  }
  if (pending) parse(pending.endsWith('\n') ? pending : `${pending}\n`, true)
}
