import {
  closeSync,
  constants,
  existsSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeSync,
} from 'node:fs'
import { dirname } from 'node:path'
import { ScratchFile } from '../compare/scratch-file.js'
import { descriptorAt, isStream } from '../config/streams.js'
import { messageOf } from '../model/errors.js'

const CHUNK_BYTES = 2 ** 16
const PIPE_READER_WAIT_MS = 5000

/** Where a complete output goes. */
interface Destination {
  /** Where the draft is kept, if not in the temp folder. */
  folder?: string
  clear?(): void
  deliver(draft: ScratchFile): void
  close?(): void
}

/** An output that is whole or absent: it is drafted out of sight, and delivered when it is complete. */
export class OutputFile {
  private readonly destination: Destination
  private draft?: ScratchFile

  /** Fails at once where the file could not be written, before any work is spent on it. */
  constructor(private readonly path: string) {
    this.destination = this.namingPath(() => (isStream(path) ? stream(path) : regularFile(path)))
    this.draft = this.namingPath(() => new ScratchFile(this.destination.folder))
  }

  /** Removes what an earlier run left, so that it cannot pass for this run's. */
  replacing(): this {
    this.destination.clear?.()
    return this
  }

  write(content: string | Buffer): this {
    this.namingPath(() => this.draft?.append(Buffer.from(content)))
    return this
  }

  keep(): void {
    try {
      this.namingPath(() => this.draft && this.destination.deliver(this.draft))
    } finally {
      this.discard()
    }
  }

  /** Does nothing once the file is kept. */
  discard(): void {
    if (!this.draft) return
    this.draft.close()
    this.draft = undefined
    this.destination.close?.()
  }

  private namingPath<T>(work: () => T): T {
    try {
      return work()
    } catch (error) {
      const code = codeOf(error)
      throw new Error(`${this.path} cannot be written${code ? ` (${code}).` : `: ${messageOf(error)}`}`)
    }
  }
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code

/** It is written beside its place and then moved there, so that no reader sees half of it. */
function regularFile(given: string): Destination {
  const path = existsSync(given) ? realpathSync(given) : given
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw new Error('it is a folder.')
  mkdirSync(dirname(path), { recursive: true })
  return {
    folder: dirname(path),
    clear: () => rmSync(path, { force: true }),
    deliver(draft) {
      const part = `${path}.${process.pid}.part`
      try {
        const descriptor = openSync(part, 'w')
        try {
          copy(draft, descriptor)
        } finally {
          closeSync(descriptor)
        }
        renameSync(part, path)
      } finally {
        rmSync(part, { force: true })
      }
    },
  }
}

/** A descriptor that is open already is used as it is, so that the output follows whatever else was written to it. */
function stream(path: string): Destination {
  const inherited = descriptorAt(path)
  // A blocking open would wait for a pipe's reader for ever, deaf to signals.
  const open = (): number => openSync(path, constants.O_WRONLY | constants.O_NONBLOCK)
  const descriptor = inherited ?? repeatWhile('ENXIO', open, PIPE_READER_WAIT_MS)
  return {
    deliver(draft) {
      try {
        copy(draft, descriptor)
      } catch (error) {
        // A reader that has seen enough, such as `head`, is no failure.
        if (codeOf(error) !== 'EPIPE') throw error
      }
    },
    close: inherited === undefined ? () => closeSync(descriptor) : undefined,
  }
}

function copy(draft: ScratchFile, descriptor: number): void {
  for (let position = 0; position < draft.size; ) {
    const chunk = draft.read(position, Math.min(CHUNK_BYTES, draft.size - position))
    // A pipe takes only what it has room for.
    position += repeatWhile('EAGAIN', () => writeSync(descriptor, chunk))
  }
}

function repeatWhile<T>(code: string, attempt: () => T, patienceMs = Number.POSITIVE_INFINITY): T {
  const deadline = Date.now() + patienceMs
  for (;;) {
    try {
      return attempt()
    } catch (error) {
      if (codeOf(error) !== code || Date.now() > deadline) throw error
      // Sleeps for a millisecond.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1)
    }
  }
}
