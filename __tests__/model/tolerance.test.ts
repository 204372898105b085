import { expect, test } from 'vitest'
import { floatToCell } from '../../src/model/canonical.js'
import { isWithin, parseTolerance, type Tolerance } from '../../src/model/tolerance.js'
import type { Cell, Form } from '../../src/model/values.js'

/** A JavaScript number stands for a float, and text for a value of `kind`. */
const valued = (kind: Form['kind'], value: Cell | number): [Form, Cell] =>
  typeof value === 'number' ? [{ kind: 'float' }, floatToCell(value)] : [{ kind }, value]

test.for([
  ['0.01', 'number', '1', '1.01', true],
  ['0.01', 'number', '1', '1.010000000000000000001', false],
  ['0.01', 'number', '-0.005', '0.005', true],
  ['0.01', 'number', 1, 1.01, false],
  ['1', 'number', '9007199254740993', '9007199254740995', false],
  ['0', 'number', '0.5', 0.5, true],
  ['0', 'number', '0.1', 0.1, false],
  ['1e-320', 'number', '0', 5e-324, true],
  ['1%', 'number', '99', '100', true],
  ['1%', 'number', '98.99', '100', false],
  ['100%', 'number', '-1', '1', false],
  ['1e300', 'number', '0', null, false],
  ['1e300', 'number', '0', Number.NaN, false],
  ['100%', 'number', '1', Number.POSITIVE_INFINITY, false],
  ['1', 'number', 'NaN', Number.NaN, true],
  ['1', 'number', '-Infinity', Number.POSITIVE_INFINITY, false],
  ['1d', 'date', '2024-02-29', '2024-03-01', true],
  ['1d', 'date', '2024-02-28', '2024-03-01', false],
  ['9d', 'date', '2024-02-30', '2024-03-01', false],
  ['9d', 'date', '0044-03-15 BC', '0044-03-15', false],
  ['1s', 'time', '-00:00:00.5', '00:00:00.5', true],
  ['1s', 'time', '-00:00:01', '00:00:01', false],
  ['1ns', 'instant', '1969-12-31 23:59:59.999999999', '1970-01-01 00:00:00', true],
  ['1ns', 'instant', '1969-12-31 23:59:59.999999998', '1970-01-01 00:00:00', false],
] as const)('within %s, as %s: %s and %s is %s', ([text, kind, a, b, expected]) => {
  const tolerance = parseTolerance(text) as Tolerance
  expect(isWithin(tolerance, valued(kind, a), valued(kind, b))).toBe(expected)
  expect(isWithin(tolerance, valued(kind, b), valued(kind, a))).toBe(expected)
})

test.for(['', '.', '-1', '1.2.3', '5 parsecs', '1,5'])('"%s" is no tolerance', (text) => {
  expect(parseTolerance(text)).toBeUndefined()
})
