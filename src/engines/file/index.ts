import { extname } from 'node:path'
import type { Store } from '../../model/reader.js'

const OPENERS = new Map<string, (path: string) => Promise<Store>>([
  ['.csv', async (path) => (await import('./csv.js')).openCsv(path, false)],
  ['.tsv', async (path) => (await import('./csv.js')).openCsv(path, true)],
  ['.json', async (path) => (await import('./fingerprint.js')).openFingerprint(path)],
])

export async function openFile(path: string): Promise<Store> {
  const open = OPENERS.get(extname(path).toLowerCase())
  // What is no file may be a mistyped URL with a password in it, so it is not quoted.
  if (!open || /:.*@/.test(path)) {
    throw new Error(
      `it is neither a URL, such as postgres://user@host/database, nor a path that ends in ${[...OPENERS.keys()].join(', ')}.`,
    )
  }
  return open(path).catch((error: NodeJS.ErrnoException) => {
    throw error.syscall ? new Error(`the file ${path} cannot be read (${error.code}).`) : error
  })
}
