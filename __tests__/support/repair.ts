import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from 'vitest'
import { temporaryFolder } from './bundle.js'
import { compare, errorOf } from './compare.js'
import type { Database } from './databases.js'

/** Writes the repair of a target that has drifted, and returns its text. */
export async function scriptFor(source: Database, target: Database, options = {}): Promise<string> {
  const path = join(temporaryFolder(), 'repair.sql')
  const report = await compare(source, target, { ...options, 'repair-sql': path })
  expect([report.result, errorOf(report)]).toEqual(['drift', undefined])
  return readFileSync(path, 'utf8')
}

export const statementsOf = (script: string) => script.split(/(?<=;)\n(?=[a-z])/)

export const apply = (target: Database, script: string) => target.run(...statementsOf(script))

/** Writes the repair, applies it, and checks that a second run matches. */
export async function repair(source: Database, target: Database, options = {}): Promise<void> {
  const script = await scriptFor(source, target, options)
  expect((await compare(source, target, options)).result).toBe('drift')
  await apply(target, script)
  const second = await compare(source, target, { ...options, 'show-values': true })
  expect([second.result, errorOf(second), second.tables[0].changedRows]).toEqual(['match', undefined, undefined])
}

export async function refusal(source: Database, target: Database, options = {}): Promise<string | undefined> {
  const path = join(temporaryFolder(), 'repair.sql')
  const report = await compare(source, target, { ...options, 'repair-sql': path })
  expect(existsSync(path)).toBe(false)
  return errorOf(report)
}
