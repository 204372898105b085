import { execFileSync, spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'

function repository(...versions: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'rowgate-release-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const origin = join(folder, 'origin')
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
      cwd: folder,
      encoding: 'utf8',
      stdio: 'pipe',
    })
  git('init', origin)
  for (const version of versions) {
    writeFileSync(join(origin, 'package.json'), JSON.stringify({ version }))
    git('-C', origin, 'add', '.')
    git('-C', origin, 'commit', '--message', version)
    git('-C', origin, 'tag', '--annotate', '--message', version, `v${version}`)
  }
  return {
    origin,
    versionAt: (tag: string) => JSON.parse(git('-C', origin, 'show', `${tag}:package.json`)).version,
    /** In a checkout like the workflow's, which has one commit and no other tag. */
    release(tag: string) {
      const cwd = mkdtempSync(join(folder, 'checkout-'))
      git('clone', '--depth=1', '--no-tags', `--branch=${tag}`, `file://${origin}`, cwd)
      return spawnSync(resolve('.github/move-major-tag'), [tag], { cwd, encoding: 'utf8' })
    },
  }
}

test('the major tag moves forwards only', () => {
  const { release, versionAt } = repository('1.9.0', '1.10.0', '1.9.1', '2.0.0')
  const after = (tag: string) => [release(tag).status, versionAt('v1')]
  expect(after('v1.9.0')).toEqual([0, '1.9.0'])
  expect(after('v1.10.0')).toEqual([0, '1.10.0'])
  expect(after('v1.9.1')).toEqual([0, '1.10.0'])
  expect(after('v1.10.0')).toEqual([0, '1.10.0'])
  expect(after('v2.0.0')).toEqual([0, '1.10.0'])
  expect(versionAt('v2')).toBe('2.0.0')
})

test('a refused push says what to do', () => {
  const { origin, release } = repository('1.0.0')
  writeFileSync(join(origin, '.git/hooks/pre-receive'), '#!/bin/sh\nexit 1\n', { mode: 0o755 })
  expect(release('v1.0.0')).toMatchObject({ status: 1, stdout: expect.stringContaining('move-major-tag v1.0.0') })
})

test('a pre-release moves nothing', () => {
  expect(repository('1.1.0-rc.1').release('v1.1.0-rc.1').status).toBe(1)
})
