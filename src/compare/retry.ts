import pRetry from 'p-retry'
import { PassingError } from '../model/errors.js'

const PATIENCE = { retries: 4, minTimeout: 100, factor: 3, shouldRetry: PassingError.caused }

/** Repeats work that failed in passing. The work must keep nothing from an attempt that failed. */
export function retrying<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return pRetry(work, { ...PATIENCE, signal })
}
