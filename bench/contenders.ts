// The programs that are timed: how each is started on a cell, and how its answer is checked.
import assert from 'node:assert/strict'
import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { columnNames, driftedRows, tableNames } from './datasets.js'
import type { Cell, ContenderName, Sides } from './model.js'
import type { Task } from './rivals/task.js'

export interface Command {
  program: string
  args: string[]
  env?: Record<string, string>
  /** Throws unless the answer is exactly right. */
  check(outcome: { status: number | null; stdout: string; stderr: string }): void
}

/** `folder` is scratch space, and holds the bundle of bench/rivals. */
type Contender = (cell: Cell, sides: Sides, folder: string) => Command

const THIS_CHECKOUT = fileURLToPath(new URL('..', import.meta.url))

const totalRows = ({ dataset }: Cell) => dataset.rows * dataset.tables
const differingRows = (cell: Cell) => (cell.options?.tolerance ? 0 : driftedRows(cell.dataset))
const countLines = (text: string, pattern: RegExp) => text.split('\n').filter((line) => pattern.test(line)).length

function rowgate(cell: Cell, sides: Sides, folder: string, checkout = THIS_CHECKOUT): Command {
  const bundle = (name: string) => resolve(checkout, `dist/${name}/index.js`)
  const report = join(folder, 'report.json')
  rmSync(report, { force: true })
  const options = Object.entries({
    ...sides,
    report,
    table: cell.dataset.tables === 1 ? 'orders' : 'orders_*',
    ...(cell.isOneDatabase && { 'target-table': 'orders_v2' }),
    ...cell.options,
    // ClickHouse has only instants, and the other engines' tables hold wall-clock times.
    ...(cell.target === 'clickhouse' && (cell.source !== 'clickhouse' || cell.csv) && { 'time-zone': 'UTC' }),
  })

  const check: Command['check'] = ({ status }) => {
    assert.equal(status, differingRows(cell) > 0 ? 1 : 0, `exit code ${status}`)
    checkReport(cell, report)
  }
  if (!cell.throughAction) {
    const flags = options.map(([name, value]) => `--${name}=${value}`)
    return { program: process.execPath, args: [bundle('cli'), ...flags], check }
  }

  const runnerFiles = { GITHUB_OUTPUT: join(folder, 'output'), GITHUB_STEP_SUMMARY: join(folder, 'summary') }
  for (const file of Object.values(runnerFiles)) writeFileSync(file, '')
  const inputs = Object.fromEntries(options.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]))
  return { program: process.execPath, args: [bundle('action')], env: { ...runnerFiles, ...inputs }, check }
}

function checkReport(cell: Cell, path: string): void {
  const rows = totalRows(cell)
  const differing = differingRows(cell)
  // Without a key, a changed row is one that has gone and another that has come.
  const [moved, changed] = cell.dataset.key === 'none' ? [differing, 0] : [0, differing]
  const expected = { sourceRows: rows, targetRows: rows, missing: moved, extra: moved, changed }

  const tables: Record<string, number | { count: number }>[] = JSON.parse(readFileSync(path, 'utf8')).tables
  for (const [field, count] of Object.entries(expected)) {
    const values = tables.map((table) => table[field])
    const found = values.reduce<number>(
      (sum, value) => sum + Number(typeof value === 'object' ? value?.count : value),
      0,
    )
    assert.equal(found, count, `${field}: ${found} instead of ${count}`)
  }
}

/** One of the programs in bench/rivals, each of which prints one number. */
function ownRival(method: Task['method'], answer: (cell: Cell) => number): Contender {
  return (cell, sides, folder) => {
    const task: Task = {
      method,
      source: { engine: cell.source, url: sides.source },
      target: { engine: cell.target, url: sides.target },
      tables: tableNames(cell.dataset),
      columns: columnNames(cell.dataset),
    }
    return {
      program: process.execPath,
      args: [join(folder, 'rivals/index.js'), JSON.stringify(task)],
      check: ({ stdout }) => assert.equal(stdout, `${answer(cell)}\n`),
    }
  }
}

/** What a PostgreSQL user would write by hand. A CSV file is first copied into a temporary table. */
const fullJoin: Contender = (cell, { source, target }) => {
  const [ours, theirs] = cell.csv ? ['loaded', 'orders'] : ['orders', 'orders_v2']
  const commands = [
    ...(cell.csv ? ['create temp table loaded (like orders)', `\\copy loaded from '${source}' csv header`] : []),
    `select id from ${ours} a full join ${theirs} b using (id) where a is distinct from b`,
  ]
  return {
    program: 'psql',
    args: [
      target,
      '--quiet',
      '--no-psqlrc',
      '--tuples-only',
      '--no-align',
      ...commands.flatMap((sql) => ['--command', sql]),
    ],
    check: ({ stdout }) => assert.equal(countLines(stdout, /^\d+$/), differingRows(cell)),
  }
}

const reladiff: Contender = (cell, { source, target }) => ({
  program: 'reladiff',
  args: [
    ...[source, target].flatMap((url) => [url.replace(/^postgres:/, 'postgresql:'), 'orders']),
    ...['-k', 'id', '-c', '%', '-j', '2', '-a', 'hashdiff'],
  ],
  check({ status, stdout, stderr }) {
    assert.equal(status, 0, `exit code ${status}`)
    // It exits with 0 after an error too.
    assert.doesNotMatch(stderr, / ERROR - /)
    assert.equal(countLines(stdout, /^[-+] /), 2 * differingRows(cell))
  },
})

const ptTableSync: Contender = (cell, { source, target }) => ({
  program: 'pt-table-sync',
  args: ['--print', '--no-version-check', '--no-check-slave', ...[source, target].map(perconaDsn)],
  check({ status, stdout }) {
    assert.equal(status, differingRows(cell) > 0 ? 2 : 0, `exit code ${status}`)
    assert.equal(countLines(stdout, /^UPDATE /), differingRows(cell))
  },
})

function perconaDsn(url: string): string {
  const { hostname, port, username, password, pathname } = new URL(url)
  return `h=${hostname},P=${port},u=${username},p=${decodeURIComponent(password)},D=${pathname.slice(1)},t=orders`
}

export const CONTENDERS = {
  rowgate,
  'rowgate before': (cell, sides, folder) => rowgate(cell, sides, folder, cell.before),
  'bare scan': ownRival('scan', (cell) => 2 * totalRows(cell)),
  'DB Diff baseline': ownRival('dbDiff', differingRows),
  'reladiff baseline': ownRival('bisection', differingRows),
  reladiff,
  'pt-table-sync': ptTableSync,
  'FULL JOIN': fullJoin,
  'COPY and FULL JOIN': fullJoin,
  'bare Node': () => ({ program: process.execPath, args: ['-e', ''], check: ({ status }) => assert.equal(status, 0) }),
} satisfies Record<ContenderName, Contender>
