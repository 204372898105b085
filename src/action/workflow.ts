import { readFileSync } from 'node:fs'

/** The workflow run that this step is part of. */
export interface Workflow {
  owner: string
  repo: string
  event: string
  /** Workflow, job and step: the same in every run. */
  step: string[]
  runUrl?: string
  pullRequest?: number
  commit?: string
  /** Set where GitHub withholds the repository's secrets from the run. */
  untrusted?: 'a fork' | 'Dependabot'
}

interface Payload {
  pull_request?: { number: number; head?: { sha?: string; repo?: { full_name: string } | null } }
  issue?: { number: number; pull_request?: object }
  workflow_run?: { head_sha?: string; pull_requests?: { number: number; base: { repo: { id: number } } }[] | null }
  repository?: { id: number }
}

/** Others, such as `pull_request_target` and `workflow_run`, get the secrets whoever starts them. */
const RESTRICTED_EVENTS = /^(pull_request(_review(_comment)?)?|push|create|deployment(_status)?)$/

function readPayload(path = ''): Payload {
  try {
    return JSON.parse(readFileSync(path, 'utf8')) ?? {}
  } catch {
    // The event matters only to the comment, which says so if it finds no pull request.
    return {}
  }
}

function pullRequestOf({ pull_request, issue, workflow_run, repository }: Payload): number | undefined {
  // A run lists every open pull request from its branch, also those into other repositories, with their numbers.
  const ofRun = workflow_run?.pull_requests?.find(({ base }) => base.repo.id === repository?.id)
  return (pull_request ?? (issue?.pull_request ? issue : ofRun))?.number
}

/** `GITHUB_SHA` is no commit of a pull request: it is a trial merge, or the head of the default branch. */
function commitOf(env: NodeJS.ProcessEnv, { pull_request, issue, workflow_run }: Payload): string | undefined {
  if (issue?.pull_request) return undefined
  return pull_request?.head?.sha ?? workflow_run?.head_sha ?? env.GITHUB_SHA
}

function untrustedStarter(env: NodeJS.ProcessEnv, { pull_request }: Payload): Workflow['untrusted'] {
  if (!RESTRICTED_EVENTS.test(env.GITHUB_EVENT_NAME ?? '')) return undefined
  // A fork that was deleted is `null`.
  const head = pull_request?.head?.repo
  if (head !== undefined && head?.full_name !== env.GITHUB_REPOSITORY) return 'a fork'
  return env.GITHUB_ACTOR === 'dependabot[bot]' ? 'Dependabot' : undefined
}

/** `context` of @actions/github knows most of this, but loading that package would slow every run. */
export function readWorkflow(env: NodeJS.ProcessEnv): Workflow {
  const { GITHUB_REPOSITORY: repository = '', GITHUB_EVENT_NAME: event = '', GITHUB_RUN_ID: runId } = env
  const [owner = '', repo = ''] = repository.split('/')
  const payload = readPayload(env.GITHUB_EVENT_PATH)
  // Two workflows may share a name, but not a file. The ref after the file changes from run to run.
  const file = env.GITHUB_WORKFLOW_REF?.replace(/@.*/, '') ?? env.GITHUB_WORKFLOW
  return {
    owner,
    repo,
    event,
    step: [file ?? '', env.GITHUB_JOB ?? '', env.GITHUB_ACTION ?? ''],
    runUrl: runId && `${env.GITHUB_SERVER_URL ?? 'https://github.com'}/${repository}/actions/runs/${runId}`,
    pullRequest: pullRequestOf(payload),
    commit: commitOf(env, payload),
    untrusted: untrustedStarter(env, payload),
  }
}

/** Why a URL or password that is there in every other run may be empty in this one. */
export function explainEmptySecrets({ untrusted }: Workflow): string | undefined {
  if (!untrusted) return undefined
  // A skipped job passes a required check, so skipping is not advised.
  const fix =
    untrusted === 'Dependabot' ? 'Add them as Dependabot secrets too.' : 'Run it from a branch of this repository.'
  return `This run was started by ${untrusted}, so GitHub left the secrets empty, and with them any URL or password that they hold. ${fix}`
}
