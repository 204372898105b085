import { resolve } from 'node:path'
import type { OptionName, Options } from '../config/options.js'
import { Checkpoint } from './checkpoint.js'
import { FingerprintFile } from './fingerprint-file.js'
import { keysFile } from './keys-file.js'
import type { Recorder } from './recorder.js'
import { repairFile } from './repair-file.js'

const WRITTEN = ['report', 'keys-file', 'repair-sql', 'checkpoint', 'save-fingerprint'] as const
const READ = ['source', 'target', 'config-file', 'source-ca', 'target-ca', 'merge-reports'] as const

/** The option whose file an output would overwrite. A fingerprint may replace the one that it was just held against. */
export function overwrites(options: Options, output: (typeof WRITTEN)[number]): OptionName | undefined {
  const path = options[output]
  const others = [...WRITTEN, ...READ].filter(
    (name) => name !== output && (output !== 'save-fingerprint' || name !== 'target'),
  )
  return others.find((name) => path && [options[name] ?? []].flat().some((other) => resolve(other) === resolve(path)))
}

export const sameFile = (output: OptionName, other: OptionName): Error =>
  new Error(`${output} and ${other} name the same file. Give each its own path.`)

/** A run is interrupted where it was stopped, lost a server, or never reached a table. */
export type Ending = 'complete' | 'interrupted' | 'failed'

/** The files that a run writes besides its report. */
export class Outputs {
  readonly recorders: Recorder[] = []
  checkpoint?: Checkpoint
  fingerprint?: FingerprintFile

  open(options: Options): void {
    for (const output of WRITTEN) {
      const other = overwrites(options, output)
      if (other) throw sameFile(output, other)
    }
    if (options['keys-file']) this.recorders.push(keysFile(options['keys-file']))
    if (options['repair-sql']) this.recorders.push(repairFile(options['repair-sql']))
    if (options['save-fingerprint']) this.fingerprint = new FingerprintFile(options['save-fingerprint'])
    if (options.checkpoint) this.checkpoint = new Checkpoint(options.checkpoint)
  }

  /** Files that would lack a part are not kept. */
  async close(ending: Ending): Promise<void> {
    const files = [...this.recorders, ...(this.fingerprint ? [this.fingerprint] : [])]
    try {
      if (ending === 'complete') for (const file of files) await file.keep()
      this.checkpoint?.close(ending === 'interrupted')
    } finally {
      for (const file of files) await file.discard()
    }
  }
}
