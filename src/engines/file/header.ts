// The first record of a CSV or TSV file, and what it demands of the rest.
import { cellToText } from '../../model/canonical.js'
import { eachRecord, type FileRecord, faultAt, NOT_UTF8, type Syntax } from './records.js'

export interface Header extends Syntax {
  /** Empty for a column that has none, such as spreadsheets leave beside a table. */
  names: string[]
  /** The places of those columns. */
  unnamed: number[]
  /** ClickHouse quotes every name and every text, so that its bare `\N` can only be NULL. */
  quotesAllText: boolean
  /** Judged by the first records. */
  bytesInARecord: number
}

const SAMPLE_RECORDS = 200
const NAME_THE_COLUMNS = 'The first line must name the columns'

const isBlank = (record: FileRecord): boolean =>
  record.values.length === 1 && record.values[0]?.trim() === '' && !record.quoted[0]

/** Tells the rows from the header and from blank lines, and throws at a record that does not fit the header. */
export function isRow(record: FileRecord, header: Header): boolean {
  const { line, values } = record
  const { names } = header
  // With one column, a blank line is how a row of NULL is written.
  if (line === header.line || (names.length > 1 && isBlank(record))) return false
  if (values.length !== names.length) {
    throw faultAt(
      line,
      Math.min(values.length, names.length),
      `the row has ${values.length} ${values.length === 1 ? 'value' : 'values'} and the header has ${names.length}. ${NAME_THE_COLUMNS}, and a value that holds the delimiter needs quotes.`,
    )
  }
  for (const index of header.unnamed) {
    if (values[index]) throw faultAt(line, index, `the header has no name for this value. ${NAME_THE_COLUMNS}.`)
  }
  return true
}

function headerOf(record: FileRecord, syntax: Syntax): Header {
  const { line, values } = record
  const names = values.map((value, index) => {
    const name = cellToText(value)
    if (name === undefined) throw faultAt(line, index, NOT_UTF8)
    return name.trim()
  })
  const places = new Map<string, number>()
  for (const [index, name] of names.entries()) {
    const earlier = places.get(name)
    // The name is not quoted, since in a file that lacks a header it is a value.
    if (name !== '' && earlier !== undefined) {
      throw faultAt(line, index, `column ${earlier + 1} has the same name. ${NAME_THE_COLUMNS}, each differently.`)
    }
    places.set(name, index)
  }
  if (!names.some(Boolean)) throw faultAt(line, 0, `the header is empty. ${NAME_THE_COLUMNS}.`)
  const unnamed = names.flatMap((name, index) => (name === '' ? [index] : []))
  return { ...syntax, names, unnamed, quotesAllText: record.quoted[0] === true, bytesInARecord: 0 }
}

export async function readHeader(path: string, syntax: Syntax): Promise<Header> {
  let header: Header | undefined
  const sampled = { rows: 0, bytes: 0 }
  await eachRecord(path, syntax, (record) => {
    header ??= headerOf(record, syntax)
    // Checked this early, a first line that is no header is not taken for the names of columns.
    if (isRow(record, header)) {
      sampled.rows += 1
      sampled.bytes += record.values.join().length + 1
    }
    return sampled.rows === SAMPLE_RECORDS ? 'enough' : undefined
  })
  if (!header) throw new Error('line 1: the file is empty. Even with no rows, it needs a header.')
  return { ...header, bytesInARecord: sampled.bytes / sampled.rows || Infinity }
}
