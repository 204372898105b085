import { expect, test } from 'vitest'
import { readFlags } from '../../src/cli/flags.js'

test('a repeated list adds up, and a repeated value replaces', () => {
  const flags = readFlags(['--table', 'a,b', '--table=c', '--concurrency', '2', '--concurrency', '3'])
  expect(flags).toEqual({ given: { table: 'a,b\nc', concurrency: '3' } })
})

test('a switch takes a value only after an equals sign', () => {
  expect(readFlags(['--show-values', '--json'])).toEqual({ given: { 'show-values': 'true' }, json: true })
  expect(readFlags(['--show-values=false']).given).toEqual({ 'show-values': 'false' })
  expect(readFlags(['--show-values', 'false']).mistake).toContain('Argument 2 belongs to no flag')
})

test('a value may start with dashes and keeps its blanks', () => {
  expect(readFlags(['--source-password', '--x y '])).toEqual({ given: { 'source-password': '--x y ' } })
})

test.each([
  [['--tabel', 'orders'], 'Unknown flag --tabel. Did you mean "--table"?'],
  [['--ignore', 'note'], 'Unknown flag --ignore. See rowgate --help.'],
  [['--warn-only'], '--warn-only is an input of the GitHub Action only.'],
  [['--source'], '--source needs a value.'],
])('%j is a mistake that does not hide a later flag', (args, mistake) => {
  expect(readFlags([...args, '--report', 'out.json'])).toEqual({ given: { report: 'out.json' }, mistake })
})

test.each([
  'postgres://app:hunter@db/shop',
  '--sorce=postgres://app:hunter@db/shop',
  '--source:postgres://app:hunter@db/shop',
  '--source-passwordhunter',
  '-phunter',
])('the mistake in %s is not echoed', (argument) => {
  const { mistake } = readFlags([argument])
  expect(mistake).toBeDefined()
  expect(mistake).not.toContain('hunter')
})
