import type { Verdict } from '../model/result.js'
import { counted, figure } from './figures.js'

// A report is first laid out as these few shapes, then printed as Markdown or as terminal text. Nothing is escaped
// until then, and the printers trust no span, so a layout cannot forget to.

export interface Span {
  text: string
  style?: 'code' | 'strong' | 'faint'
  /** Colours the span on a terminal. */
  tone?: Verdict
  href?: string
}

export type Line = Span[]

export interface Column {
  title: Line
  numeric?: true
}

export type Block =
  | { type: 'heading'; level: 2 | 3; verdict: Verdict; line: Line }
  | { type: 'paragraph' | 'footnote'; line: Line }
  | { type: 'quote'; lines: Line[] }
  | { type: 'grid'; columns: Column[]; rows: Line[][] }
  | { type: 'listing'; language: 'sql' | 'sh' | 'yaml'; text: string }
  /** `title` is printed as it stands, so it holds only our own words. */
  | { type: 'fold'; title: string; blocks: Block[] }

type Part = string | number | Span | Line

export const code = (text: string): Span => ({ text, style: 'code' })
export const strong = (text: string): Span => ({ text, style: 'strong' })
export const faint = (text: string): Span => ({ text, style: 'faint' })

function spansOf(part: Part): Line {
  if (typeof part === 'number') return [{ text: figure(part) }]
  if (typeof part === 'string') return part ? [{ text: part }] : []
  return Array.isArray(part) ? part : [part]
}

/** A template tag that keeps spans as they are and writes numbers with separators. */
export function line(words: TemplateStringsArray, ...parts: Part[]): Line {
  return words.flatMap((word, index) => [...spansOf(word), ...spansOf(parts[index] ?? '')])
}

/** Joins the parts that are not empty. */
export function joined(parts: Part[], separator = ', '): Line {
  return parts
    .map(spansOf)
    .filter((spans) => spans.length > 0)
    .flatMap((spans, index) => (index === 0 ? spans : [{ text: separator }, ...spans]))
}

/** The first few parts, and how many are left out. */
export function firstOf(parts: Part[], most: number): Line {
  const rest = parts.length - most
  return line`${joined(parts.slice(0, most))}${rest > 0 ? line` and ${rest} more` : ''}`
}

export const paragraph = (content: Line): Block => ({ type: 'paragraph', line: content })
export const textColumn = (title: Part): Column => ({ title: spansOf(title) })
export const numberColumn = (title: string): Column => ({ title: spansOf(title), numeric: true })

const INDENTED_SETTING = /^\s+[a-z][a-z-]*: /

/** The lines of a message that are not blank. An indented `option: value` is for pasting, and is kept in one piece. */
export function linesOf(message: string): Line[] {
  return message
    .split(/\r?\n/)
    .filter((text) => text.trim())
    .map((text) => (INDENTED_SETTING.test(text) ? line`  ${code(text.trim())}` : spansOf(text.trim())))
}

/** The first few lines of a message, and how many are left out. */
export function quote(message: string, most: number): Block {
  const lines = linesOf(message)
  const rest = lines.length - most
  return {
    type: 'quote',
    lines: rest > 0 ? [...lines.slice(0, most), line`… and ${counted(rest, 'more line')}.`] : lines,
  }
}

export function labelled(label: string, content: Line): Block[] {
  return content.length > 0 ? [paragraph(line`${strong(label)}: ${content}`)] : []
}

export function folded(title: string, blocks: Block[]): Block[] {
  return blocks.length > 0 ? [{ type: 'fold', title, blocks }] : []
}

/** A grid of the first few items, and how many are left out. */
export function gridOf<T>(columns: Column[], items: T[], most: number, cells: (item: T) => Part[]): Block[] {
  const rows = items.slice(0, most).map((item) => cells(item).map(spansOf))
  const grid: Block[] = rows.length > 0 ? [{ type: 'grid', columns, rows }] : []
  return items.length > most ? [...grid, paragraph(line`… and ${items.length - most} more.`)] : grid
}
