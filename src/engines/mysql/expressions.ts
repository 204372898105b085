/**
 * Where a function fails, MySQL gives NULL and a warning, and aggregates skip NULL. SQL has no way to raise
 * an error, so we overflow on purpose, and know the cause by the mark that the server's message quotes.
 */
export const FAULTS = {
  size: {
    mark: 90001,
    message: 'a value is too large for the server to hash. Raise max_allowed_packet, or exclude it.',
  },
  zone: {
    mark: 90002,
    message: 'the server does not know the time-zone. Load its time zone tables, or give an offset such as +02:00.',
  },
}

export const ALREADY_UTF8 = new Set(['utf8mb4', 'utf8mb3'])

const overflow = (fault = FAULTS.size): string => `exp(${fault.mark} + rand())`
const orFail = (result: string, fault = FAULTS.size): string => `ifnull(${result}, ${overflow(fault)})`
export const checked = (value: string, result: string, fault = FAULTS.size): string =>
  `if(${value} is null, null, ${orFail(result, fault)})`
export const orEmpty = (value: string): string => `ifnull(${value}, '')`
export const binary = (text: string): string => `cast(${text} as binary)`
/** As text, a FLOAT has only six digits. A point holds its coordinates as IEEE bytes. Adding zero turns -0 into 0. */
export const point = (value: string): string => `point(${value} + 0e0, 0)`

/**
 * The binary separator keeps every part's bytes, whatever their character sets. REPEAT gives the whole a blob's type,
 * so that no temporary table cuts it to a length that the server has guessed.
 */
export const joined = (separator: string, parts: string[]): string =>
  `ifnull(concat_ws(${binary(separator)}, ${parts.join(', ')}), repeat('x', ${overflow()}))`
