import type { Output, Reader } from '../../model/reader.js'
import type { SideName } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import type { Plan } from '../plan/plan.js'
import { rowKeys } from '../rows/row-keys.js'

const KEYS_IN_A_LOOKUP = 2000

/** Reads the rows that hold these keys, inside the filter or outside it. */
export async function lookUp(
  plan: Plan,
  side: SideName,
  reader: Reader,
  { keys, outputs }: { keys: Cell[][]; outputs: Output[] },
  onRow: (id: string, cells: Cell[]) => void,
): Promise<void> {
  const { idOf, outputs: keyOutputs } = rowKeys(plan)
  const leading = keyOutputs(side)
  // With no key there is nothing to search by, so one read serves all.
  const size = plan.key.length > 0 ? KEYS_IN_A_LOOKUP : keys.length
  for (let at = 0; at < keys.length; at += size) {
    const batch = keys.slice(at, at + size)
    const ids = new Set(batch.map(idOf))
    const read = { ...plan.reads[side], slice: undefined, filters: [], keys: plan.key.length > 0 ? batch : undefined }
    await reader.rows(read, [...leading, ...outputs], (cells) => {
      const id = idOf(cells)
      if (ids.has(id)) onRow(id, cells.slice(leading.length))
    })
  }
}
