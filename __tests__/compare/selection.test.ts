import { expect, test } from 'vitest'
import { selectTables } from '../../src/compare/select/selection.js'
import { loadConfig } from '../../src/config/config.js'
import { memoryStore, memoryTable } from '../support/memory-store.js'

/** Each pair as `sources > targets`. A name that ends in `_view` is a view, and one in `_part` a partition. */
async function select(source: string, target: string, given: object, { perTable = {}, targetLabel = 'target' } = {}) {
  const listing = (names: string, label: string) => {
    const store = memoryStore(label)
    const sortOf = (name: string) => ({ isView: name.endsWith('_view'), derived: name.endsWith('_part') })
    return names
      .split(' ')
      .filter(Boolean)
      .map((name) => ({ store, table: memoryTable(name, {}, sortOf(name)) }))
  }
  const config = { ...(await loadConfig(given, {})), tables: Object.entries(perTable) }
  return selectTables(config, { source: listing(source, 'source'), target: listing(target, targetLabel) }).map(
    ({ tables }) =>
      [tables.source, tables.target].map((side) => side.map(({ table }) => table.identity).join('+')).join('>'),
  )
}

test.each([
  ['a glob is matched on both sides', 'a b', 'b c', { table: '*' }, ['a>', 'b>b', '>c']],
  ['a glob leaves out partitions and other schemas', 'a a_part s.b', 'a a_part s.b', { table: '*' }, ['a>a']],
  ['a glob takes in views', 'a_view b_view', 'a_view', { table: '*' }, ['a_view>a_view', 'b_view>']],
  ['but not for a repair', 'a a_view', 'a a_view', { table: '*', 'repair-sql': 'r.sql' }, ['a>a']],
  ['nor as shards', 'a_1 a_2 a_view', 'a', { table: 'a_*', 'target-table': 'a' }, ['a_1+a_2>a']],
  [
    'a template places the schema',
    's.a t.a',
    's_a t_a s_b',
    { table: 's.*,t.*', 'target-table': '{schema}_{table}' },
    ['s.a>s_a', '>s_b', 't.a>t_a'],
  ],
  ['or renames it', 's.a', 's_v2.a', { table: 's.a', 'target-table': '{schema}_v2.{table}' }, ['s.a>s_v2.a']],
  ['a view can be named', 'a_view', 'a_view', { table: 'a_view' }, ['a_view>a_view']],
  [
    'a table pairs with a view of its name',
    'a',
    'a_view',
    { table: '*', 'target-table': '{table}_view' },
    ['a>a_view'],
  ],
  ['a qualified glob', 'a s.b s.c', 's.b', { table: 's.*' }, ['s.b>s.b', 's.c>']],
  ['a table that is named twice is compared once', 'a', 'a', { table: 'a, public.a, *' }, ['a>a']],
  ['letter case is ignored where that is clear', 'Orders', 'ORDERS', { table: 'orders' }, ['Orders>ORDERS']],
  ['letter case counts where it tells names apart', 'Orders orders', 'orders', { table: 'Orders' }, ['Orders>']],
  ['quotes protect a comma and a star', 'a,b a* ab', 'a,b a* ab', { table: '"a,b", "a*"' }, ['a*>a*', 'a,b>a,b']],
  ['exclusions hold on both sides', 'a tmp_1', 'a tmp_2', { table: '*', 'exclude-table': 'tmp_*' }, ['a>a']],
  [
    'a template is matched in the target',
    'a',
    'a_v2 b_v2 c',
    { table: '*', 'target-table': '{table}_v2' },
    ['a>a_v2', '>b_v2'],
  ],
  ['a template keeps the schema', 's.a', 's.new_a', { table: 's.a', 'target-table': 'new_{table}' }, ['s.a>s.new_a']],
  [
    'an excluded table takes its counterpart along',
    'a b',
    'a_v2 b_v2',
    { table: '*', 'exclude-table': 'b', 'target-table': '{table}_v2' },
    ['a>a_v2'],
  ],
  [
    'tables with one target are shards',
    't_0 t_1 t_2',
    't u',
    { table: 't_*', 'exclude-table': 't_2', 'target-table': 't' },
    ['t_0+t_1>t'],
  ],
])('%s', async (_, source, target, given, expected) => {
  expect(await select(source, target, given)).toEqual(expected)
})

test('within one database, the targets are not taken for sources too', async () => {
  const given = { table: '*', 'target-table': '{table}_v2' }
  expect(await select('a a_v2 b', 'a a_v2 b', given, { targetLabel: 'source' })).toEqual(['a>a_v2', 'b>'])
})

test("a glob's own template is matched in the target", async () => {
  const perTable = { 'a*': { 'target-table': 'new_{table}' } }
  const given = { table: 'a*', 'exclude-table': 'a3' }
  expect(await select('a1', 'new_a1 new_a2 new_a3', given, { perTable })).toEqual(['a1>new_a1', '>new_a2'])
})

test("a dot in a table's name does not keep a glob from the schema", async () => {
  const names = ['s.old', 'b'].map((name) => ({ name, schema: name === 'b' ? 's' : 'public' }))
  const listing = (label: string) =>
    names.map((name) => ({
      store: memoryStore(label),
      table: { ...name, inDefaultSchema: name.schema === 'public', derived: false },
    }))
  const config = await loadConfig({ table: 's.*' }, {})
  const pairs = selectTables(config, { source: listing('source'), target: listing('target') })
  expect(pairs.map(({ name }) => name)).toEqual(['s.b', 's.old'])
})

test("the order in which shards' options are written does not count", async () => {
  const perTable = { a: { where: 'x', key: ['id'] }, b: { key: ['id'], where: 'x' } }
  expect(await select('a b', 't', { table: 'a, b', 'target-table': 't' }, { perTable })).toEqual(['a+b>t'])
})

test("a table's own target-table beats a glob's", async () => {
  const perTable = { a: { 'target-table': 'first' }, '*': { 'target-table': '{table}_v2' } }
  expect(await select('a b', 'first b_v2', { table: '*' }, { perTable })).toEqual(['a>first', 'b>b_v2'])
})

test.each([
  [{ table: 'orders, order' }, {}, 'No table matches "order". Did you mean "orders"?'],
  [{ table: '*_part' }, {}, 'Globs leave out partitions'],
  [{ table: 'ab' }, {}, '"ab" could be "Ab" or "AB"'],
  [{ table: 'orders', 'exclude-table': '*' }, {}, 'leaves no table'],
  [{ table: '*' }, { ordrs: {} }, 'No table matches "ordrs"'],
  [{ table: 'A?', 'target-table': 'orders' }, { Ab: { where: 'x' } }, 'must all have the same options'],
])('%j is refused', async (given, perTable, message) => {
  await expect(select('orders a_part Ab AB', 'orders', given, { perTable })).rejects.toThrow(message)
})

test('a name that is also a glob for other tables must be quoted', async () => {
  expect(await select('a*', 'a*', { table: 'a*' })).toEqual(['a*>a*'])
  await expect(select('a* ab', 'a* ab', { table: 'a*' })).rejects.toThrow('both a name and a glob')
})

test('a source that two patterns pair differently is compared both times', async () => {
  expect(await select('a', 'a_v2 s.a', { table: 'a, public.a', 'target-table': '{table}_v2' })).toEqual(['a>a_v2'])
  const listed = (label: string, ...tables: ReturnType<typeof memoryTable>[]) =>
    tables.map((table) => ({ store: memoryStore(label), table }))
  const source = listed('source', memoryTable('s.a', {}, { inDefaultSchema: true }))
  const target = listed('target', memoryTable('a'), memoryTable('s.a'))
  const pairs = selectTables(await loadConfig({ table: 'a, s.a' }, {}), { source, target })
  expect(pairs.map(({ targetName }) => targetName)).toEqual(['a', 's.a'])
})
