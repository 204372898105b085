import { ScratchFile } from './scratch-file.js'

const ALL_BUFFERS_BYTES = 2 ** 22
const BUFFER_BYTES = { least: 2 ** 11, most: 2 ** 14 }
/** A batch starts with its length and the position of its part's batch before it, so that memory needs no index. */
const NUMBER_BYTES = 6
const HEAD_BYTES = 2 * NUMBER_BYTES
const NO_BATCH = -1

interface Part {
  /** Room for a head, and then bytes rather than strings, which would survive long enough to make the heap grow. */
  buffer: Buffer
  used: number
  lastBatch: number
}

/** Texts, sorted into numbered parts, which go to a private temp file once they outgrow a small buffer. */
export class Spill {
  private parts: Part[] = []
  /** Texts often come in runs for one part, and are cheaper to turn into bytes together. */
  private readonly run = { index: 0, text: '' }
  private readonly bufferBytes: number
  private file?: ScratchFile

  constructor(expectedParts: number) {
    const share = Math.floor(ALL_BUFFERS_BYTES / expectedParts)
    this.bufferBytes = Math.max(BUFFER_BYTES.least, Math.min(BUFFER_BYTES.most, share))
  }

  /** The text holds one byte in each character. */
  add(index: number, text: string): void {
    if (index !== this.run.index || this.run.text.length > BUFFER_BYTES.least) this.endRun()
    this.run.index = index
    this.run.text += text
  }

  /** The part's texts in the order of adding, some joined together and none cut. */
  *batches(index: number): Generator<string> {
    this.endRun()
    const part = this.parts[index]
    if (!part) return
    // A part has batches only once the file is open.
    const file = this.file as ScratchFile
    const places: [position: number, length: number][] = []
    for (let position = part.lastBatch; position !== NO_BATCH; ) {
      const head = file.read(position, HEAD_BYTES)
      places.push([position + HEAD_BYTES, head.readIntLE(0, NUMBER_BYTES)])
      position = head.readIntLE(NUMBER_BYTES, NUMBER_BYTES)
    }
    for (const place of places.reverse()) yield file.read(...place).toString('latin1')
    yield part.buffer.toString('latin1', HEAD_BYTES, part.used)
  }

  /** Leaves it empty, and ready for use. */
  discard(): void {
    this.file?.close()
    this.file = undefined
    this.parts = []
    this.run.text = ''
  }

  private endRun(): void {
    const { index, text } = this.run
    this.run.text = ''
    this.parts[index] ??= { buffer: Buffer.allocUnsafe(this.bufferBytes), used: HEAD_BYTES, lastBatch: NO_BATCH }
    const part = this.parts[index]
    if (part.used + text.length <= this.bufferBytes) {
      part.used += part.buffer.write(text, part.used, 'latin1')
    } else {
      this.write(part, Buffer.concat([part.buffer.subarray(0, part.used), Buffer.from(text, 'latin1')]))
      part.used = HEAD_BYTES
    }
  }

  /** Blocking is the back pressure: the sockets are not read meanwhile. */
  private write(part: Part, batch: Buffer): void {
    this.file ??= new ScratchFile()
    batch.writeIntLE(batch.length - HEAD_BYTES, 0, NUMBER_BYTES)
    batch.writeIntLE(part.lastBatch, NUMBER_BYTES, NUMBER_BYTES)
    part.lastBatch = this.file.size
    this.file.append(batch)
  }
}
