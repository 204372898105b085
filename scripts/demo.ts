// Runs the built CLI on three pull requests to a small pipeline, with two embedded PostgreSQL databases.
// `npm run demo -- FOLDER` also writes each pull request's comment there.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { PGlite } from '@electric-sql/pglite'
import { PGLiteSocketServer } from '@electric-sql/pglite-socket'
import type { Report } from '../src/model/result.js'
import { renderComment } from '../src/report/markdown.js'
import { build, INTENDED, type Pipeline, PRODUCTION, RAW_DATA, REFACTOR, WITH_A_BUG } from './demo-pipeline.js'

const CLI = fileURLToPath(new URL('../dist/cli/index.js', import.meta.url))
const [commentFolder] = process.argv.slice(2)

async function serve() {
  const db = await PGlite.create()
  await db.exec(RAW_DATA)
  const server = new PGLiteSocketServer({ db, host: '127.0.0.1', port: 0, maxConnections: 4 })
  await server.start()
  return {
    url: `postgres://postgres@${server.getServerConn()}/postgres`,
    run: (pipeline: Pipeline) => db.exec(build(pipeline)),
    async stop() {
      await server.stop()
      await db.close()
    },
  }
}

const production = await serve()
const branch = await serve()
const folder = mkdtempSync(join(tmpdir(), 'rowgate-demo-'))

/** Builds a pull request's models, and compares them with production's. */
async function review(name: string, story: string, pipeline: Pipeline, ...flags: string[]) {
  console.log(`\n━━━ ${story}\n`)
  await branch.run(pipeline)
  const reportPath = join(folder, `${name}.json`)
  const sides = ['--source', production.url, '--target', branch.url, '--table', '*']
  // PGlite has a single session, which concurrent transactions would have to share.
  const options = ['--show-values', '--max-listed', '2', '--concurrency', '1', '--report', reportPath, ...flags]
  const [status] = await once(spawn(process.execPath, [CLI, ...sides, ...options], { stdio: 'inherit' }), 'close')

  const report: Report = JSON.parse(readFileSync(reportPath, 'utf8'))
  if (commentFolder) {
    mkdirSync(commentFolder, { recursive: true })
    writeFileSync(join(commentFolder, `${name}.md`), renderComment(report))
  }
  const { result, tables } = report
  const columns = tables.flatMap(({ name, changedColumns = [] }) =>
    changedColumns.map((column) => [`${name}.${column.name}`, column.changed]),
  )
  const entries = tables.flatMap((table) => table.accept ?? [])
  return { answer: { status, result, changed: Object.fromEntries(columns) }, accept: entries.join(', ') }
}

try {
  console.log('A pipeline builds five tables from 9,000 orders. Three pull requests change it.')
  await production.run(PRODUCTION)

  const refactor = await review('refactor', '1. A refactor: customers is rewritten with a CTE.', REFACTOR)
  assert.deepEqual(refactor.answer, { status: 0, result: 'match', changed: {} })

  const coupons = { 'orders.net_amount': 2700, 'daily_revenue.net': 90 }
  const intended = await review('intended', '2. An intended change: net_amount deducts coupons.', INTENDED)
  assert.deepEqual(intended.answer, { status: 1, result: 'drift', changed: coupons })

  const accept = ['--accept', intended.accept]
  const approved = await review('accepted', '2, again. Its author commits the accept line.', INTENDED, ...accept)
  assert.deepEqual(approved.answer, { status: 0, result: 'accepted', changed: coupons })

  const cents = { 'orders.amount': 200, 'daily_revenue.gross': 2 }
  const bug = await review(
    'bug',
    '3. The same change and accept line, but recent amounts are in cents.',
    WITH_A_BUG,
    ...accept,
  )
  assert.deepEqual(bug.answer, { status: 1, result: 'drift', changed: { ...coupons, ...cents } })

  console.log('\nThe refactor passed, the intended change passed once it was accepted, and the bug beside it failed.')
} finally {
  rmSync(folder, { recursive: true })
  await Promise.all([production.stop(), branch.stop()])
}
