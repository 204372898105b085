import { randomUUID } from 'node:crypto'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import * as core from '@actions/core'
import { loadConfig } from '../config/config.js'
import { messageOf } from '../model/errors.js'
import { isSuccess } from '../model/result.js'
import { line } from '../report/document.js'
import { renderMarkdown, SUMMARY_LIMIT } from '../report/markdown.js'
import { progressLine } from '../report/progress.js'
import { plainText, renderText } from '../report/text.js'
import { runProcess, runUntilStopped } from '../run/process.js'
import { sparsely, startTicker } from '../run/ticker.js'
import { annotate } from './annotations.js'
import { comment } from './comment.js'
import { misspeltInput, outputIntoLog, readInputs } from './inputs.js'
import { outputsOf } from './outputs.js'
import { explainEmptySecrets, readWorkflow } from './workflow.js'

const { Success, Failure } = core.ExitCode

const warnOf =
  (what: string) =>
  (error: unknown): undefined => {
    core.warning(plainText(line`Could not write ${what}: ${messageOf(error)}`))
  }

async function main(signal: AbortSignal): Promise<number> {
  const ticker = startTicker(sparsely, (progress, seconds) => core.info(progressLine(progress, seconds)))
  const inputs = readInputs()
  const config = await loadConfig(inputs, process.env)
  const { report, reportPath, options } = await runUntilStopped(inputs, {
    signal,
    mistake: misspeltInput() ?? outputIntoLog(config.options),
    onProgress: ticker.onProgress,
    onSecret: core.setSecret,
    defaultReportPath: join(process.env.RUNNER_TEMP || tmpdir(), `rowgate-${randomUUID()}.json`),
  })
  ticker.stop()

  const workflow = readWorkflow(process.env)
  const warnOnly = options['warn-only'] === true
  const isExcused = warnOnly && report.result === 'drift'
  const notes = [
    report.error && !signal.aborted ? explainEmptySecrets(workflow) : undefined,
    isExcused ? 'This drift does not fail the step, because warn-only is set.' : undefined,
  ].filter((note) => note !== undefined)

  for (const [name, value] of Object.entries(outputsOf(report, reportPath))) core.setOutput(name, value)
  core.info(renderText(report, { notes }))
  annotate(report, { warnOnly, notes })
  await core.summary
    .addRaw(renderMarkdown(report, SUMMARY_LIMIT, { notes, commit: workflow.commit }))
    .write()
    .catch(warnOf('the job summary'))
  const commentUrl = await comment({ report, options, tables: config.tables, workflow, notes, signal }).catch(
    warnOf('the comment'),
  )
  core.setOutput('comment-url', commentUrl)
  return isSuccess(report.result) || isExcused ? Success : Failure
}

void runProcess(main, Failure)
