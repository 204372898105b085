import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { isAbsolute, join } from 'node:path'
import { text } from 'node:stream/consumers'
import type { Engine } from '../scripts/servers/connection.js'
import { findOnPath } from '../scripts/servers/install.js'
import { type ProxyOptions, type RunningProxy, startProxy } from '../scripts/servers/proxy.js'
import { CONTENDERS, type Command } from './contenders.js'
import type { Cell, CellResult, ContenderName, Sides, Timing } from './model.js'
import { sizeOnDisk } from './stock.js'
import { queryTap } from './traffic.js'

const SLOW_SECONDS = 10
const GNU_TIME = process.platform === 'linux' ? findOnPath('time') : undefined

export async function measureCell(cell: Cell, sides: Sides, runs: number, folder: string): Promise<CellResult> {
  const result: CellResult = { cell, timings: {}, failures: {} }
  const attempt = <T>(name: ContenderName, work: Promise<T>) =>
    work.catch((error: Error) => {
      result.failures[name] = error.message
      return undefined
    })

  // This run comes first, so that it also warms the servers' caches.
  result.traffic = await attempt('rowgate', measureTraffic(cell, sides, folder))

  const names: ContenderName[] = [
    'rowgate',
    ...(cell.before ? ['rowgate before' as const] : []),
    ...(cell.csv || cell.isOneDatabase ? [] : ['bare scan' as const]),
    ...cell.rivals,
  ]
  const installed = names.filter((name) => isInstalled(CONTENDERS[name](cell, sides, folder)))
  const samples = new Map(installed.map((name) => [name, [] as Timing[]]))
  const timeAll = async (sides: Sides) => {
    // In turns, so that a slow spell of the machine falls on all alike.
    for (let run = 0; run < runs; run++) {
      for (const [name, timings] of samples) {
        const isSlow = timings.some(({ seconds }) => seconds > SLOW_SECONDS)
        if (name in result.failures || (isSlow && !(name === 'rowgate' && cell.headline))) continue
        const timing = await attempt(name, time(CONTENDERS[name](cell, sides, folder), folder))
        if (timing) timings.push(timing)
      }
    }
  }
  const { roundTripMs } = cell
  await (roundTripMs ? throughProxies(cell, sides, () => ({ roundTripMs }), timeAll) : timeAll(sides))

  for (const [name, timings] of samples) {
    if (name in result.failures) continue
    const megabytes = Math.max(...timings.map((timing) => timing.megabytes))
    result.timings[name] = { seconds: median(timings.map((timing) => timing.seconds)), megabytes }
  }
  return result
}

async function measureTraffic(cell: Cell, sides: Sides, folder: string): Promise<CellResult['traffic']> {
  let queries = 0
  const counting = (engine: Engine) => ({ tap: () => queryTap(engine, () => queries++) })
  const inPlainText = (side: string) => (URL.canParse(side) ? `${side}?sslmode=disable` : side)

  const received = await throughProxies(cell, sides, counting, async ({ source, target }, proxies) => {
    await time(CONTENDERS.rowgate(cell, { source: inPlainText(source), target: inPlainText(target) }, folder), folder)
    return proxies.reduce((sum, { bytes }) => sum + bytes.received, 0)
  })
  return { queries, received, tableBytes: await sizeOnDisk(cell.target, sides.target) }
}

async function throughProxies<T>(
  cell: Cell,
  sides: Sides,
  options: (engine: Engine) => ProxyOptions,
  work: (sides: Sides, proxies: RunningProxy[]) => Promise<T>,
): Promise<T> {
  const source = cell.csv ? undefined : await startProxy(sides.source, options(cell.source))
  const target = await startProxy(sides.target, options(cell.target))
  const proxies = source ? [source, target] : [target]
  try {
    return await work({ source: source?.url ?? sides.source, target: target.url }, proxies)
  } finally {
    await Promise.all(proxies.map((proxy) => proxy.stop()))
  }
}

/** Times a whole process, from its start to its exit, and checks its answer. */
async function time({ program, args, env, check }: Command, folder: string): Promise<Timing> {
  const usageFile = join(folder, 'usage')
  const options = { env: { ...process.env, ...env } }
  const start = performance.now()
  const child = GNU_TIME
    ? spawn(GNU_TIME, ['--quiet', '--format=%M', `--output=${usageFile}`, program, ...args], options)
    : spawn(program, args, options)
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  const seconds = (performance.now() - start) / 1000

  try {
    check({ status: child.exitCode, stdout, stderr })
  } catch (error) {
    throw new Error([(error as Error).message, stdout.slice(-500), stderr.slice(-500)].join('\n').trim())
  }
  const kibibytes = GNU_TIME ? Number(readFileSync(usageFile, 'utf8')) : Number.NaN
  return { seconds, megabytes: (kibibytes * 1024) / 1e6 }
}

function isInstalled({ program }: Command): boolean {
  return isAbsolute(program) || findOnPath(program) !== undefined
}

function median(values: number[]): number {
  const middle = (values.length - 1) / 2
  const [low = Number.NaN, high = low] = values
    .toSorted((a, b) => a - b)
    .slice(Math.floor(middle), Math.ceil(middle) + 1)
  return (low + high) / 2
}
