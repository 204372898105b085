import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { afterAll } from 'vitest'
import { parse } from 'yaml'

export const CLI = fileURLToPath(new URL('../../dist/cli/index.js', import.meta.url))
const ACTION = fileURLToPath(new URL('../../dist/action/index.js', import.meta.url))

/** The runner passes every input of action.yml: its default, or else empty. Expressions are left unevaluated. */
const INPUT_DEFAULTS = Object.fromEntries(
  Object.entries<{ default?: string }>(
    parse(readFileSync(new URL('../../action.yml', import.meta.url), 'utf8')).inputs,
  ).map(([name, input]) => [name, input.default?.replace(/^\$\{\{.*/, '') ?? '']),
)

export interface RunOptions {
  /** The child inherits only PATH, so that the workflow which runs these tests cannot leak into them. */
  env?: NodeJS.ProcessEnv
  /** An empty temporary folder by default. */
  cwd?: string
}

export interface CliResult {
  /** `null` if a signal killed the process. */
  status: number | null
  stdout: string
  stderr: string
  /** The JSON report, or `undefined` if none was written. */
  // biome-ignore lint/suspicious/noExplicitAny: read as a user's script would, without the product's own types
  report: any
}

export interface ActionResult extends CliResult {
  summary: string
  outputs: Record<string, string>
}

/** Await it for the result; before that, `child` takes signals. */
export type Running<Result> = Promise<Result> & { child: ChildProcess }

const children: ChildProcess[] = []
const folders: string[] = []
afterAll(() => {
  for (const child of children.splice(0)) child.kill('SIGKILL')
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true })
})

/** Runs the built CLI, and asks it for a report unless the arguments do. */
export function runCli(args: string[], { env, cwd = temporaryFolder() }: RunOptions = {}): Running<CliResult> {
  const named = args.includes('--report') ? args[args.indexOf('--report') + 1] : undefined
  const reportPath = named ?? join(temporaryFolder(), 'report.json')
  const allArgs = named ? args : ['--report', reportPath, ...args]
  return start([CLI, ...allArgs], { env, cwd }, () => ({ report: readReport(resolve(cwd, reportPath)) }))
}

/** Runs the built action the way a runner does. */
export function runAction(
  inputs: Record<string, string | number | boolean>,
  { env, cwd = temporaryFolder() }: RunOptions = {},
): Running<ActionResult> {
  const runnerTemp = temporaryFolder()
  const outputFile = join(runnerTemp, 'output')
  const summaryFile = join(runnerTemp, 'summary')
  for (const file of [outputFile, summaryFile]) writeFileSync(file, '')

  const runnerEnv = {
    GITHUB_ACTIONS: 'true',
    GITHUB_OUTPUT: outputFile,
    GITHUB_STEP_SUMMARY: summaryFile,
    GITHUB_WORKSPACE: cwd,
    RUNNER_TEMP: runnerTemp,
    ...Object.fromEntries(
      Object.entries({ ...INPUT_DEFAULTS, ...inputs }).map(([name, value]) => [
        `INPUT_${name.toUpperCase()}`,
        `${value}`,
      ]),
    ),
  }
  return start([ACTION], { env: { ...runnerEnv, ...env }, cwd }, () => {
    const outputs = parseOutputs(readFileSync(outputFile, 'utf8'))
    const report = outputs.report ? readReport(resolve(cwd, outputs.report)) : undefined
    return { outputs, report, summary: readFileSync(summaryFile, 'utf8') }
  })
}

/** An empty folder that is removed after the file's tests. */
export function temporaryFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'rowgate-test-'))
  folders.push(folder)
  return folder
}

function start<Files>(args: string[], { env, cwd }: RunOptions, readFiles: () => Files) {
  const child = spawn(process.execPath, args, { cwd, env: { PATH: process.env.PATH, ...env } })
  children.push(child)
  const printed = { stdout: '', stderr: '' }
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      printed[stream] += chunk
    })
  }
  const result = once(child, 'close').then(() => ({ status: child.exitCode, ...printed, ...readFiles() }))
  return Object.assign(result, { child })
}

function readReport(path: string): unknown {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined
}

/** Each output is written as a here-document: `name<<delimiter`, the value, the delimiter. */
function parseOutputs(text: string): Record<string, string> {
  const outputs = [...text.matchAll(/^([\w-]+)<<(\S+)\n(.*?)\n\2$/gms)]
  return Object.fromEntries(outputs.map(([, name, , value]) => [name, value]))
}
