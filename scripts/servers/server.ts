import { type ChildProcess, execFile, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, closeSync, mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { type AddressInfo, createServer } from 'node:net'
import { constants, tmpdir, userInfo } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

export const HOST = '127.0.0.1'
export const PASSWORD = 'throwaway-password'

const START_TIMEOUT_MS = 120_000
const NOBODY = { uid: 65534, gid: 65534 }

export interface Server {
  readonly url: string
  /** Stops the server and removes its data. */
  stop(): Promise<void>
}

export interface Launch {
  program: string
  args: string[]
  env?: NodeJS.ProcessEnv
  /** Rejects for as long as the server is not ready. */
  probe(): Promise<unknown>
  /** The data is thrown away, so the default is the quickest way out. */
  stopSignal?: NodeJS.Signals
}

const openSandboxes = new Set<Sandbox>()

/** A temporary folder and the one server that runs in it. Neither outlives this process. */
export class Sandbox {
  readonly #folder: string
  readonly #account: Partial<typeof NOBODY>
  #server?: { child: ChildProcess; stopSignal: NodeJS.Signals; closed: Promise<unknown> }

  /** PostgreSQL, MySQL and PgBouncer refuse to run as root, so root runs them as `nobody`. */
  constructor(name: string, { allowRoot = false } = {}) {
    this.#account = userInfo().uid === 0 && !allowRoot ? NOBODY : {}
    this.#folder = this.#handOver(mkdtempSync(join(tmpdir(), `rowgate-${name}-`)))
    openSandboxes.add(this)
  }

  path(name: string): string {
    return join(this.#folder, name)
  }

  /** Writes a file that only the server may read, as it demands of private keys, and returns its path. */
  write(name: string, content: string): string {
    writeFileSync(this.path(name), content, { mode: 0o600 })
    return this.#handOver(this.path(name))
  }

  /** Runs a set-up program to its end and returns what it printed. */
  async run(program: string, args: string[], input?: string): Promise<string> {
    const running = promisify(execFile)(program, args, { ...this.#options(), maxBuffer: Number.POSITIVE_INFINITY })
    // A program that quits before it has read its input says why in its own error.
    running.child.stdin?.on('error', () => {}).end(input)
    return (await running).stdout
  }

  /** Starts the server and waits until it answers. */
  async launch({ program, args, env, probe, stopSignal = 'SIGKILL' }: Launch): Promise<void> {
    const log = openSync(this.path('log'), 'a')
    const child = spawn(program, args, { ...this.#options(env), stdio: ['ignore', log, log] })
    closeSync(log)
    await once(child, 'spawn')
    this.#server = { child, stopSignal, closed: once(child, 'close') }

    const deadline = Date.now() + START_TIMEOUT_MS
    for (;;) {
      try {
        await probe()
        return
      } catch (cause) {
        if (child.exitCode !== null || child.signalCode !== null || Date.now() > deadline) {
          throw new Error(`${program} did not start:\n${readFileSync(this.path('log'), 'utf8')}`, { cause })
        }
        await sleep(100)
      }
    }
  }

  async close(): Promise<void> {
    this.#server?.child.kill(this.#server.stopSignal)
    await this.#server?.closed
    this.abandon()
  }

  /** Like `close`, for a process that is exiting and cannot wait. */
  abandon(): void {
    this.#server?.child.kill(this.#server.stopSignal)
    rmSync(this.#folder, { recursive: true, force: true, maxRetries: 5 })
    openSandboxes.delete(this)
  }

  #options(env?: NodeJS.ProcessEnv) {
    return { ...this.#account, cwd: this.#folder, env: { ...process.env, HOME: this.#folder, TZ: 'UTC', ...env } }
  }

  #handOver(path: string): string {
    chownSync(path, this.#account.uid ?? -1, this.#account.gid ?? -1)
    return path
  }
}

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, HOST)
  await once(listener, 'listening')
  const { port } = listener.address() as AddressInfo
  await once(listener.close(), 'close')
  return port
}

export function asFlags(settings: Record<string, string | number>): string[] {
  return Object.entries(settings).map(([name, value]) => `--${name}=${value}`)
}

process.on('exit', () => {
  for (const sandbox of openSandboxes) sandbox.abandon()
})
// Left to itself, a signal ends the process without the `exit` event.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
  process.on(signal, () => process.exit(128 + constants.signals[signal]))
}
