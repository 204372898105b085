import * as core from '@actions/core'
import type { Config } from '../config/config.js'
import type { SomeOptions } from '../config/options.js'
import { messageOf } from '../model/errors.js'
import type { Report } from '../model/result.js'
import { clipped } from '../report/characters.js'
import { line } from '../report/document.js'
import { renderComment } from '../report/markdown.js'
import { plainText } from '../report/text.js'
import { needsReview } from '../report/verdict.js'
import type { Refusal } from './github.js'
import { commentMarker } from './marker.js'
import type { Workflow } from './workflow.js'

interface CommentRequest {
  report: Report
  options: SomeOptions
  tables: Config['tables']
  workflow: Workflow
  notes: string[]
  signal: AbortSignal
}

function adviceOn(refusal: Refusal, { untrusted }: Workflow): string {
  // The permissions of a job can raise Dependabot's token, but not a fork's.
  const permission =
    untrusted === 'a fork'
      ? 'A run started by a fork gets a read-only token, without "pull-requests: write".'
      : 'Add "pull-requests: write" to the permissions of the job.'
  const advice: Record<Refusal, string> = {
    permission,
    'not found': `Check the pull request's number. ${permission}`,
    token: 'GitHub does not accept the github-token.',
    'rate limit': "The token has reached GitHub's rate limit.",
    outage: 'GitHub is not answering.',
    other: 'GitHub refused it.',
  }
  return advice[refusal]
}

function warnNotPosted(reason: string): undefined {
  core.warning(plainText(line`${reason} The verdict stands, and the job summary has the report.`), {
    title: 'rowgate could not comment',
  })
}

/** Returns the comment's address. Whatever goes wrong here is a warning, and never changes the verdict. */
export async function comment({
  report,
  options,
  tables,
  workflow,
  notes,
  signal,
}: CommentRequest): Promise<string | undefined> {
  // A run is mostly cancelled by a newer one, whose comment it must not overwrite.
  if ((options.comment ?? 'never') === 'never' || signal.aborted) return undefined

  const pullRequest = options['pull-request'] ?? workflow.pullRequest
  if (pullRequest === undefined) {
    core.info(`No comment: this ${workflow.event} event has no pull request. The pull-request input can name one.`)
    return undefined
  }
  const token = options['github-token']
  if (!token) return warnNotPosted('The github-token input is empty.')

  const marker = commentMarker({ options, tables }, workflow)
  const { owner, repo, runUrl, commit } = workflow
  const body = `${marker}\n${renderComment(report, { notes, runUrl, commit }, marker.length + 1)}`
  const create = options.comment === 'always' || needsReview(report)

  // Loaded late, so that a run with no comment does not pay for Octokit.
  const github = await import('./github.js')
  try {
    return await github.writeComment(token, { owner, repo, pullRequest, marker, body, create }, signal)
  } catch (error) {
    return warnNotPosted(`${adviceOn(github.refusalOf(error), workflow)} (${clipped(messageOf(error), 200)})`)
  }
}
