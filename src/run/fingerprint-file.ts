import type { Plan } from '../compare/plan/plan.js'
import type { Walked } from '../compare/scan/walk.js'
import type { Fingerprinted } from '../engines/file/fingerprint.js'
import { type TableResult, uncounted } from '../model/result.js'
import { OutputFile } from './output-file.js'

/** Collects the digests of the source's tables for `save-fingerprint`. */
export class FingerprintFile {
  private readonly file: OutputFile
  private readonly tables = new Map<string, Fingerprinted>()

  constructor(path: string) {
    this.file = new OutputFile(path)
  }

  add({ name, shapes, reads, keyOrigin, qualifiers, ...plan }: Plan, { grid, digests, rows }: Walked): TableResult {
    const key = plan.key.map((column) => column.name)
    // A later comparison has sides of its own.
    const phrases = qualifiers.map((phrase) => phrase.replace(/^source /, ''))
    const { engine, isView } = shapes.source
    this.tables.set(name, {
      name,
      engine,
      ...(isView && { isView }),
      qualifiers: phrases,
      key,
      fields: reads.source.fields,
      grid,
      digests: digests.source,
    })
    return uncounted(name, 'saved', { key, keyOrigin, sourceRows: rows.source, qualifiers })
  }

  async keep(): Promise<void> {
    const { fingerprintText } = await import('../engines/file/fingerprint.js')
    this.file.write(fingerprintText([...this.tables.values()].sort((a, b) => (a.name < b.name ? -1 : 1)))).keep()
  }

  discard(): void {
    this.file.discard()
  }
}
