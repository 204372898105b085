import { execFileSync } from 'node:child_process'
import { availableParallelism, cpus, totalmem } from 'node:os'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { startServers } from '../scripts/servers/index.js'
import { Sandbox } from '../scripts/servers/server.js'
import { allCells, selectCells, withoutRivals } from './cells.js'
import { measureCell } from './measure.js'
import type { CellResult } from './model.js'
import { toMarkdown } from './report.js'
import { Stock } from './stock.js'

const USAGE = `Usage: npm run bench -- [all | WORD...] [--rows N] [--runs N] [--alone] [--before DIR] [--prepare] [--list]

Times the bundles in dist/ on the headline cells, on all cells, or on those whose names hold every WORD.
A WORD may list alternatives (postgres,mysql), or be a cell's whole name.
  --rows N  rows in the base table (2000000)
  --runs N  timed runs of each program in each cell (3); one if it takes over ten seconds, but for rowgate's headlines
  --alone   leave out the other tools and the baselines
  --before DIR  also time the dist/ of another checkout, in turns with this one
  --prepare generate the tables and stop
  --list    print the names of the selected cells and stop

Servers named by POSTGRES_URL, MYSQL_URL and CLICKHOUSE_URL keep their bench_* databases for the next run.`

const { values, positionals: words } = parseArgs({
  allowPositionals: true,
  options: {
    rows: { type: 'string', default: '2000000' },
    runs: { type: 'string', default: '3' },
    alone: { type: 'boolean' },
    before: { type: 'string' },
    prepare: { type: 'boolean' },
    list: { type: 'boolean' },
    help: { type: 'boolean' },
  },
})
const [rows, runs] = [Number(values.rows), Number(values.runs)]
const cells = selectCells(allCells(rows), words)
  .map((cell) => (values.alone ? withoutRivals(cell) : cell))
  .map((cell) => ({ ...cell, before: values.before }))

if (values.help) {
  console.log(USAGE)
} else if (cells.length === 0 || ![rows, runs].every((count) => Number.isInteger(count) && count > 0)) {
  console.error(
    `${cells.length === 0 ? 'No cell has all of those words.' : 'Counts are positive integers.'}\n\n${USAGE}`,
  )
  process.exitCode = 2
} else if (values.list) {
  for (const { name } of cells) console.log(name)
} else {
  await benchmark()
}

async function benchmark(): Promise<void> {
  const folder = new Sandbox('bench', { allowRoot: true }).path('.')
  // Bundled like rowgate, so that they do not pay for compiling TypeScript at each start.
  const rivals = fileURLToPath(new URL('rivals/main.ts', import.meta.url))
  execFileSync('npx', [
    'ncc',
    'build',
    rivals,
    '--out',
    `${folder}/rivals`,
    '--transpile-only',
    '--no-cache',
    '--quiet',
  ])

  const servers = await startServers()
  const stock = new Stock(servers, folder)
  const results: CellResult[] = []
  for (const [index, cell] of cells.entries()) {
    console.error(`[${index + 1}/${cells.length}] ${cell.name}`)
    const sides = await stock.provide(cell)
    if (values.prepare) continue
    const result = await measureCell(cell, sides, runs, folder)
    results.push(result)
    const times = Object.entries(result.timings).map(([name, { seconds }]) => `${name} ${seconds.toFixed(2)} s`)
    console.error(`  ${[...times, `${result.timings.rowgate?.megabytes.toFixed(0)} MB`].join(', ')}`)
    await stock.release(cell, cells.slice(index + 1))
  }
  await servers.stop()
  if (values.prepare) return

  const machine = `${availableParallelism()} cores (${cpus()[0]?.model}), ${Math.round(totalmem() / 2 ** 30)} GiB`
  const versions = Object.entries({ node: process.versions.node, ...servers.versions }).map((pair) => pair.join(' '))
  console.log(`Whole processes, medians of ${runs}, on ${machine}; ${versions.join(', ')}.\n\n${toMarkdown(results)}`)
  if (results.some(({ failures }) => 'rowgate' in failures)) process.exitCode = 1
}
