import type { Report, Verdict } from '../model/result.js'
import { clipped, unwrapped, visible } from './characters.js'
import { FULL_DETAIL, SHRINKING_DETAIL } from './detail.js'
import { type Block, faint, type Line, paragraph, type Span } from './document.js'
import { layOut, type Setting, verdictBlocks } from './layout.js'

export interface Limit {
  most: number
  sizeOf: (markdown: string) => number
}

/** GitHub drops a larger job summary whole. */
export const SUMMARY_LIMIT: Limit = { most: 1024 * 1024, sizeOf: (markdown) => Buffer.byteLength(markdown) }

/** UTF-16 units are never fewer than the characters that GitHub counts. */
export const COMMENT_LIMIT: Limit = { most: 65_536, sizeOf: (markdown) => markdown.length }

const ICONS: Record<Verdict, string> = { saved: '💾', match: '✅', accepted: '☑️', drift: '❌', error: '⚠️' }
const LONGEST_CODE = 320
const LONGEST_PROSE = 1500
const SHORTENED = paragraph([faint('Shortened to fit. The JSON report has every table and every listed key.')])

// GitHub finds mentions, references, emoji and links after it has undone backslashes and entities, so escaping does
// not stop them; only code does. Ordinary words and figures therefore stay prose, and any other word becomes code.
const ORDINARY_WORD = /^[("']*(\p{L}+(['-]\p{L}+)*|\d+([,.]\d+)*%?|[·–→…])?[)"'.,;:?!]*$/u
const COMMIT_HASH = /[\da-f]{7}/i

function isOrdinary(word: string): boolean {
  return ORDINARY_WORD.test(word) && !COMMIT_HASH.test(word)
}

function codeSpan(text: string): string {
  // Any length that the text lacks will do. The shortest stays under the 80 backticks that GitHub's parser knows.
  const runs = new Set(text.match(/`+/g))
  let fence = '`'
  while (runs.has(fence)) fence += '`'
  const padding = /^$|^[` ]|[` ]$/.test(text) ? ' ' : ''
  return fence + padding + text + padding + fence
}

function prose(text: string): string {
  const phrases: { words: string[]; ordinary: boolean }[] = []
  for (const word of text.split(' ')) {
    const ordinary = isOrdinary(word)
    const current = phrases.at(-1)
    if (current?.ordinary === ordinary) current.words.push(word)
    else phrases.push({ words: [word], ordinary })
  }
  return phrases
    .map((phrase) => (phrase.ordinary ? phrase.words.join(' ') : codePhrase(phrase.words.join(' '))))
    .join(' ')
}

/** The punctuation that ends a clause stays outside the code. */
function codePhrase(phrase: string): string {
  const ending = phrase.match(/[.,;:?]$/)?.[0] ?? ''
  return codeSpan(phrase.slice(0, phrase.length - ending.length)) + ending
}

function visibleStart(text: string, most: number): string {
  return clipped(visible(clipped(text, most)), most)
}

function printSpan({ text, style, href }: Span): string {
  if (style === 'code') return codeSpan(visibleStart(text, LONGEST_CODE))
  const words = prose(visibleStart(unwrapped(text), LONGEST_PROSE))
  if (href) return `[${words}](<${encodeURI(href)}>)`
  if (style === 'strong') return `**${words}**`
  return style === 'faint' ? `_${words}_` : words
}

function printLine(spans: Line): string {
  // Leading blanks would open a code block, and a leading "1." a list.
  return spans
    .map(printSpan)
    .join('')
    .trim()
    .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2')
}

/** A pipe ends a cell even inside code. Parsers agree that it is escaped only after an odd number of backslashes. */
function printCell(spans: Line): string {
  return printLine(spans).replace(/(\\*)\|/g, (_, slashes: string) => `${slashes}${slashes.length % 2 ? '\\' : ''}\\|`)
}

function printBlock(block: Exclude<Block, { type: 'fold' }>): string {
  switch (block.type) {
    case 'heading':
      return `${'#'.repeat(block.level)} ${ICONS[block.verdict]} ${printLine(block.line)}`
    case 'paragraph':
      return printLine(block.line)
    case 'quote':
      return block.lines.map((line) => `> ${printLine(line)}`).join('\n>\n')
    case 'footnote':
      return `<sub>${printLine(block.line)}</sub>`
    case 'grid': {
      const titles = block.columns.map((column) => printCell(column.title))
      const rule = block.columns.map((column) => (column.numeric ? '--:' : ':--'))
      const rows = block.rows.map((row) => row.map(printCell))
      return [titles, rule, ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')
    }
    case 'listing':
      // A line that is indented by four cannot close the fence.
      return `\`\`\`${block.language}\n${block.text.replace(/^(?= {0,3}```)/gm, '    ')}\n\`\`\``
  }
}

function* printBlocks(blocks: Block[]): Generator<string> {
  for (const block of blocks) {
    if (block.type === 'fold') {
      yield `<details><summary>${block.title}</summary>\n\n`
      yield* printBlocks(block.blocks)
      yield '</details>\n\n'
    } else {
      yield `${printBlock(block)}\n\n`
    }
  }
}

/** Gives up as soon as the limit is passed, since the whole may be a hundred times as large. */
function printWithin({ most, sizeOf }: Limit, blocks: Block[]): string | undefined {
  let markdown = ''
  let size = 0
  for (const printed of printBlocks(blocks)) {
    markdown += printed
    size += sizeOf(printed)
    if (size > most) return undefined
  }
  return markdown
}

/** The report in as much detail as fits. It is laid out anew at each step, so that no markup is ever cut. */
export function renderMarkdown(report: Report, limit: Limit, setting: Setting = {}): string {
  for (const detail of SHRINKING_DETAIL) {
    const markdown = printWithin(limit, [
      ...layOut(report, detail, setting),
      ...(detail === FULL_DETAIL ? [] : [SHORTENED]),
    ])
    if (markdown !== undefined) return markdown
  }
  return [...printBlocks([...verdictBlocks(report), SHORTENED])].join('')
}

/** A comment that leaves room for `reserved` more characters. SQL would fill half of it, so only the summary has that. */
export function renderComment(report: Report, setting: Setting = {}, reserved = 0): string {
  const tables = report.tables.map((table) => ({ ...table, queries: undefined }))
  return renderMarkdown({ ...report, tables }, { ...COMMENT_LIMIT, most: COMMENT_LIMIT.most - reserved }, setting)
}
