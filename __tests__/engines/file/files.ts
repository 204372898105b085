import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

const folder = mkdtempSync(join(tmpdir(), 'rowgate-files-'))
afterAll(() => rmSync(folder, { recursive: true }))
let made = 0

/** A path that is free, and is cleared away after the test file. */
export const newPath = (extension: string) => join(folder, `${++made}.${extension}`)

export function fileOf(content: string | Buffer, extension = 'csv'): string {
  const path = newPath(extension)
  writeFileSync(path, content)
  return path
}
