import type { Key, KeyList, Spread, TableResult } from '../model/result.js'
import { literal, quoted } from './characters.js'
import { code, joined, type Line, line, type Span } from './document.js'
import { sum } from './figures.js'

const BARS = '▁▂▃▄▅▆▇█'

/** Fewer keys than this have no shape worth naming. */
const FEWEST_FOR_A_SHAPE = 5
const MOSTLY = 0.75
const PREVIEW = 10

export function keySpan(key: Key): Span {
  const parts = key.map((part) => (part !== null && /[,()]/.test(part) ? quoted(part) : literal(part)))
  return code(parts.length === 1 ? parts.join() : `(${parts.join(', ')})`)
}

export function keyTitle({ key }: TableResult): Line {
  return [code(key.join(', '))]
}

/** The key, and where it came from. Empty where no rows were compared. */
export function keyChoice(table: TableResult): Line {
  if (!table.keyOrigin) return []
  if (table.key.length === 0) return line`no key`
  if (hasDoubtfulKey(table)) return line`guessed key ${keyTitle(table)} (${table.keyOrigin})`
  return line`key ${keyTitle(table)}${table.keyOrigin === 'option' ? '' : ` (${table.keyOrigin})`}`
}

/** Whether nothing promises that the key tells rows apart. */
export function hasDoubtfulKey({ keyOrigin }: TableResult): boolean {
  return keyOrigin === 'id column' || keyOrigin === 'sorting key' || keyOrigin === 'none'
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

/** The listed keys with runs of ids folded: the first few, and the rest. Each line says how many follow it. */
export function keyLines(list: KeyList, most: number): { preview: Line; rest: Line } {
  const entries = entriesOf(list, most)
  const between = (from: number, to: number): Line => {
    const listed = joined(entries.slice(from, to).map((entry) => entry.span))
    const following = (list.count ?? 0) - sum(entries.slice(0, to).map((entry) => entry.keys))
    return listed.length > 0 && following > 0 ? line`${listed} and ${following} more` : listed
  }
  const split = entries.length > PREVIEW * 2 ? PREVIEW : entries.length
  return { preview: between(0, split), rest: between(split, entries.length) }
}

function shapeOf(counts: number[]): string {
  const total = sum(counts)
  if (total < FEWEST_FOR_A_SHAPE) return ''
  const width = Math.ceil(counts.length / 8)
  const stretches = counts.slice(width - 1).map((_, start) => sum(counts.slice(start, start + width)))
  const densest = Math.max(...stretches)
  if (densest < total * MOSTLY) return 'spread out'
  const share = densest === total ? 'all' : 'mostly'
  if (stretches.at(-1) === densest) return `${share} at the high end`
  return stretches[0] === densest ? `${share} at the low end` : `${share} in one stretch`
}

/** Where in the key's range the drift lies. A single key still raises a bar, so nothing hides beside a peak. */
export function strip({ from, to, counts }: Spread): Line {
  const peak = Math.max(...counts)
  const bars = counts.map((count) => (count === 0 ? '·' : BARS[Math.ceil((count / peak) * BARS.length) - 1]))
  return joined([code(from), { ...code(bars.join('')), tone: 'drift' }, code(to), shapeOf(counts)], ' ')
}
