import type { GivenOptions, Options } from '../config/options.js'
import type { Progress, Report } from '../model/result.js'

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
export declare function run(given: GivenOptions, hooks: RunHooks): Promise<Outcome>
