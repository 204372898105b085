import { expect, test } from 'vitest'
import { progressBar, progressLine } from '../../src/report/progress.js'

const quarter = { tables: 3, tablesDone: 1, rowsDone: 2_500_000, rowsExpected: 10_000_000 }

test('gives the rate and the time left', () => {
  expect(progressLine(quarter, 25)).toBe('2.5M of 10M rows, 1/3 tables, 100K rows/s, 1 min 15 s left')
  expect(progressBar(quarter, 25)).toMatch(/^█{5}░{15} 2.5M/)
})

test('promises no end once the estimate is passed, or before a row is read', () => {
  expect(progressBar({ ...quarter, tables: 1, rowsExpected: 0 }, 25)).toBe('2.5M rows, 100K rows/s, 25 s so far')
  expect(progressLine({ ...quarter, tables: 1, rowsDone: 0 }, 5)).toBe('0 of 10M rows, 5.0 s so far')
})
