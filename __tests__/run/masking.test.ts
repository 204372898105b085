import { expect, test } from 'vitest'
import { issueCertificates } from '../../scripts/servers/certificates.js'
import { PASSWORD } from '../../scripts/servers/server.js'
import { masked } from '../../src/run/masking.js'
import { run } from '../../src/run/run.js'
import { ids, report, table } from '../report/samples.js'
import { compare } from '../support/compare.js'
import { createDatabase } from '../support/databases.js'

test('a qualifier is masked like an error, the longest secret first', () => {
  const given = report([table({ qualifiers: ['unknown (hunter2-long)'] })], { error: 'hunter2' })
  expect(masked(given, ['hunter2', 'hunter2-long'])).toMatchObject({
    error: '***',
    tables: [{ qualifiers: ['unknown (***)'] }],
  })
})

test("ids and the report's own words stay as they are", () => {
  const given = report([table({ onlyIn: 'target', missing: ids([123456], { runs: [['123456', '123456']] }) })])
  expect(masked(given, ['123456', 'target', 'primary']).tables).toEqual(given.tables)
})

test('the id of a change and the sum of a slice stay whole, though they hold a password by chance', () => {
  const slice = { index: 1, count: 2, terms: '12abcdef34' }
  const given = report([table({ accept: 'abcdef@0000abcdef000000', slice })])
  expect(masked(given, ['abcdef']).tables).toMatchObject([{ accept: '***@0000abcdef000000', slice }])
})

test('a password in a key or a value is masked, and no query spells it', async () => {
  const create = 'create table t (id text primary key, v text)'
  const source = await createDatabase(
    'postgres',
    create,
    `insert into t values ('${PASSWORD}', ''), ('a', '${PASSWORD}')`,
  )
  const target = await createDatabase('postgres', create, `insert into t values ('a', '')`)
  const found = await compare(source, target, { 'show-values': true })
  expect(found.tables[0]).toMatchObject({ result: 'drift', missing: { keys: [['***']] } })
  expect(found.tables[0]?.queries).toBeUndefined()
  expect(JSON.stringify(found)).not.toContain(PASSWORD)
})

test('a private key in a URL is a secret, and a variable stands for that URL', async () => {
  const { cert, key } = await issueCertificates('DNS:localhost')
  const { url } = await createDatabase('postgres', 'create table t (id int)', 'create table u (id int)')
  const source = `${url}?sslcert=${encodeURIComponent(cert)}&sslkey=${encodeURIComponent(key)}`
  const secrets: string[] = []
  const hooks = { signal: new AbortController().signal, onSecret: (secret: string) => secrets.push(secret) }
  const outcome = await run({ source, target: url, table: 't', 'target-table': 'u' }, hooks)
  expect(outcome.report.command).toMatch(/^rowgate --source "\$SOURCE_URL" --target /)
  expect(secrets).toContain(key.split('\n')[5])
})
