import { closeSync, mkdirSync, openSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** A file that is whole or absent: it is written beside its place, and moved there when it is complete. */
export class OutputFile {
  private readonly path: string
  private readonly draft: string
  private descriptor?: number

  /** Fails at once where the file could not be written, before any work is spent on it. */
  constructor(path: string) {
    const existing = statSync(path, { throwIfNoEntry: false })
    if (existing && !existing.isFile()) throw new Error(`${path} cannot be written, because it is not a regular file.`)
    this.path = existing ? realpathSync(path) : path
    this.draft = `${this.path}.${process.pid}.part`
    try {
      mkdirSync(dirname(path), { recursive: true })
      this.descriptor = openSync(this.draft, 'w')
    } catch (error) {
      throw new Error(`${path} cannot be written (${(error as NodeJS.ErrnoException).code}).`)
    }
  }

  /** Removes what an earlier run left, so that it cannot pass for this run's. */
  replacing(): this {
    rmSync(this.path, { force: true })
    return this
  }

  write(content: string | Buffer): this {
    if (this.descriptor !== undefined) writeFileSync(this.descriptor, content)
    return this
  }

  keep(): void {
    this.close()
    renameSync(this.draft, this.path)
  }

  /** Does nothing once the file is kept. */
  discard(): void {
    this.close()
    rmSync(this.draft, { force: true })
  }

  private close(): void {
    if (this.descriptor !== undefined) closeSync(this.descriptor)
    this.descriptor = undefined
  }
}
