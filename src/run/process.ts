import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'
import type { GivenOptions, SomeOptions } from '../config/options.js'
import { inContext, messageOf } from '../model/errors.js'
import type { Report } from '../model/result.js'
import { withoutCommands } from '../report/characters.js'
import { masked } from './masking.js'
import { type Outcome, type RunHooks, run } from './run.js'

/** How long a stopped run has to cancel its queries. GitHub kills a cancelled step after ten seconds. */
const GRACE_MS = 3500
const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']

interface Ending extends Omit<Outcome, 'options'> {
  options: SomeOptions
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve))
}

/**
 * Runs an entry point as the whole process, and exits with its code even if a socket lingers. Signals and stray
 * exceptions abort `signal` in place of ending the process, so that there is always a report.
 */
export async function runProcess(main: (signal: AbortSignal) => Promise<number>, failureCode: number): Promise<never> {
  // Node's own codes, 0 when the event loop runs dry and 1 after a crash, would read as verdicts.
  process.exitCode = failureCode
  const stop = new AbortController()
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort(new Error(`Cancelled by ${name}.`)))
  process.on('uncaughtException', (error) => stop.abort(inContext('rowgate crashed', error)))

  // A reader that has seen enough, such as `head`, is no failure. A full disk is.
  let lostOutput = false
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    lostOutput ||= error.code !== 'EPIPE' && error.code !== 'ERR_STREAM_DESTROYED'
  })
  process.stderr.on('error', () => {})

  const code = await main(stop.signal).catch((error: unknown) => {
    process.stderr.write(`${withoutCommands(`rowgate crashed: ${messageOf(error)}`)}\n`)
    return failureCode
  })
  await Promise.race([Promise.all([flushed(process.stdout), flushed(process.stderr)]), afterAbort(stop.signal, 1000)])
  await sleep(0)
  process.exit(lostOutput ? failureCode : code)
}

async function afterAbort(signal: AbortSignal, delayMs: number): Promise<void> {
  if (!signal.aborted) await once(signal, 'abort')
  await sleep(delayMs)
}

/** Like `run`, but once the signal is aborted it does not wait long for a server that has stopped answering. */
export function runUntilStopped(given: GivenOptions, hooks: RunHooks): Promise<Ending> {
  const secrets: string[] = []
  const onSecret = (secret: string): void => {
    secrets.push(secret)
    hooks.onSecret?.(secret)
  }
  const abandoned = afterAbort(hooks.signal, GRACE_MS).then((): Ending => {
    const error = messageOf(hooks.signal.reason)
    const report: Report = { version: 1, result: 'error', error, qualifiers: [], seconds: process.uptime(), tables: [] }
    return { report: masked(report, secrets), options: {} }
  })
  return Promise.race([run(given, { ...hooks, onSecret }), abandoned])
}
