import { appendFileSync, closeSync, mkdtempSync, openSync, readSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const ALL_BUFFERS_BYTES = 2 ** 20
const LEAST_BUFFER_BYTES = 2 ** 11
const MOST_BUFFER_BYTES = 2 ** 18
const LINE_FEED = 10

const chunk = Buffer.allocUnsafe(2 ** 16)

interface Part {
  /** Bytes rather than strings, which would survive long enough to make the heap grow. */
  buffer: Buffer
  used: number
  path?: string
}

/** Lines, sorted into numbered parts, which go to a private temp folder once they outgrow a small buffer. */
export class Spill {
  private readonly parts: Part[] = []
  private readonly bufferBytes: number
  private folder?: string

  constructor(expectedParts: number) {
    this.bufferBytes = Math.max(
      LEAST_BUFFER_BYTES,
      Math.min(MOST_BUFFER_BYTES, Math.floor(ALL_BUFFERS_BYTES / expectedParts)),
    )
  }

  /** The line holds one byte in each character, and no line feed. */
  add(index: number, line: string): void {
    this.parts[index] ??= { buffer: Buffer.allocUnsafe(this.bufferBytes), used: 0 }
    const part = this.parts[index]
    if (part.used + line.length >= this.bufferBytes) {
      // Blocking is the back pressure: the sockets are not read meanwhile.
      this.folder ??= mkdtempSync(join(tmpdir(), 'rowgate-'))
      part.path ??= join(this.folder, String(index))
      appendFileSync(part.path, part.buffer.subarray(0, part.used))
      part.used = 0
      if (line.length >= this.bufferBytes) {
        appendFileSync(part.path, line, 'latin1')
        part.buffer[part.used++] = LINE_FEED
        return
      }
    }
    part.used += part.buffer.write(line, part.used, 'latin1')
    part.buffer[part.used++] = LINE_FEED
  }

  read(index: number, onLine: (line: string) => void): void {
    const part = this.parts[index]
    let unfinished = ''
    const onText = (text: string): void => {
      let start = 0
      for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', start)) {
        onLine(start === 0 ? unfinished + text.slice(0, end) : text.slice(start, end))
        start = end + 1
      }
      unfinished = start === 0 ? unfinished + text : text.slice(start)
    }
    if (part?.path) {
      const file = openSync(part.path, 'r')
      try {
        for (let bytes = readSync(file, chunk); bytes > 0; bytes = readSync(file, chunk))
          onText(chunk.toString('latin1', 0, bytes))
      } finally {
        closeSync(file)
      }
    }
    if (part) onText(part.buffer.toString('latin1', 0, part.used))
  }

  async discard(): Promise<void> {
    if (this.folder) await rm(this.folder, { recursive: true, force: true })
  }
}
