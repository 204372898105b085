import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { gzipSync } from 'node:zlib'
import { beforeAll, describe, expect, test } from 'vitest'
import { LARGEST_RECORD_BYTES } from '../../../src/engines/file/records.js'
import { temporaryFolder } from '../../support/bundle.js'
import { compare, compareTable, errorOf, keysOf } from '../../support/compare.js'
import { createDatabase, type Database } from '../../support/databases.js'
import { fileOf } from './files.js'

const CLEAN = 'id,name,price,ok,day\n1,"é, ""x""",7.5,t,2024-02-01\n2,,0,f,\n3,"",,,2024-12-31\n'

let database: Database
beforeAll(async () => {
  database = await createDatabase(
    'postgres',
    'create table t (id int primary key, name text, price numeric(9, 2), ok boolean, day date)',
    `insert into t values (1, 'é, "x"', 7.5, true, '2024-02-01'), (2, null, 0, false, null), (3, '', null, null, '2024-12-31')`,
    `create table one as select 1 id, 1000 n, 0.5::real f, '\\x01'::bytea b, '{1}'::int[] list,
      '2024-07-01 12:00'::timestamp(0) wall, '2024-07-01 10:00+00'::timestamptz at`,
  )
})

test.for([
  ['clean', CLEAN],
  ['a byte order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR alone', CLEAN.replaceAll('\n', '\r')],
  ['mixed line breaks', CLEAN.replace('f,\n', 'f,\r\n')],
  ['no last line break', CLEAN.trimEnd()],
  ['blank lines', `\n${CLEAN.replaceAll('\n', '\n\n')}  \n`],
  ['semicolons and a decimal comma', CLEAN.replace(/,(?! )/g, ';').replace('7.5', '7,50')],
  ['a sep= line', `sep=|\n${CLEAN.replace(/,(?! )/g, '|')}`],
  ['tabs', CLEAN.replace(/,(?! )/g, '\t')],
  ['other letter case', CLEAN.replace('id,name', 'ID, Name').replace(',t,', ',TRUE,').replace(',f,', ',False,')],
  ['an empty last column', CLEAN.replaceAll('\n', ',\n')],
  [
    'other spellings',
    CLEAN.replace('1,', '+01.0,').replace(',0,', ', -.00 ,').replace('2024-02-01', '2024/02/01 0:00'),
  ],
  ['a title', `Orders\n${CLEAN}`],
  ['a title as wide as the table', `"Orders, 2024",,,,\nAs of today,,,,\n,,,,\n${CLEAN}`],
  ['a title above semicolons', `All orders\n${CLEAN.replace(/,(?! )/g, ';')}`],
  ['comments above the header', `# Orders\n# As of today\n${CLEAN}`],
  ['blank rows', `,,,,\n${CLEAN.replace('\n2', '\n,,,,\n2')},,,,\n`],
  ['a blank after every separator', CLEAN.replace(/,(?! )/g, ', ')],
  ['a blank after every separator but before quotes and empty cells', CLEAN.replace(/,(?![ ,"\n])/g, ', ')],
  ['\\N outside text', CLEAN.replace('f,\n', 'f,\\N\n')],
] as const)('reads a file with %s', async ([, text]) => {
  expect(await compareTable(fileOf(text), database)).toMatchObject({
    result: 'match',
    sourceRows: 3,
    keyOrigin: 'primary key',
  })
})

test('tells NULL from empty text, and rounds nothing to the column', async () => {
  const file = fileOf(CLEAN.replace('7.5', '7.501').replace('2,,', '2,"",').replace('3,"",', '3,,'))
  const { changedRows } = await compareTable(database, file, { 'show-values': true })
  expect(changedRows?.map(({ columns }) => columns)).toEqual([
    [{ name: 'price', values: { source: '7.5', target: '7.501' } }],
    [{ name: 'name', values: { source: null, target: '' } }],
    [{ name: 'name', values: { source: '', target: null } }],
  ])
})

test('counts a NULL key, a repeated row and a lost row', async () => {
  const file = fileOf(`${CLEAN.replace('2,,0,f,\n', ',,0,f,\n')}3,"",,,2024-12-31\n`)
  expect(keysOf(await compareTable(database, file))).toEqual({ missing: ['2'], extra: ['null'], changed: ['3'] })
})

test('compares two files as text, and takes several files as shards', async () => {
  expect(keysOf(await compareTable(fileOf(CLEAN), fileOf(CLEAN.replace('7.5', '7.50'))))).toEqual({ changed: ['1'] })
  const [header, ...rows] = CLEAN.trimEnd().split('\n')
  const shards = rows.map((row) => fileOf(`${header}\n${row}\n`)).join('\n')
  expect(await compareTable(shards, database)).toMatchObject({ result: 'match', sourceRows: 3 })
})

describe('refuses', () => {
  const filler = '9,,,,\n'.repeat(20_000)
  test.for([
    ['an ambiguous date', CLEAN.replace('2024-02-01', '01/02/2024'), /line 2, column "day": .* day or its month first/],
    ['an ambiguous comma', CLEAN.replace('7.5', '"1,234"'), /line 2, column "price": the value could hold thousands/],
    ['an exponent', CLEAN.replace('3,', '1.2E+15,'), /line 4, column "id": the value has an exponent/],
    ['an ambiguous \\N', CLEAN.replace('2,,', '2,\\N,'), /line 3, column "name": \\N could be NULL or text/],
    ['empty text for a number', CLEAN.replace(',0,', ',"",'), /line 3, column "price": the value is empty text/],
    [
      'a short row',
      `${CLEAN}${filler}4,"a\r\nb",,,\n5,a\n`,
      /line 20007, column 3: the row has 2 values and the header has 5/,
    ],
    ['lines above the header that could be rows', `id\n7\n${CLEAN}`, /line 3, column 2: .* must name the columns/],
    ['a repeated name', CLEAN.replace('price', 'name'), /line 1, column 3: column 2 has the same name/],
    ['a value with no name', CLEAN.replace('id,', ','), /line 2, column 1: the header has no name/],
    ['mixed delimiters', CLEAN.replace('id,', 'id;'), /line 1: the delimiter could be "," or ";"/],
    ['a stray quote', `${CLEAN}${filler}4,5" nail,,,\n`, /line 20005, column 2: a quote stands inside a value/],
    ['a file cut short', `${CLEAN}4,"cut`, /line 5, column 2: a quote is never closed/],
    [
      'an endless record',
      `${CLEAN}4,"${'x'.repeat(LARGEST_RECORD_BYTES + 9)}`,
      /line 5, column 2: .* longer than 16 MiB/,
    ],
    ['a line of commas', `${CLEAN}${','.repeat(2 ** 20)}`, /line 5, column 16385: .* more than 16,384 values/],
    ['a huge header', `${Array.from({ length: 100_000 }, (_, n) => `c${n}`)}\n`, /line 1, .* more than 16,384 values/],
    ['endless stray quotes', `${CLEAN}4,${'"a'.repeat(2 ** 20)}`, /line 5, column 2: a quote stands inside a value/],
    ['Latin-1', Buffer.from(CLEAN, 'latin1'), /line 2, column "name": the text is not UTF-8/],
    ['UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le'), /line 1, column 1: the text is not UTF-8/],
    ['an empty file', '', /the file is empty/],
  ] as const)('%s', async ([, content, message]) => {
    const file = fileOf(content)
    const error = errorOf(await compare(file, database))
    expect(error).toMatch(message)
    expect(error).toContain(`source: ${file}`)
  })

  test('a filter, and a comparison of a file with itself', async () => {
    const file = fileOf(CLEAN)
    expect(errorOf(await compare(file, database, { where: 'id > 1' }))).toMatch(/cannot be filtered/)
    expect(errorOf(await compare(file, file))).toMatch(/very same table/)
  })
})

test.for([
  ['n', '1.000', 'could hold thousands'],
  ['n', '9'.repeat(1001), 'longer than the 1000 characters'],
  ['n', '1000.5', 'is not an integer'],
  ['f', '0.50000001', 'drift'],
  ['f', '1e999', 'outside the range'],
  ['b', '01', 'is not bytes in hex'],
  ['list', '{1', 'is not written as the database prints integer[]'],
  ['list', '{1}{2}', 'is not written as'],
  ['list', '{{1}}', 'drift'],
  ['wall', '2024-07-01 12:00:00.4', 'drift'],
  ['wall', '2024-07-01T10:00Z', 'match'],
  ['at', '2024-07-01 12:00', 'match'],
  ['at', '2024-07-01 10:00:00+00', 'match'],
  ['at', '2024-07-01T04:30:00-0530', 'match'],
  ['at', '2024-07-01 10:00:00.0000001+00', 'drift'],
  ['at', '2024-10-27 02:30', 'show twice'],
  ['at', '2024-03-31 02:30', 'skip'],
  ['at', '2024-06-31 12:00', 'not a day of the calendar'],
] as const)('column %s, in Paris: %s gives "%s"', async ([column, text, outcome]) => {
  const options = { table: 'one', include: column, 'time-zone': 'Europe/Paris' }
  const report = await compare(fileOf(`id,${column}\n1,${text}\n`), database, options)
  expect(errorOf(report) ?? report.result).toContain(outcome)
})

test.for([
  ['a cell that does not suit its type', CLEAN.replace('7.5', 'secret')],
  ['a first row that repeats a value', '1,secret,secret,t,\n'],
])('no value is shown for %s', async ([, content]) => {
  const report = await compare(fileOf(content), database)
  expect(errorOf(report)).toMatch(/line \d, column /)
  expect(JSON.stringify(report)).not.toContain('secret')
})

describe('a backslash in a TSV file', () => {
  let paths: Database
  beforeAll(async () => {
    paths = await createDatabase(
      'postgres',
      String.raw`create table t (id, path, n) as values (1, 'C:\temp', null::int)`,
      String.raw`create table mangled (id, path, n) as values (1, E'C:\temp', null::int)`,
    )
  })
  const tsvOf = (...cells: string[]) => fileOf(`id\tpath\tn\tnote\n1\t${cells.join('\t')}\n`, 'tsv')

  test.for([
    ['t', ['C:\\temp', '', ''], 'line 2, column "path": the backslashes'],
    ['mangled', ['C:\\temp', '', ''], 'line 2, column "path": the backslashes'],
    ['t', ['C:\\temp', '', '"a"'], 'line 2, column 2: the backslashes'],
    ['t', ['', '', 'a\\tb'], 'line 2, column "path": the backslashes'],
    ['t', ['other', '', 'a\\tb'], 'drift'],
    ['t', ['C:\\temp', '', 'C:\\Users'], 'match'],
    ['t', ['C:\\temp', '', 'C:\\New'], 'match'],
    ['t', ['C:\\\\temp', '\\N', ''], 'match'],
    ['t', ['C:\\\\temp', '', '\\\\x00'], 'match'],
    ['mangled', ['C:\\temp', '\\N', ''], 'match'],
  ] as const)('against %s, %j gives "%s"', async ([table, cells, outcome]) => {
    const report = await compare(tsvOf(...cells), paths, { table, exclude: 'note' })
    expect(errorOf(report) ?? report.result).toContain(outcome)
  })
})

test.for([
  ['deep nesting', `${'{'.repeat(10_000)}1${'}'.repeat(10_000)}`, 'is not written as'],
  ['too many items', `"{${'1,'.repeat(1_000_000)}1}"`, 'more than 1,000,000 items'],
  ['a long run of blanks', `{1${' '.repeat(500_000)}1}`, 'is longer than'],
])('refuses an array with %s', async ([, text, cause]) => {
  const file = fileOf(`id,list\n1,${text}\n`)
  expect(errorOf(await compare(file, database, { table: 'one', include: 'list' }))).toContain(cause)
})

test('reads gzipped files, and refuses one that is cut short', async () => {
  const packed = gzipSync(`\ufeffOrders\n${CLEAN}`)
  expect(await compareTable(fileOf(packed, 'csv.gz'), database)).toMatchObject({ result: 'match', sourceRows: 3 })
  const tabs = fileOf(gzipSync(CLEAN.replace(/,(?! )/g, '\t')), 'TSV.GZ')
  expect(await compareTable(tabs, database)).toMatchObject({ result: 'match', sourceRows: 3 })
  expect(errorOf(await compare(fileOf(packed.subarray(0, -4), 'csv.gz'), database))).toMatch(/gz, unexpected end/)
})

test('keeps what could be data', async () => {
  const loose = await createDatabase(
    'postgres',
    'create table t (id int unique, name text)',
    `insert into t values (1, ' a'), (2, 'b')`,
    'create table named (id int, name text not null)',
    `create table tags (tag) as values ('a;b'), ('c;d')`,
  )
  expect((await compareTable(fileOf('id, name\n1, a\n2,b\n'), loose)).result).toBe('match')
  expect((await compareTable(fileOf('"id","name"\n1, a\n2,"b"\n'), loose)).result).toBe('match')
  expect(keysOf(await compareTable(fileOf('id,name\n1, a\n2,b\n,\n'), loose))).toEqual({ missing: ['null'] })
  expect(errorOf(await compare(fileOf('id,name\n,\n'), loose, { table: 'named' }))).toMatch(/every cell is empty/)
  expect(await compareTable(fileOf('tag\na;b\nc;d\n'), loose, { table: 'tags' })).toMatchObject({ sourceRows: 2 })
})

test("a file's cells reach a report only under show-values, even where it has no header", async () => {
  const target = await createDatabase('postgres', 'create table t (id int, n int)')
  const reportOn = async (text: string, options = {}) => {
    const path = join(temporaryFolder(), 't.csv')
    writeFileSync(path, text)
    return JSON.stringify(await compare(path, target, options))
  }
  expect(await reportOn('1,private\n2,other\n')).toMatch(/^(?!.*private).*must name the columns/)
  expect(await reportOn('id,n\n1,private\n')).not.toContain('private')
  expect(await reportOn('id,n\n1,private\n', { 'show-values': true })).toContain('private')
})

test('rows behind padding in a gzip file are not passed over', async () => {
  const file = fileOf(Buffer.concat([gzipSync(CLEAN), Buffer.alloc(512), gzipSync('4,,,,\n')]), 'csv.gz')
  expect(errorOf(await compare(file, database))).toContain('more bytes follow')
})
