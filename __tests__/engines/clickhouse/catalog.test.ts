import { randomUUID } from 'node:crypto'
import { expect, test } from 'vitest'
import { compare, errorOf } from '../../support/compare.js'
import { createDatabase } from '../../support/databases.js'

test('a Distributed table that skips unavailable shards is refused', async () => {
  const database = await createDatabase(
    'clickhouse',
    'create table plain (id Int32) engine Memory',
    // ATTACH does not look for the cluster.
    `attach table t uuid '${randomUUID()}' (id Int32) engine Distributed(none, currentDatabase(), plain)
     settings skip_unavailable_shards = 1`,
  )
  expect(errorOf(await compare(database, database, { 'target-table': 'plain' }))).toContain('skip_unavailable_shards')
})
