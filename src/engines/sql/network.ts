import { messageOf, PassingError, ValueFreeError } from '../../model/errors.js'

/** After so long a silence, TCP starts to probe whether the peer is still there. */
export const KEEP_ALIVE_MS = 30_000

const PASSING = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'ECONNABORTED',
  'EPIPE',
  'ETIMEDOUT',
  'EHOSTUNREACH',
  'EAI_AGAIN',
])

export const loginTimeout = (): Error =>
  new PassingError('the server did not answer in time. If it has to wake up first, raise connect_timeout in the URL.')

/** Marks a driver's error as passing, where the network failed or a retry may help, or else by its code as value-free. */
export function classify(
  error: unknown,
  isPassing: (code: string, message: string) => boolean,
  valueFree: RegExp,
): Error {
  const { code = '' } = error as NodeJS.ErrnoException
  const message = messageOf(error)
  if (code === 'ENOTFOUND') return new Error('the host name is unknown.')
  const Kind =
    PASSING.has(code) || isPassing(code, message) ? PassingError : valueFree.test(code) ? ValueFreeError : Error
  return new Kind(message, { cause: error })
}
