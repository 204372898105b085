import { planTable } from '../compare/plan/plan.js'
import { takeDigests } from '../compare/scan/checksums.js'
import { openSide } from '../compare/scan/shards.js'
import type { TablePair } from '../compare/select/selection.js'
import type { Context } from '../compare/table.js'
import type { Fingerprinted } from '../engines/file/fingerprint.js'
import { rowsIn } from '../model/digest.js'
import { type TableResult, uncounted } from '../model/result.js'
import { OutputFile } from './output-file.js'

/** Collects the digests of the source's tables for `save-fingerprint`. */
export class FingerprintFile {
  private readonly file: OutputFile
  private readonly tables: Fingerprinted[] = []

  constructor(path: string) {
    this.file = new OutputFile(path)
  }

  async add(
    { name, tables: { source }, options }: TablePair,
    { inTurn, signal }: Pick<Context, 'inTurn' | 'signal'>,
  ): Promise<TableResult> {
    if (source[0]?.table.fingerprint) throw new Error('the source is a fingerprint already. Copy the file instead.')
    // Paired with itself, each column takes its own type's form.
    const alone = {
      ...options,
      'column-map': undefined,
      tolerance: undefined,
      'target-where': undefined,
      check: 'rows' as const,
    }
    const plan = planTable({ name, targetName: name, tables: { source, target: source }, options: alone })
    const { grid, digests } = await inTurn(async () => {
      const reader = openSide('source', source)
      return takeDigests(plan, reader, signal).finally(() => reader.close())
    })
    const key = plan.key.map((column) => column.name)
    // A later comparison has sides of its own.
    const qualifiers = plan.qualifiers.map((phrase) => phrase.replace(/^source /, ''))
    this.tables.push({
      name,
      engine: plan.shapes.source.engine,
      qualifiers,
      key,
      fields: plan.reads.source.fields,
      grid,
      digests,
    })
    return uncounted(name, 'match', {
      key,
      keyOrigin: plan.keyOrigin,
      sourceRows: rowsIn(digests),
      qualifiers: plan.qualifiers,
    })
  }

  async keep(): Promise<void> {
    const { fingerprintText } = await import('../engines/file/fingerprint.js')
    this.file.write(fingerprintText(this.tables.sort((a, b) => (a.name < b.name ? -1 : 1)))).keep()
  }

  discard(): void {
    this.file.discard()
  }
}
