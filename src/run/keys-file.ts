import { rowKeys } from '../compare/rows/row-keys.js'
import { idOfPair } from '../compare/select/selection.js'
import { Spill } from '../compare/spill.js'
import { textToCell } from '../model/canonical.js'
import { OutputFile } from './output-file.js'
import type { Recorder } from './recorder.js'

const EXPECTED_TABLES = 100

export function keysFile(path: string): Recorder {
  const file = new OutputFile(path).replacing()
  const spill = new Spill(EXPECTED_TABLES)
  /** The part of the spill that holds each table's last reading. */
  const parts = new Map<string, number>()
  let readings = 0
  return {
    async begin(plan) {
      const { display } = rowKeys(plan)
      const part = readings++
      parts.set(idOfPair(plan), part)
      return {
        onBatch({ differences }) {
          const lines = differences.map(
            ({ kind, key }) => `${JSON.stringify({ table: plan.name, kind, key: display(key) })}\n`,
          )
          spill.add(part, textToCell(lines.join('')))
        },
      }
    },
    keep() {
      for (const part of parts.values())
        for (const lines of spill.batches(part)) file.write(Buffer.from(lines, 'latin1'))
      file.keep()
    },
    discard() {
      file.discard()
      spill.discard()
    },
  }
}
