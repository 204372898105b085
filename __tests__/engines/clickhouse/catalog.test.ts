import { expect, onTestFinished, test } from 'vitest'
import { parseUrl } from '../../../src/config/url.js'
import { ENGINES, openDatabase } from '../../../src/engines/index.js'
import { createDatabase } from '../../support/databases.js'

test('the leading column of a sorting key is known to be indexed, however the key was written', async () => {
  const orders = ['id', '(id)', '(id, v)', '(`id`)']
  const { url } = await createDatabase(
    'clickhouse',
    ...orders.map((order, index) => `create table t${index} (v Int8, id Int8) engine MergeTree order by ${order}`),
  )
  const store = await openDatabase(parseUrl(url, ENGINES, {}), 1)
  onTestFinished(() => store.close())
  const tables = await store.describe(await store.tables(false))
  expect(tables.map(({ indexed }) => indexed)).toEqual(orders.map(() => ['id']))
})
