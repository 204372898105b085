import type { Progress } from '../model/result.js'
import { duration, roughly } from './figures.js'

const BAR_WIDTH = 20

/** Unknown once the rows have passed the estimate, which may be stale or absent. */
function shareDone({ rowsDone, rowsExpected }: Progress): number | undefined {
  return rowsDone < rowsExpected ? rowsDone / rowsExpected : undefined
}

export function progressLine(progress: Progress, seconds: number): string {
  const { tables, tablesDone, rowsDone, rowsExpected } = progress
  const share = shareDone(progress)
  const parts = [
    share === undefined ? `${roughly(rowsDone)} rows` : `${roughly(rowsDone)} of ${roughly(rowsExpected)} rows`,
    tables > 1 && `${tablesDone}/${tables} tables`,
    rowsDone > 0 && `${roughly(rowsDone / seconds)} rows/s`,
    share ? `${duration(seconds / share - seconds)} left` : `${duration(seconds)} so far`,
  ]
  return parts.filter(Boolean).join(', ')
}

export function progressBar(progress: Progress, seconds: number): string {
  const share = shareDone(progress)
  if (share === undefined) return progressLine(progress, seconds)
  const bar = '█'.repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, '░')
  return `${bar} ${progressLine(progress, seconds)}`
}
