import { expect, test } from 'vitest'
import { loadConfig, optionsFor } from '../../src/config/config.js'
import { fromFile, REQUIRED } from './samples.js'

test("inputs beat the file, a table's own options beat both, and exclude lists add up", async () => {
  const file =
    'where: file\nkey: id\nexclude: [a]\nmax-listed: 5\ntables:\n  t:\n    where: own\n    exclude: c\n  u:\n'
  const { options, tables, mistakes } = await fromFile(file, {
    where: 'input',
    exclude: 'b',
    'max-listed': '',
    table: '',
  })
  expect(mistakes).toEqual([])
  expect(options).toMatchObject({ where: 'input', key: ['id'], 'max-listed': 5, table: ['t', 'u'], concurrency: 4 })
  expect(optionsFor(options, [tables[0][1]])).toMatchObject({ where: 'own', exclude: ['a', 'b', 'c'] })
})

test.each([
  ['exlude: a', 'rowgate.yml: unknown key "exlude". Did you mean "exclude"?'],
  ['tables:\n  t:\n    keys: a', 'rowgate.yml, tables.t: unknown key "keys". Did you mean "key"?'],
  ['tables:\n  t:\n    concurrency: 2', 'concurrency cannot be set here'],
  ['tables: [a, b]', 'tables must be a map'],
])('%j is a mistake', async (file, message) => {
  expect((await fromFile(file)).mistakes[0]).toContain(message)
})

test.each([
  'source-password: [hunter2hunter2',
  'source-password: [hunter2]',
  'source-password:hunter2: x',
  'source-password: *hunter2',
  'concurrency: mysql://a:hunter2@b',
  'table: [orders, mysql://a:hunter2@b]',
  'target-table: jdbc:mysql://b?password=hunter2',
])('the mistake in %j does not show the password', async (file) => {
  const { mistakes } = await fromFile(file)
  expect(mistakes).toHaveLength(1)
  expect(mistakes[0]).not.toContain('hunter2')
})

test.each([
  [{ source: ' ' }, 'source is empty'],
  [{ 'config-file': 'mysql://a:hunter2@b' }, "config-file holds a database's URL"],
  [{ 'repair-sql': 'r.sql', recheck: '1s' }, 'cannot go with recheck'],
])('%j is a mistake', async (given, message) => {
  expect((await loadConfig({ ...REQUIRED, ...given }, {})).mistakes[0]).toContain(message)
})

test.each([
  [{ source: 'a.csv\n\n' }, 'source has an empty entry'],
  [{ source: '\na.csv\n' }, 'source has an empty entry'],
  [{ target: 'a.csv\r\n \r\nb.csv' }, 'target has an empty entry'],
  [{ table: 'a,' }, 'table has an empty entry'],
  [{ include: 'a,,b' }, 'include has an empty entry'],
  [{ target: '', 'save-fingerprint': 'f.json' }, 'target is empty'],
  [{ 'target-table': '' }, 'target-table is empty'],
  [{ 'source-schema': '' }, 'source-schema is empty'],
  [{ 'config-file': '' }, 'config-file is empty'],
])('what an unset variable leaves is a mistake: %j', async (given, message) => {
  expect((await loadConfig({ ...REQUIRED, ...given }, {})).mistakes[0]).toContain(message)
})

test.each([
  { source: 'a.csv\nb.csv\n' },
  { source: 'a.csv\r\n' },
  { table: 'a,\nb\n' },
  { table: '"a,,b"' },
  { where: '' },
])('%j lacks nothing', async (given) => {
  expect((await loadConfig({ ...REQUIRED, ...given }, {})).mistakes).toEqual([])
})

test("an empty side does not fall back to the file's", async () => {
  expect((await fromFile('target: c.csv', { target: '' })).mistakes[0]).toContain('target is empty')
})

test.each([
  [`source:\n  - a.csv\n  - \${EMPTY}`, 'EMPTY is empty'],
  [`source: |\n  a.csv\n  \${EMPTY}\n`, 'EMPTY is empty'],
  ['source:\n  - a.csv\n  -\n', 'source has an empty entry'],
  [`where: tenant = '\${EMPTY}'`, 'EMPTY is empty'],
  [`target: \${EMPTY}`, 'target is empty'],
  [`tables:\n  t:\n    target-table: \${EMPTY}`, 'target-table is empty'],
])('an empty variable in %j is a mistake', async (file, message) => {
  expect((await fromFile(file, {}, { EMPTY: '' })).mistakes[0]).toContain(message)
})

test('an empty variable may leave out a whole filter or password', async () => {
  expect((await fromFile(`where: \${EMPTY}\nsource-password: \${EMPTY}`, {}, { EMPTY: '' })).mistakes).toEqual([])
})

test('a checkpoint cannot be a stream, which a complete run would remove', async () => {
  expect((await loadConfig({ ...REQUIRED, checkpoint: '/dev/null' }, {})).mistakes[0]).toContain('regular file')
})
