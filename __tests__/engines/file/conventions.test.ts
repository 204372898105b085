import { beforeAll, expect, test } from 'vitest'
import { compare, compareTable, errorOf, keysOf } from '../../support/compare.js'
import { createDatabase, type Database } from '../../support/databases.js'
import { fileOf } from './files.js'

let database: Database
beforeAll(async () => {
  database = await createDatabase(
    'postgres',
    'create table t (id int primary key, day date, at timestamp, price numeric, n int, f float8)',
    `insert into t values (1, '2024-03-04', '2024-03-04 00:05', 1234, 1000, 1.234),
      (1000, '2024-11-28', '2024-11-28 13:05', 2500.75, 1234567, 0.5)`,
  )
})

const columnOf = (name: string, first: string, second: string) => fileOf(`id;${name}\n1;${first}\n1000;${second}\n`)

test.for([
  ['day', '04.03.2024', '28.11.2024', 'match'],
  ['day', '4/3/2024', '28/11/2024', 'match'],
  ['day', '03/04/2024', '11/28/2024', 'match'],
  ['day', '04/03/2024', '11/28/2024', 'drift'],
  ['day', '4 Mar 2024', '28-NOV-2024', 'match'],
  ['day', 'March 4, 2024', 'Nov. 28 2024', 'match'],
  ['day', '03/03/2024', '2024-11-28', 'drift'],
  ['day', '04/03/2024', '28 Nov 2024', 'no row of the column shows which'],
  ['day', '13/03/2024', '11/28/2024', 'line 3, column "day": the value has the month first, and line 2 has the day'],
  ['day', '04/03/24', '28/11/24', 'has no year of four digits'],
  ['day', '13/13/2024', '28/11/2024', 'is not a day of the calendar'],
  ['day', '4 Mai 2024', '', 'is not a date'],
  ['at', '3/4/2024 12:05 AM', '11/28/2024 1:05:00 PM', 'match'],
  ['at', '04.03.2024 00:05', '28.11.2024, 13:05', 'match'],
  ['price', '1,234', '2,500.75', 'match'],
  ['price', '1.234', '2.500,75', 'match'],
  ['price', '1.234', '2500,75', 'match'],
  ['price', '1 234', '2\u202f500,75', 'match'],
  ['price', "1'234", "2'500.75", 'match'],
  ['price', '1.234', '2500.75', 'drift'],
  ['price', '1,234', '2500', 'no row of the column shows which'],
  ['price', '1234.0', '2500,75', 'the value has a decimal comma, and line 2 has a decimal point'],
  ['price', '12,34.0', '2500.75', 'is not a number'],
  ['n', '1,000', '1,234,567', 'match'],
  ['n', '1.000', '1.234.567', 'match'],
  ['n', '1.000', '1234567', 'no row of the column shows which'],
  ['f', '1.234', '', 'drift'],
  ['f', '1,234', '5,0E-1', 'match'],
] as const)('column %s: %s and %s give "%s"', async ([column, first, second, outcome]) => {
  const report = await compare(columnOf(column, first, second), database, { include: column })
  expect(errorOf(report) ?? report.result).toContain(outcome)
})

test('a row outside the slice settles the order', async () => {
  const file = columnOf('day', '04/03/2024', '28/11/2024')
  for (const slice of ['1/2', '2/2']) {
    expect(await compareTable(file, database, { include: 'day', slice })).toMatchObject({
      result: 'match',
      sourceRows: 1,
    })
  }
})

test('rows before the first that needs a convention count once', async () => {
  const table = await compareTable(columnOf('price', '1235', '2.500,75'), database, { include: 'price' })
  expect([table.sourceRows, keysOf(table)]).toEqual([2, { changed: ['1'] }])
})

test('1.234 is in doubt beside a column with decimal commas', async () => {
  const report = await compare(columnOf('f;price', '1.234;1234', '1;2500,75'), database, { include: 'f,price' })
  expect(errorOf(report)).toMatch(/line 2, column "f": the value could hold thousands/)
})

test('a decimal comma is noticed however many lines with a point come first', async () => {
  const lines = Array.from({ length: 1500 }, (_, id) => `${id};${id % 2 ? '1.234' : '0.5'}\n`).join('')
  expect(errorOf(await compare(fileOf(`id;f\n${lines}2000;7,5\n`), database, { include: 'f' }))).toContain('line 1502')
})
