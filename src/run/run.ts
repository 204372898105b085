import { setMaxListeners } from 'node:events'
import ms from 'ms'
import { viewNotes } from '../compare/select/views.js'
import { type Config, loadConfig } from '../config/config.js'
import type { GivenOptions, Options } from '../config/options.js'
import { messageOf, OutageError } from '../model/errors.js'
import { type Progress, type Report, worst } from '../model/result.js'
import { eachSide, onBothSides, SIDES } from '../model/sides.js'
import type { Store } from '../model/store.js'
import { renderJson } from '../report/json.js'
import { applyAcceptance } from './acceptance.js'
import { repeatCommand } from './command.js'
import { Comparison } from './comparison.js'
import { discoverTables } from './discovery.js'
import { masked } from './masking.js'
import { OutputFile } from './output-file.js'
import { type Ending, Outputs, overwrites, sameFile } from './outputs.js'
import { openStores, placesOf, secretsOf } from './stores.js'

export interface RunHooks {
  /** Stops the run: queries are cancelled on the servers, and the report is an error that gives the signal's reason. */
  signal: AbortSignal
  onProgress?: (progress: Progress) => void
  /** Told each password that can be masked without mangling ordinary text. */
  onSecret?: (secret: string) => void
  /** Where the JSON report goes when no option says. */
  defaultReportPath?: string
  /** A mistake that the caller found in its own input. It ends the run before any connection, like any bad option. */
  mistake?: string
}

export interface Outcome {
  report: Report
  /** Where the JSON report was written, if it was. */
  reportPath?: string
  /** Every option that could be read, so that an error can still be commented on. */
  options: Options
}

/** Compares what the options name, and writes the output files. It never throws: a failure is an `error` report. */
export async function run(given: GivenOptions, hooks: RunHooks): Promise<Outcome> {
  const started = performance.now()
  const config = await loadConfig(given, process.env)
  const { options } = config
  const report: Report = { version: 1, result: 'error', qualifiers: [], seconds: 0, tables: [] }
  const secrets: string[] = []
  const fail = (error: unknown): void => {
    report.error ??= messageOf(error)
  }

  const merging = options['merge-reports'] && (await import('./merge-reports.js'))
  const merged = await merging?.reportPaths(options['merge-reports'] ?? []).catch(fail)
  const clash = overwrites({ ...options, 'merge-reports': merged || undefined }, 'report')
  const path = clash ? undefined : (options.report ?? hooks.defaultReportPath)
  let file: OutputFile | undefined
  try {
    file = path === undefined ? undefined : new OutputFile(path).replacing()
    const [mistake] = hooks.mistake ? [hooks.mistake] : config.mistakes
    if (mistake) throw new Error(mistake)
    if (clash) throw sameFile('report', clash)
    const onSecret = (secret: string): void => {
      secrets.push(secret)
      hooks.onSecret?.(secret)
    }
    if (!merging) await compare(config, given, report, { ...hooks, onSecret })
    else if (merged) await merging.mergeReports(merged, options, report)
  } catch (error) {
    fail(error)
  }

  applyAcceptance(report, config)
  Object.assign(report, masked(report, secrets))
  report.result = report.error ? 'error' : worst(report.tables.map(({ result }) => result))
  report.seconds ||= Math.round(performance.now() - started) / 1000
  try {
    file?.write(`${renderJson(report)}\n`).keep()
    return { report, options, reportPath: file && path }
  } catch (error) {
    file?.discard()
    fail(error)
    return { report: { ...report, result: 'error' }, options }
  }
}

/** Fills in the report as far as it gets. */
async function compare(config: Config, given: GivenOptions, report: Report, hooks: RunHooks): Promise<void> {
  const { options } = config
  const places = eachSide((side) => placesOf(side, options))
  for (const secret of secretsOf([...places.source, ...places.target])) hooks.onSecret?.(secret)
  const stores = await onBothSides((side) => openStores(side, places[side], options.concurrency))
  for (const side of SIDES) report[side] = stores[side].map(({ label }) => label).join(', ') || undefined
  report.command = repeatCommand(given)
  if (options['exclude-table']) report.qualifiers.push(`without tables ${options['exclude-table'].join(', ')}`)

  const { signal, stop } = supervise([...stores.source, ...stores.target], hooks.signal, options.timeout)
  const outputs = new Outputs()
  const comparison = new Comparison(options, outputs, signal, hooks.onProgress)
  let ending: Ending = 'interrupted'
  try {
    outputs.open(options)
    const { pairs, qualifiers, notes } = await discoverTables(config, stores, signal)
    report.qualifiers.push(...qualifiers)
    await comparison.run(pairs)
    report.notes = [...viewNotes(comparison.results), ...notes]
    if (comparison.results.every(({ result }) => result !== 'error')) ending = 'complete'
    else if (!comparison.hasLostAServer) ending = 'failed'
  } catch (error) {
    if (comparison.results.length > 0 && !signal.aborted && !(error instanceof OutageError)) ending = 'failed'
    throw signal.aborted ? signal.reason : error
  } finally {
    report.tables = comparison.results
    outputs.checkpoint?.note(report)
    await stop()
    await outputs.close(ending)
  }
}

/** Closes the stores, and so cancels their queries, on the caller's signal, at the timeout, or on `stop`. */
function supervise(
  stores: Store[],
  outer: AbortSignal,
  timeout?: number,
): { signal: AbortSignal; stop(): Promise<void> } {
  const own = new AbortController()
  const signal = AbortSignal.any([outer, own.signal])
  // Every query in flight listens.
  setMaxListeners(0, signal)
  const expire = (): void =>
    own.abort(new Error(`The timeout of ${ms(timeout ?? 0)} passed before the comparison was done.`))
  const timer = timeout ? setTimeout(expire, timeout) : undefined
  let closing: Promise<unknown> | undefined
  const close = (): Promise<unknown> => (closing ??= Promise.all(stores.map((store) => store.close())))
  signal.addEventListener('abort', close)
  return {
    signal,
    async stop() {
      clearTimeout(timer)
      own.abort()
      await close()
    },
  }
}
