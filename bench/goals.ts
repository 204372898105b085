import type { CellResult, ContenderName, Goal } from './model.js'

export const seconds = (result: CellResult | undefined, contender: ContenderName = 'rowgate') =>
  result?.timings[contender]?.seconds ?? Number.NaN

const megabytes = (result: CellResult | undefined) => result?.timings.rowgate?.megabytes ?? Number.NaN

export function fasterThan(rival: ContenderName, limit: number): Goal {
  const measure = (result: CellResult) => seconds(result, rival) / seconds(result)
  return { label: `speed against ${rival}`, bound: 'at least', limit, unit: 'x', measure }
}

export function timesRival(rival: ContenderName, limit: number): Goal {
  const measure = (result: CellResult) => seconds(result) / seconds(result, rival)
  return { label: `time against ${rival}`, bound: 'at most', limit, unit: 'x', measure }
}

export function secondsOverRival(rival: ContenderName, limit: number): Goal {
  const measure = (result: CellResult) => seconds(result) - seconds(result, rival)
  return { label: `time over ${rival}`, bound: 'at most', limit, unit: ' s', measure }
}

export function withinSeconds(limit: number): Goal {
  return { label: 'time', bound: 'at most', limit, unit: ' s', measure: (result) => seconds(result) }
}

export function timesCell(against: string, limit: number): Goal {
  const measure: Goal['measure'] = (result, reference) => seconds(result) / seconds(reference)
  return { label: `time against ${against}`, bound: 'at most', limit, unit: 'x', against, measure }
}

export function secondsOverCell(against: string, limit: number): Goal {
  const measure: Goal['measure'] = (result, reference) => seconds(result) - seconds(reference)
  return { label: `time over ${against}`, bound: 'at most', limit, unit: ' s', against, measure }
}

/** A quarter more still counts as the same, since the peak moves with the garbage collector's timing. */
export function sameMemoryAs(against: string): Goal {
  const measure: Goal['measure'] = (result, reference) => megabytes(result) / megabytes(reference)
  return { label: `memory against ${against}`, bound: 'at most', limit: 1.25, unit: 'x', against, measure }
}

export function receivesPercent(limit: number): Goal {
  const measure = ({ traffic }: CellResult) => (traffic ? (100 * traffic.received) / traffic.tableBytes : Number.NaN)
  return { label: "bytes received, of the tables' size", bound: 'at most', limit, unit: '%', measure }
}

export const MEMORY: Goal = { label: 'peak memory', bound: 'at most', limit: 400, unit: ' MB', measure: megabytes }
