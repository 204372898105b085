import type { Options } from '../../config/options.js'
import { SIDES } from '../../model/sides.js'
import type { Tolerance } from '../../model/tolerance.js'
import type { Kind } from '../../model/values.js'
import { type ColumnMatch, columnsNamed } from './columns.js'

const STAR = '*'
const TIMES: Kind[] = ['time', 'timestamp', 'instant']

/** Each column's tolerance. The bare star is for every float or every time outside the key, and a name overrides it. */
export function tolerancesOf(
  { tolerance: given = [] }: Options,
  columns: ColumnMatch[],
  key: ColumnMatch[],
): Map<ColumnMatch, Tolerance> {
  // With no key, the whole row is the key.
  const outsideKey = key.length > 0 ? columns.filter((column) => !key.includes(column)) : []
  const tolerances = new Map<ColumnMatch, Tolerance>()
  for (const [, tolerance] of given.filter(([name]) => name === STAR)) {
    const kinds = tolerance.measure === 'seconds' ? TIMES : ['float']
    for (const column of outsideKey) {
      if (SIDES.some((side) => kinds.includes(column[side]?.type.kind as Kind))) tolerances.set(column, tolerance)
    }
  }
  for (const [name, tolerance] of given.filter(([name]) => name !== STAR)) {
    for (const column of columnsNamed(name, columns)) tolerances.set(column, tolerance)
  }
  return tolerances
}
