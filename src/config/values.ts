import ms from 'ms'
import * as z from 'zod'
import { parseTolerance, type Tolerance } from '../model/tolerance.js'

/** A kind of option value. Flags and inputs arrive as text; the schema also admits YAML's forms, for editors. */
export interface ValueKind<T> {
  schema: z.ZodType<T>
  /** Completes the sentence "… must be". */
  expects: string
  /** Stands for the value in `--help`; a switch has none. */
  placeholder?: string
  /** Whether a repeated flag adds to the earlier ones. */
  repeats?: true
  /** What stands between the items of a list. */
  separator?: RegExp
}

const LONGEST_TIMER_MS = 2 ** 31 - 1

export const text = (placeholder: string): ValueKind<string> => ({
  schema: z.string().trim(),
  expects: 'text',
  placeholder,
})

export const verbatim: ValueKind<string> = { schema: z.string(), expects: 'text', placeholder: 'TEXT' }

export const toggle: ValueKind<boolean> = {
  schema: z.union([z.boolean(), z.string().trim().pipe(z.stringbool())]),
  expects: 'true or false',
}

export const whole = (least: number, most: number): ValueKind<number> => ({
  schema: z
    .union([z.int(), z.string().regex(/^\s*(\d+|\d{1,3}([,_]\d{3})+)\s*$/)])
    .transform((value) => Number(String(value).replace(/[,_]/g, '')))
    .pipe(z.int().min(least).max(most)),
  expects: `a whole number from ${least} to ${most}`,
  placeholder: 'N',
})

export const oneOf = <const T extends string>(...choices: [T, ...T[]]): ValueKind<T> => ({
  schema: z.preprocess((value) => (typeof value === 'string' ? value.trim().toLowerCase() : value), z.enum(choices)),
  expects: `one of ${choices.join(', ')}`,
  placeholder: choices.join('|'),
})

export const duration: ValueKind<number> = {
  schema: z
    .string()
    .regex(/^\s*\d+(\.\d+)? ?[a-zA-Z]+\s*$/)
    .transform((value) => ms(value.trim() as ms.StringValue))
    .pipe(z.number().positive().max(LONGEST_TIMER_MS)),
  expects: 'a duration with its unit, such as 30s or 10m, of at most 24 days',
  placeholder: 'DURATION',
}

export const share: ValueKind<{ index: number; count: number }> = {
  schema: z
    .string()
    .regex(/^\s*\d{1,6} *\/ *\d{1,6}\s*$/)
    .transform((value) => value.split('/').map(Number) as [number, number])
    .refine(([part, count]) => part >= 1 && part <= count)
    .transform(([part, count]) => ({ index: part - 1, count })),
  expects: 'a part and the number of parts, from 1/8 to 8/8 for example',
  placeholder: 'I/N',
}

/** PostgreSQL would take many a misspelt name for a POSIX zone. */
function isZone(name: string): boolean {
  if (/^([+-](0\d|1[0-4]):[0-5]\d|utc)$/i.test(name)) return true
  try {
    return name.includes('/') && Boolean(new Intl.DateTimeFormat('en', { timeZone: name }))
  } catch {
    return false
  }
}

export const zone: ValueKind<string> = {
  schema: z.string().trim().refine(isZone),
  expects: 'UTC, a zone name such as Europe/Paris, or an offset such as +02:00',
  placeholder: 'ZONE',
}

const items = (item: RegExp): z.ZodType<string[]> =>
  z
    .union([z.array(z.string()), z.string().transform((value) => value.match(item) ?? [])])
    .transform((found) => found.map((one) => one.trim()).filter(Boolean))
    .refine((found) => found.length > 0)

// Double quotes protect a name that holds a comma.
const commaOrLineItems = items(/(?:"[^"\n]*"|[^,\n])+/g)

export const names: ValueKind<string[]> = {
  schema: commaOrLineItems,
  expects: 'a list of names',
  placeholder: 'NAMES',
  separator: /,[ \t\r]*\n|[,\n]/,
  repeats: true,
}

export const lines: ValueKind<string[]> = {
  schema: items(/.+/g),
  expects: 'a URL or a path, or several URLs, one a line',
  placeholder: 'URL',
  separator: /\n/,
  repeats: true,
}

/** A YAML block ends in one line break, which starts no item. Double quotes protect the commas of a name. */
export function hasEmptyItem(list: unknown, { separator }: ValueKind<unknown>): boolean {
  const isSplit = typeof list === 'string' && separator
  const found = isSplit
    ? list
        .replace(/\n$/, '')
        .replace(/"[^"\n]*"/g, 'name')
        .split(separator)
    : [list].flat()
  return found.some((item) => String(item ?? '').trim() === '')
}

function pairsOf<T>(value: z.ZodType<T, string>): z.ZodType<[name: string, value: T][]> {
  return z
    .union([
      commaOrLineItems.transform((found) => found.map((pair) => pair.split('='))),
      z.record(z.string(), z.union([z.string(), z.number()])).transform((map) => Object.entries(map)),
    ])
    .transform((pairs): unknown => pairs)
    .pipe(z.array(z.tuple([z.string().trim().min(1), z.string().trim().min(1).pipe(value)])))
}

export const renames: ValueKind<[source: string, target: string][]> = {
  schema: pairsOf(z.string()),
  expects: 'a list of source_name=target_name pairs',
  placeholder: 'PAIRS',
  repeats: true,
}

export const expressions: ValueKind<[column: string, sql: string][]> = {
  schema: z
    .union([
      items(/.+/g).transform((found) => found.map((pair) => pair.split(/=(.*)/s, 2))),
      z.record(z.string(), z.string()).transform((map) => Object.entries(map)),
    ])
    .transform((pairs): unknown => pairs)
    .pipe(z.array(z.tuple([z.string().trim().min(1), z.string().trim().min(1)]))),
  expects: 'a list of column=SQL pairs, one a line',
  placeholder: 'COLUMN=SQL',
  separator: /\n/,
  repeats: true,
}

export const tolerances: ValueKind<[column: string, tolerance: Tolerance][]> = {
  schema: pairsOf(z.string().transform(parseTolerance).nonoptional()),
  expects: 'a list of column=amount pairs, such as price=0.01, score=0.1% or seen_at=5ms',
  placeholder: 'PAIRS',
  repeats: true,
}
