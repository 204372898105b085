import type { Output } from '../../model/reader.js'
import type { SideName, Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import type { Plan } from '../plan/plan.js'
import { inLookups, rowKeys } from '../rows/row-keys.js'
import type { Side } from '../scan/side.js'

/** Reads the rows that hold these keys, inside the filter or outside it. After a retry, a row may come twice. */
export async function lookUp(
  plan: Plan,
  sides: Sides<Side>,
  side: SideName,
  { keys, outputs }: { keys: Cell[][]; outputs: Output[] },
  onRow: (id: string, cells: Cell[]) => void,
): Promise<void> {
  const { idOf, idOfKey, outputs: keyOutputs } = rowKeys(plan)
  const leading = keyOutputs(side)
  // With no key there is nothing to search by, so one read serves all.
  const isOneRead = plan.key.length === 0 && keys.length > 0
  for (const lookup of isOneRead ? [{ items: keys, keys: undefined }] : inLookups(plan, keys, (key) => key)) {
    const ids = new Set(lookup.items.map(idOfKey))
    const read = { ...plan.reads[side], slice: undefined, filters: [], keys: lookup.keys }
    await sides[side].rows(read, [...leading, ...outputs], () => (cells) => {
      const id = idOf(cells)
      if (ids.has(id)) onRow(id, cells.slice(leading.length))
    })
  }
}
