import { expect, test } from 'vitest'
import { fileOf } from '../engines/file/files.js'
import { compare, compareTable, errorOf, keysOf } from '../support/compare.js'
import { PAIRS, tableOn } from './cross.js'

const numbered = (...values: string[]) => values.map((value, index) => `${index + 1}, ${value}`)
const FLOAT = { postgres: 'float8', mysql: 'double', clickhouse: 'Nullable(Float64)' }
const DECIMAL = { postgres: 'numeric', mysql: 'decimal(9, 4)', clickhouse: 'Nullable(Decimal(9, 4))' }

test.for(PAIRS)('decimals of %s are held to floats of %s with no rounding edge', async ([from, to]) => {
  const source = await tableOn(
    from,
    `id int, v ${DECIMAL[from]}`,
    ...numbered('0.9999', '1.004', '1', '0', '200', 'null'),
  )
  const target = await tableOn(
    to,
    `id int, v ${FLOAT[to]}`,
    ...numbered('1.0001', '1.006', '1.02', 'null', '201', 'null'),
  )
  const absolute = await compareTable(source, target, { tolerance: 'v=0.01', 'segment-size': 2 })
  expect(keysOf(absolute)).toEqual({ changed: ['3', '4', '5'] })
  expect(absolute.qualifiers).toEqual(['within tolerance v=0.01'])
  expect(keysOf(await compareTable(target, source, { tolerance: 'v=0.5%' }))).toEqual({ changed: ['3', '4'] })
})

test('times are held to a distance across midnight and zones', async () => {
  const source = await tableOn(
    'postgres',
    'id int, at timestamp',
    ...numbered(`'2024-12-31 23:59:59.998'`, `'2024-12-31 23:59:59.997999'`),
  )
  const target = await tableOn(
    'clickhouse',
    `id int, at DateTime64(3, 'UTC')`,
    ...numbered(`'2024-12-31 22:00:00.003'`, `'2024-12-31 22:00:00.003'`),
  )
  const result = await compareTable(source, target, { tolerance: 'at=5ms', 'time-zone': '+02:00' })
  expect(keysOf(result)).toEqual({ changed: ['2'] })
})

test('rows with one key are paired off, each with a partner of its own', async () => {
  const source = await tableOn(
    'mysql',
    'id int, s text, v int',
    `1, 'a', 1`,
    `1, 'a', 2`,
    `2, 'a', 1`,
    `2, 'a', 9`,
    `3, 'a', 1`,
    `3, 'b', 9`,
    `4, 'a', 1`,
  )
  const target = fileOf('id,s,v\n1,a,3\n1,a,2\n2,a,1\n2,a,1\n3,b,1\n3,a,9\n4,a,1\n4,a,1\n')
  expect(keysOf(await compareTable(source, target, { tolerance: 'v=1' }))).toEqual({ changed: ['2', '3', '4'] })
})

test.for([
  [{ tolerance: 'id=1' }, /part of the key/],
  [{ tolerance: 'v=5ms' }, /does not suit/],
  [{ tolerance: 'w=1' }, /No column matches "w"/],
  [{ tolerance: 'v=1', check: 'checksums' }, /tolerance needs rows/],
] as const)('refuses %o', async ([options, message]) => {
  const source = await tableOn('postgres', 'id int, v int')
  expect(errorOf(await compare(source, fileOf('id,v\n'), options))).toMatch(message)
})
