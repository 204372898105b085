import type { Store } from '../../model/store.js'

type Opener = (path: string) => Promise<Store>

const csv: Opener = async (path) => (await import('./csv.js')).openCsv(path, false)
const tsv: Opener = async (path) => (await import('./csv.js')).openCsv(path, true)
const fingerprint: Opener = async (path) => (await import('./fingerprint.js')).openFingerprint(path)
const OPENERS = new Map(
  Object.entries({ '.csv': csv, '.tsv': tsv, '.json': fingerprint, '.csv.gz': csv, '.tsv.gz': tsv }),
)

export async function openFile(path: string): Promise<Store> {
  const [, open] = [...OPENERS].find(([ending]) => path.toLowerCase().endsWith(ending)) ?? []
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
