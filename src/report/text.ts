import picocolors from 'picocolors'
import type { Report, Verdict } from '../model/result.js'
import { unwrapped, visible, withoutCommands } from './characters.js'
import { type Detail, FULL_DETAIL } from './detail.js'
import type { Block, Line, Span } from './document.js'
import { layOut, type Setting, verdictBlocks } from './layout.js'

type Colors = ReturnType<typeof picocolors.createColors>
type Grid = Extract<Block, { type: 'grid' }>

const NO_COLORS = picocolors.createColors(false)
const MARKS: Record<Verdict, string> = { saved: '✓', match: '✓', accepted: '✓', drift: '✗', error: '!' }
const TONES = { saved: 'cyan', match: 'green', accepted: 'blue', drift: 'red', error: 'yellow' } as const
const STYLES = { code: 'cyan', strong: 'bold', faint: 'dim' } as const
const SCREEN_LINES = 40

/** A terminal folds nothing, so a long list of matching tables would push the drift off the screen. */
const TEXT_DETAIL: Detail = { ...FULL_DETAIL, matching: 20 }

function printSpan({ text, style, tone }: Span, colors: Colors): string {
  const shown = visible(style === 'code' ? text : unwrapped(text))
  if (tone) return colors[TONES[tone]](shown)
  return style ? colors[STYLES[style]](shown) : shown
}

function printLine(spans: Line, colors: Colors): string {
  return spans.map((span) => printSpan(span, colors)).join('')
}

function printGrid({ columns, rows }: Grid, colors: Colors): string {
  const widthOf = (cell: Line = []): number => [...printLine(cell, NO_COLORS)].length
  const widths = columns.map(({ title }, at) => Math.max(widthOf(title), ...rows.map((row) => widthOf(row[at]))))
  const printRow = (cells: Line[]): string => {
    const padded = cells.map((cell, at) => {
      const padding = ' '.repeat((widths[at] ?? 0) - widthOf(cell))
      return columns[at]?.numeric ? padding + printLine(cell, colors) : printLine(cell, colors) + padding
    })
    return `  ${padded.join('  ')}`.trimEnd()
  }
  return [colors.dim(printRow(columns.map((column) => column.title))), ...rows.map(printRow)].join('\n')
}

function printBlock(block: Block, colors: Colors): string {
  switch (block.type) {
    case 'heading':
      return colors.bold(colors[TONES[block.verdict]](`${MARKS[block.verdict]} ${printLine(block.line, NO_COLORS)}`))
    case 'paragraph':
      return printLine(block.line, colors)
    case 'quote':
      return block.lines.map((line) => printLine(line, colors)).join('\n')
    case 'footnote':
      return colors.dim(printLine(block.line, NO_COLORS))
    case 'grid':
      return printGrid(block, colors)
    case 'listing':
      // An indent would change SQL or a command that has a line break inside quotes.
      return block.language === 'yaml' ? block.text.replace(/^/gm, '  ') : `  ${block.text}`
    case 'fold':
      return `${colors.bold(block.title)}\n${printBlocks(block.blocks, colors)}`
  }
}

function printBlocks(blocks: Block[], colors: Colors): string {
  const gapAfter = (block: Block, next: Block): string =>
    block.type === 'paragraph' && (next.type === 'paragraph' || next.type === 'listing') ? '\n' : '\n\n'
  return blocks
    .map((block, index) => {
      const next = blocks[index + 1]
      return printBlock(block, colors) + (next ? gapAfter(block, next) : '')
    })
    .join('')
}

/** The report for a terminal or a log. */
export function renderText(
  report: Report,
  { colored = false, ...setting }: Setting & { colored?: boolean } = {},
): string {
  const colors = picocolors.createColors(colored)
  const text = printBlocks(layOut(report, TEXT_DETAIL, setting), colors)
  const hasScrolledAway = text.split('\n').length > SCREEN_LINES
  return withoutCommands(hasScrolledAway ? `${text}\n\n${printBlocks(verdictBlocks(report), colors)}` : text)
}

/** One line that is safe in a log or an annotation. */
export function plainText(spans: Line): string {
  return withoutCommands(printLine(spans, NO_COLORS))
}
