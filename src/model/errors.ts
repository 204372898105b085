import { closest, distance } from 'fastest-levenshtein'
import pRetry from 'p-retry'

/** A server was lost, so a later run may go on where this one ended. */
export class OutageError extends Error {}

/** An outage that may pass in a moment: a lost connection, a server still starting, a standby that cancelled a read. */
export class PassingError extends OutageError {
  static caused({ error }: { error: unknown }): boolean {
    return error instanceof PassingError
  }
}

/** A server's error that quotes no value from a row: a write, a missing right, a limit that was reached. */
export class ValueFreeError extends Error {}

const PATIENCE = { retries: 4, minTimeout: 100, factor: 3, shouldRetry: PassingError.caused }

/** Repeats work that failed in passing. The work must keep nothing from an attempt that failed. */
export function retrying<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
  return pRetry(work, { ...PATIENCE, signal })
}

export function messageOf(error: unknown): string {
  // Node reports a host with several addresses as an AggregateError that has no message of its own.
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0])
  return error instanceof Error ? error.message : String(error)
}

/** The same error, with what was being done put in front of its message. */
export function inContext(context: string, error: unknown): Error {
  const Kind = [PassingError, OutageError, ValueFreeError].find((kind) => error instanceof kind) ?? Error
  return new Kind(`${context}: ${messageOf(error)}`, { cause: error })
}

/** A sentence that offers the nearest known name, or nothing where none is near. */
export function didYouMean(name: string, known: string[]): string {
  if (known.length === 0) return ''
  const nearest = closest(name, known)
  const isNear = distance(name.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, name.length / 2)
  return isNear ? ` Did you mean "${nearest}"?` : ''
}
