import { randomUUID } from 'node:crypto'
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

/** A private file whose name is removed at once, so that nothing is left behind however the process ends. */
export class ScratchFile {
  size = 0
  private readonly descriptor: number

  /** In the temp folder, unless another is given. */
  constructor(private readonly folder?: string) {
    const path = join(folder ?? tmpdir(), `rowgate-${randomUUID()}`)
    this.descriptor = this.namingFolder(() => openSync(path, 'wx+', 0o600))
    unlinkSync(path)
  }

  append(bytes: Buffer): void {
    this.namingFolder(() => writeFileSync(this.descriptor, bytes))
    this.size += bytes.length
  }

  read(position: number, length: number): Buffer {
    const bytes = Buffer.allocUnsafe(length)
    const arrived = readSync(this.descriptor, bytes, 0, length, position)
    if (arrived < length) throw new Error('a temp file was cut short while it was in use.')
    return bytes
  }

  close(): void {
    closeSync(this.descriptor)
  }

  private namingFolder<T>(write: () => T): T {
    try {
      return write()
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException
      const problem = `${code === 'ENOSPC' || code === 'EDQUOT' ? 'is full' : 'cannot be written'} (${code})`
      if (this.folder) throw new Error(`the folder ${this.folder} ${problem}.`)
      throw new Error(`the temp folder ${tmpdir()} ${problem}. Set TMPDIR to a folder with room.`)
    }
  }
}
