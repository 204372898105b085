#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' }
import type { Verdict } from '../model/result.js'
import { renderJson } from '../report/json.js'
import { renderText } from '../report/text.js'
import { runProcess, runUntilStopped } from '../run/process.js'
import { readFlags } from './flags.js'
import { help } from './help.js'
import { showProgress, wantsColor } from './terminal.js'

const EXIT_CODES: Record<Verdict, number> = { saved: 0, match: 0, accepted: 0, drift: 1, error: 2 }

async function main(signal: AbortSignal): Promise<number> {
  const { argv, stdout, stderr } = process
  const args = argv.slice(2)
  if (args.length === 0) {
    stderr.write(`${help()}\n`)
    return EXIT_CODES.error
  }

  const flags = readFlags(args)
  // A mistake such as `-phunter2` holds an `-h`, and must not exit as a match does.
  if ((flags.help || flags.version) && !flags.mistake) {
    stdout.write(`${flags.help ? help() : manifest.version}\n`)
    return 0
  }

  const { onProgress, stop } = showProgress(stderr)
  const { report } = await runUntilStopped(flags.given, { signal, onProgress, mistake: flags.mistake })
  stop()

  if (flags.json) stdout.write(`${renderJson(report)}\n`)
  // With no table there is no report to speak of, only a complaint.
  const stream = report.tables.length === 0 ? stderr : stdout
  if (!flags.json || stream === stderr) stream.write(`${renderText(report, { colored: wantsColor(stream) })}\n`)
  return EXIT_CODES[report.result]
}

void runProcess(main, EXIT_CODES.error)
