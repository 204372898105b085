import { appendFileSync, createReadStream, mkdtempSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const MOST_BUFFERED_CHARACTERS = 2 ** 20

/** Lines, sorted into numbered parts, which go to a private temp folder once they outgrow a small buffer. */
export class Spill {
  private buffers = new Map<number, string[]>()
  private buffered = 0
  private folder?: string
  private readonly onDisk = new Set<number>()

  /** The line holds one byte in each character, and no line feed. */
  add(part: number, line: string): void {
    const buffer = this.buffers.get(part)
    if (buffer) buffer.push(line)
    else this.buffers.set(part, [line])
    this.buffered += line.length
    if (this.buffered > MOST_BUFFERED_CHARACTERS) this.flush()
  }

  async read(part: number, onLine: (line: string) => void): Promise<void> {
    if (this.onDisk.has(part)) {
      let unfinished = ''
      for await (const chunk of createReadStream(this.pathOf(part), 'latin1')) {
        const lines = (chunk as string).split('\n')
        lines[0] = unfinished + lines[0]
        unfinished = lines.pop() as string
        for (const line of lines) onLine(line)
      }
    }
    for (const line of this.buffers.get(part) ?? []) onLine(line)
  }

  async discard(): Promise<void> {
    if (this.folder) await rm(this.folder, { recursive: true, force: true })
  }

  private pathOf(part: number): string {
    this.folder ??= mkdtempSync(join(tmpdir(), 'rowgate-'))
    return join(this.folder, String(part))
  }

  // Blocking is the back pressure: the sockets are not read meanwhile.
  private flush(): void {
    for (const [part, lines] of this.buffers) {
      appendFileSync(this.pathOf(part), `${lines.join('\n')}\n`, 'latin1')
      this.onDisk.add(part)
    }
    this.buffers = new Map()
    this.buffered = 0
  }
}
