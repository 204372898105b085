import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { CLI, temporaryFolder } from '../support/bundle.js'

const ROWS = 5000

/** Runs a shell line in which `rowgate` finds more missing keys than a pipe holds, and returns the file `log`. */
function logOf(line: string): string {
  const cwd = temporaryFolder()
  writeFileSync(join(cwd, 'a.csv'), ['id', ...Array.from({ length: ROWS + 1 }, (_, id) => id)].join('\n'))
  writeFileSync(join(cwd, 'b.csv'), 'id\n0\n')
  writeFileSync(join(cwd, 'log'), 'earlier\n')
  const rowgate = 'rowgate() { "$NODE" "$CLI" --source a.csv --target b.csv --table t --key id "$@"; }'
  const env = { PATH: process.env.PATH, NODE: process.execPath, CLI }
  const { stderr } = spawnSync('bash', ['--norc', '-c', `${rowgate}; ${line}`], {
    cwd,
    env,
    encoding: 'utf8',
    timeout: 30_000,
  })
  expect(stderr).toBe('')
  return readFileSync(join(cwd, 'log'), 'utf8')
}

test('a report on stdout is added to the log, before the text', () => {
  expect(logOf('rowgate --report /dev/stdout >> log')).toMatch(/^earlier\n\{\n.*\n\}\n✗ Drift/s)
})

test.each([
  'rowgate --keys-file /dev/stdout | cat >> log',
  'rowgate --keys-file /dev/stderr 2>> log',
  'rowgate --keys-file /dev/fd/3 3>> log',
  'mkfifo pipe; cat pipe >> log & rowgate --keys-file pipe; wait',
])('%s adds every key', (line) => {
  const log = logOf(line)
  expect(log).toMatch(/^earlier\n/)
  expect(log.match(/"kind":"missing"/g)).toHaveLength(ROWS)
})

test('a reader that stops early does not change the verdict', () => {
  expect(logOf('set -o pipefail; rowgate --keys-file /dev/stdout | head -1; echo $? > log')).toBe('1\n')
})
