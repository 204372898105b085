// Runs the built CLI on two embedded PostgreSQL databases that differ in a few rows.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PGlite } from '@electric-sql/pglite'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))

const ORDERS = `
  create table orders (id bigint primary key, customer text, total numeric(10, 2), placed_at timestamp, note text);
  insert into orders
  select n, 'customer ' || n % 997, n % 50000 / 100.0, timestamp '2025-01-01' + n * interval '1 minute', null
  from generate_series(1, 50000) n`

const PLANTED_SQL = [
  'delete from orders where id between 1200 and 1202',
  "insert into orders values (50001, 'customer 7', 19.99, '2025-02-05', null)",
  'update orders set total = total + 0.01 where id = 4711',
  "update orders set placed_at = placed_at + interval '1 microsecond' where id = 23000",
  "update orders set note = '' where id = 48000",
]
const PLANTED_IDS = { missing: ['1200', '1201', '1202'], extra: ['50001'], changed: ['4711', '23000', '48000'] }

async function serve(...statements: string[]) {
  const db = await PGlite.create()
  for (const sql of statements) await db.exec(sql)
  const server = new PGLiteSocketServer({ db, host: '127.0.0.1', port: 0, maxConnections: 4 })
  await server.start()
  return {
    url: `postgres://postgres@${server.getServerConn()}/postgres`,
    async stop() {
      await server.stop()
      await db.close()
    },
  }
}

console.log('Two databases get the same 50,000 orders. Then, in the target:\n')
for (const sql of PLANTED_SQL) console.log(`  ${sql};`)
const source = await serve(ORDERS)
const target = await serve(ORDERS, ...PLANTED_SQL)
const folder = mkdtempSync(join(tmpdir(), 'rowgate-demo-'))

try {
  // PGlite has a single session, which concurrent transactions would have to share.
  const args = [
    '--source',
    source.url,
    '--target',
    target.url,
    '--table',
    'orders',
    '--concurrency',
    '1',
    '--show-values',
  ]
  console.log(`\n$ rowgate ${args.join(' ')}\n`)
  const reportPath = join(folder, 'report.json')
  const [status] = await once(
    spawn(process.execPath, [CLI, ...args, '--report', reportPath], { stdio: 'inherit' }),
    'close',
  )

  assert.equal(status, 1, 'rowgate should exit with 1, for drift')
  const [orders] = JSON.parse(readFileSync(reportPath, 'utf8')).tables
  for (const [kind, ids] of Object.entries(PLANTED_IDS)) assert.deepEqual(orders[kind].keys.flat(), ids)
  console.log('\nrowgate found every planted difference and nothing else. In a workflow, this step would fail.')
} finally {
  rmSync(folder, { recursive: true })
  await Promise.all([source.stop(), target.stop()])
}
