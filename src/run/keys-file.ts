import { displayKey } from '../compare/findings.js'
import { rowKeys } from '../compare/rows/row-keys.js'
import { OutputFile } from './output-file.js'
import type { Recorder } from './recorder.js'

export function keysFile(path: string): Recorder {
  const file = new OutputFile(path).replacing()
  return {
    async listenerFor(plan) {
      const { forms } = rowKeys(plan)
      return {
        onDifferences(differences) {
          const lines = differences.map(
            ({ kind, key }) => `${JSON.stringify({ table: plan.name, kind, key: displayKey(forms, key) })}\n`,
          )
          file.write(lines.join(''))
        },
      }
    },
    keep: () => file.keep(),
    discard: () => file.discard(),
  }
}
