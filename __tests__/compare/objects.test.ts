import { expect, test } from 'vitest'
import { compareObjects } from '../../src/compare/plan/objects.js'
import { Pairing } from '../../src/compare/plan/references.js'

/** Words of `shown` that start with @ are references. */
const object = (sort: string, name: string, shown: string, more = {}) => ({
  sort,
  name,
  shown,
  terms: shown.split(' ').map((word) => (word.startsWith('@') ? { path: word.slice(1).split('.') } : word)),
  ...more,
})
const column = (source?: string, target?: string) => ({
  source: source && { name: source },
  target: target && { name: target },
})
const twin = (name: string, ...columns) => ({
  source: { schema: 'live', name },
  target: { schema: 'copy', name: `${name}_v2` },
  columns,
})

const [masked, extra] = [column('email', 'email'), column(undefined, 'extra')]
const orders = twin(
  'orders',
  column('id', 'id'),
  column('old', 'new'),
  column('a', 'b'),
  column('b', 'a'),
  masked,
  extra,
)
const pairing = new Pairing([orders, twin('customers', column('id', 'key'))])
const compare = (source, target) => compareObjects({ source, target }, orders, [masked, extra], pairing)

test.each([
  ['foreign key', '@live.customers @live.customers.id', '@copy.customers_v2 @copy.customers_v2.key', true],
  ['foreign key', '@live.customers', '@live.customers', false],
  ['foreign key', '@live.customers', '@copy.customers', true],
  ['foreign key', '@live.customers', '@other.customers', false],
  ['foreign key', '@live.customers', '@copy.orders_v2', false],
  ['foreign key', '@live.orders', '@copy.orders_v2', true],
  ['foreign key', '@live.orders', '@live.orders', false],
  ['view', '@orders_1.old @customers', '@orders_v2_1.new @customers_v2', true],
  ['view', '@orders_1.id', '@orders_v2.id', false],
  ['check', "'orders'", "'orders_v2'", false],
  ['index', '@old', '@new', true],
  ['index', '@a', '@b', true],
  ['index', '@a', '@a', false],
  ['trigger', '@new.a', '@new.a', false],
])('the %s %s against %s is the same: %s', (sort, source, target, isSame) => {
  expect(compare([object(sort, 'x', source)], [object(sort, 'x', target)])).toEqual({
    compared: 1,
    differences: isSame ? [] : [{ aspect: sort, name: 'x', source, target }],
  })
})

test('a default goes with its column', () => {
  const defaultOf = (name: string) => object('default', name, '1', { column: name })
  expect(compare([defaultOf('old')], [defaultOf('new')]).differences).toEqual([])
  expect(compare([defaultOf('old')], [defaultOf('id')]).differences).toEqual([
    { aspect: 'default', name: 'id', column: 'id', source: null, target: '1' },
    { aspect: 'default', name: 'old', column: 'old', source: '1', target: null },
  ])
})

test('of two like indexes, the one that is gone is named', () => {
  const [one, two] = [object('index', 'one', '@id'), object('index', 'two', '@id')]
  expect(compare([one, two], [two]).differences).toEqual([
    { aspect: 'index', name: 'one', source: '@id', target: null },
  ])
})

test('an object is left out with all its columns, or with one that a side lacks', () => {
  const source = [object('index', 'masked', '@email'), object('index', 'partly masked', '@id @email')]
  const target = [
    object('index', 'wider', '@id @extra'),
    object('default', 'email', '', { column: 'email', fault: 'hidden' }),
  ]
  expect(compare(source, target)).toMatchObject({ compared: 1, differences: [{ name: 'partly masked' }] })
})

test('the remains of a failed build need not be copied', () => {
  const leftover = object('index', 'x', '@id INVALID', { isLeftover: true })
  expect(compare([leftover], []).differences).toEqual([])
  expect(compare([], [leftover]).differences).toHaveLength(1)
})

test('an object that is hidden on both sides is not equal', () => {
  const hidden = object('trigger', 'x', '', { fault: 'it needs a grant.' })
  expect(() => compare([hidden], [hidden])).toThrow('source: it needs a grant.')
})
