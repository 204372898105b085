import { fstatSync, type Stats, statSync } from 'node:fs'

const STANDARD_OUTPUTS = [1, 2]

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path)
  } catch {
    // Whoever writes the file says why it cannot be reached.
    return undefined
  }
}

/** The open descriptor that a path stands for, such as 1 for /dev/stdout or for the log that stdout goes to. */
export function descriptorAt(path: string): number | undefined {
  const found = statOf(path)
  const numbered = /^\/(?:dev|proc\/self)\/fd\/(\d+)$/.exec(path)
  if (found && numbered) return Number(numbered[1])
  return STANDARD_OUTPUTS.find((descriptor) => {
    const open = fstatSync(descriptor)
    return open.ino !== 0 && open.ino === found?.ino && open.dev === found.dev
  })
}

/** Whether the path is a pipe, a device or an open descriptor: something to add to, and never to replace or remove. */
export function isStream(path: string): boolean {
  const found = statOf(path)
  return found !== undefined && !found.isDirectory() && (!found.isFile() || descriptorAt(path) !== undefined)
}
