// Cuts a CSV or TSV file into records. Text is read as Latin-1, so that each value is its bytes, as a Cell is.
import { createReadStream } from 'node:fs'
import { pipeline } from 'node:stream/promises'
import { CsvError, Parser } from 'csv-parse'

/** Without a limit, one unclosed quote would take the rest of the file into memory. */
export const LARGEST_RECORD_BYTES = 16 * 2 ** 20

export interface Syntax {
  isTsv: boolean
  /** Where the header starts, past a byte order mark and a `sep=` line. */
  offset: number
  line: number
  delimiter: string
  lineBreaks: string[]
  /** What protects a delimiter or a line break inside a value. */
  protection: 'quotes' | 'backslashes' | 'none'
}

export interface FileRecord {
  /** The line on which it starts. */
  line: number
  values: string[]
  /** As the file spells it. Empty in a file that quotes nothing. */
  raw: string
}

export const NOT_UTF8 = 'the text is not UTF-8. Save the file as UTF-8.'
const QUOTE_IN_A_VALUE = 'a quote stands inside a value. Put the value in quotes, and double the quotes in it.'
const FAULTS: Record<string, string> = {
  CSV_QUOTE_NOT_CLOSED: 'a quote is never closed. Check whether the file was cut short.',
  CSV_MAX_RECORD_SIZE: `the record is longer than ${LARGEST_RECORD_BYTES / 2 ** 20} MiB. Check for a quote that is never closed.`,
  CSV_INVALID_CLOSING_QUOTE: QUOTE_IN_A_VALUE,
  INVALID_OPENING_QUOTE: QUOTE_IN_A_VALUE,
}

export const faultAt = (line: number, column: string | number, cause: string): Error =>
  new Error(`line ${line}, column ${typeof column === 'string' ? `"${column}"` : column + 1}: ${cause}`)

function occurrences(text: string, character: string): number {
  let count = 0
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count += 1
  return count
}

/** The parser tells this only through its `cast` option, which makes it eight times slower. */
export function isQuoted({ values, raw }: FileRecord, index: number): boolean {
  let at = 0
  for (let before = 0; before < index; before += 1) {
    const value = values[before] as string
    at += value.length + 1 + (raw[at] === '"' ? 2 + occurrences(value, '"') : 0)
  }
  return raw[at] === '"'
}

/** Hands on each record at once. A stream would drop those that it still buffers when the next one is at fault. */
class EagerParser extends Parser {
  onRecord: (values: string[], raw: string) => void = () => undefined

  override push(parsed: string[] | { record: string[]; raw: string } | null): boolean {
    if (parsed === null) return super.push(null)
    if (this.destroyed) return false
    try {
      if (Array.isArray(parsed)) this.onRecord(parsed, '')
      else this.onRecord(parsed.record, parsed.raw)
    } catch (error) {
      this.destroy(error as Error)
    }
    return true
  }
}

/** Reads to the end, or until `signal` is aborted. A blank line is a record of one empty value. */
export async function eachRecord(
  path: string,
  syntax: Syntax,
  signal: AbortSignal,
  onRecord: (record: FileRecord) => void,
): Promise<void> {
  const hasQuotes = syntax.protection === 'quotes'
  const parser = new EagerParser({
    encoding: 'latin1',
    delimiter: syntax.delimiter,
    record_delimiter: syntax.lineBreaks,
    quote: hasQuotes ? '"' : false,
    max_record_size: LARGEST_RECORD_BYTES,
    relax_column_count: true,
    raw: hasQuotes,
  })
  let { line } = syntax
  parser.onRecord = (values, raw) => {
    onRecord({ line, values, raw })
    // The parser's own count takes a CRLF inside quotes for two lines.
    line += 1 + (raw.includes('"') ? occurrences(raw.slice(0, -1), '\n') : 0)
  }
  try {
    await pipeline(createReadStream(path, { start: syntax.offset }), parser.resume(), { signal })
  } catch (error) {
    // The parser's messages quote values, which may be an excluded column's.
    throw error instanceof CsvError ? faultAt(line, Number(error.index), FAULTS[error.code] ?? error.code) : error
  }
}
