import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { onTestFinished } from 'vitest'
import { temporaryFolder } from './bundle.js'

export const TOKEN = 'stand-in-token'
export const BOT = 'github-actions[bot]'

const REPOSITORY = 'acme/shop'

export interface Reply {
  status: number
  body?: object
  headers?: Record<string, string>
}

export interface StandInGitHub {
  /** The comments of pull request 7. */
  comments: { id: number; body: string; user: { login: string }; html_url: string }[]
  /** Each as `METHOD path`. */
  requests: string[]
  /** Whose token `TOKEN` is. */
  login: string
  /** Answers in the API's place, or returns `serve()`, which does what was asked. With no reply, the request hangs. */
  intercept: (method: string, serve: () => Reply) => Reply | undefined
  addComment(login: string, body: string): StandInGitHub['comments'][number]
  /** A runner's variables for an event that leads here. */
  env(event?: string, payload?: object): NodeJS.ProcessEnv
}

export function pullRequestFrom(repository: string): object {
  return { pull_request: { number: 7, head: { repo: { full_name: repository } } } }
}

/** GitHub's comment API on loopback for one test, under the paths of Enterprise Server. */
export async function startGitHub(): Promise<StandInGitHub> {
  const server = createServer(async (request, response) => {
    const { method = '', url = '', headers } = request
    const sent = JSON.parse((await text(request)) || '{}')
    github.requests.push(`${method} ${url}`)
    const reply =
      headers.authorization === `token ${TOKEN}`
        ? github.intercept(method, () => serve(method, new URL(url, origin), sent.body))
        : { status: 401, body: { message: 'Bad credentials' } }
    if (!reply) return
    response.writeHead(reply.status, { 'content-type': 'application/json', ...reply.headers })
    response.end(JSON.stringify(reply.body ?? {}))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close().closeAllConnections())
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`

  function page(url: URL): Reply {
    const size = Math.min(Number(url.searchParams.get('per_page') ?? 30), 100)
    const number = Number(url.searchParams.get('page') ?? 1)
    url.searchParams.set('page', `${number + 1}`)
    const headers = github.comments.length > number * size ? { link: `<${url}>; rel="next"` } : undefined
    return { status: 200, body: github.comments.slice((number - 1) * size, number * size), headers }
  }

  function serve(method: string, url: URL, body = ''): Reply {
    const route = `${method} ${url.pathname.replace(`/api/v3/repos/${REPOSITORY}/issues`, '')}`
    if ([...body].length > 65_536) return { status: 422, body: { message: 'Body is too long' } }
    if (route === 'POST /api/graphql') return { status: 200, body: { data: { viewer: { login: github.login } } } }
    if (route === 'GET /7/comments') return page(url)
    if (route === 'POST /7/comments') return { status: 201, body: github.addComment(github.login, body) }
    const edited = github.comments.find(({ id }) => route === `PATCH /comments/${id}`)
    return edited
      ? { status: 200, body: Object.assign(edited, { body }) }
      : { status: 404, body: { message: 'Not Found' } }
  }

  const github: StandInGitHub = {
    comments: [],
    requests: [],
    login: BOT,
    intercept: (_, serve) => serve(),
    addComment(login, body) {
      const id = github.comments.length + 1
      const comment = { id, body, user: { login }, html_url: `${origin}/${REPOSITORY}/pull/7#issuecomment-${id}` }
      github.comments.push(comment)
      return comment
    },
    env(event = 'pull_request', payload = pullRequestFrom(REPOSITORY)) {
      const eventPath = join(temporaryFolder(), 'event.json')
      writeFileSync(eventPath, JSON.stringify(payload))
      return {
        GITHUB_API_URL: `${origin}/api/v3`,
        GITHUB_SERVER_URL: origin,
        GITHUB_REPOSITORY: REPOSITORY,
        GITHUB_EVENT_NAME: event,
        GITHUB_EVENT_PATH: eventPath,
        GITHUB_WORKFLOW: 'CI',
        GITHUB_JOB: 'gate',
        GITHUB_ACTION: 'rowgate',
        GITHUB_RUN_ID: '42',
      }
    },
  }
  return github
}
