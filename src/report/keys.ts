import type { Key, KeyList, Spread } from '../model/result.js'
import { literal, quoted } from './characters.js'
import { code, joined, type Line, line, type Span } from './document.js'

const BARS = '▁▂▃▄▅▆▇█'

/** Fewer keys than this have no shape worth naming. */
const FEWEST_FOR_A_SHAPE = 5

export function keySpan(key: Key): Span {
  const parts = key.map((part) => (part !== null && /[,()]/.test(part) ? quoted(part) : literal(part)))
  return code(parts.length === 1 ? parts.join() : `(${parts.join(', ')})`)
}

interface Entry {
  span: Span
  keys: number
}

function runEntry([first, last]: [string, string]): Entry {
  const dash = last.startsWith('-') ? ' – ' : '–'
  return { span: code(first === last ? first : first + dash + last), keys: Number(BigInt(last) - BigInt(first)) + 1 }
}

function entriesOf({ keys, runs }: KeyList, most: number): Entry[] {
  // A NULL key belongs to no run.
  const single = runs?.length ? keys.filter(([id]) => id === null) : keys
  const singles = single.slice(0, most).map((key) => ({ span: keySpan(key), keys: 1 }))
  return [...singles, ...(runs ?? []).slice(0, most - singles.length).map(runEntry)]
}

/** The listed keys with runs of ids folded, and how many are left out. Empty where none is listed. */
export function keyLine(list: KeyList, most: number): Line {
  const entries = entriesOf(list, most)
  const rest = entries.reduce((left, entry) => left - entry.keys, list.count ?? 0)
  const listed = joined(entries.map((entry) => entry.span))
  return entries.length > 0 && rest > 0 ? line`${listed} and ${rest} more` : listed
}

function shapeOf(counts: number[]): string {
  if (counts.reduce((total, count) => total + count, 0) < FEWEST_FOR_A_SHAPE) return ''
  const first = counts.findIndex((count) => count > 0)
  const last = counts.findLastIndex((count) => count > 0)
  if (last - first >= counts.length / 4) return counts.includes(0) ? '' : 'across the whole range'
  if (last === counts.length - 1) return 'all at the high end'
  return first === 0 ? 'all at the low end' : 'all in one stretch'
}

/** Where in the key's range the drift lies. A single key still raises a bar, so nothing hides beside a peak. */
export function strip({ from, to, counts }: Spread): Line {
  const peak = Math.max(...counts)
  const bars = counts.map((count) => (count === 0 ? '·' : BARS[Math.ceil((count / peak) * BARS.length) - 1]))
  return joined([code(from), { ...code(bars.join('')), tone: 'drift' }, code(to), shapeOf(counts)], ' ')
}
