import { CONTENDERS } from './contenders.js'
import { MEMORY, seconds } from './goals.js'
import type { CellResult, ContenderName } from './model.js'

const UNKNOWN = '–'
const THREE_DIGITS = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 })

export function toMarkdown(results: CellResult[]): string {
  const sections = {
    'Time, and in brackets as a multiple of rowgate’s': timeTable(results),
    'What rowgate uses': usageTable(results),
    Goals: goalTable(results),
    'Wrong answers and failures': failureList(results),
  }
  return Object.entries(sections)
    .filter(([, body]) => body)
    .map(([title, body]) => `## ${title}\n\n${body}`)
    .join('\n\n')
}

function timeTable(results: CellResult[]): string {
  const names = (Object.keys(CONTENDERS) as ContenderName[]).filter((name) =>
    results.some(({ timings, failures }) => name in timings || name in failures),
  )
  const entry = (result: CellResult, name: ContenderName) => {
    if (name in result.failures) return 'failed'
    if (!(name in result.timings)) return ''
    const time = figure(seconds(result, name), ' s')
    return name === 'rowgate' ? time : `${time} (${figure(seconds(result, name) / seconds(result), 'x')})`
  }
  const rows = results.map((result) => {
    const { name, dataset } = result.cell
    return [name, (dataset.rows * dataset.tables).toLocaleString('en'), ...names.map((name) => entry(result, name))]
  })
  return table(['cell', 'rows', ...names], rows)
}

function usageTable(results: CellResult[]): string {
  const rows = results.map(({ cell, timings, traffic }) => [
    cell.name,
    figure(timings.rowgate?.megabytes ?? Number.NaN, ' MB'),
    ...(traffic
      ? [traffic.queries.toLocaleString('en'), size(traffic.received), size(traffic.tableBytes)]
      : [UNKNOWN, UNKNOWN, UNKNOWN]),
  ])
  return table(['cell', 'peak memory', 'queries', 'received', 'target on disk'], rows)
}

function goalTable(results: CellResult[]): string {
  // The memory goal holds for every cell; it is shown for those that miss it, and for the closest.
  const highest = Math.max(...results.map((result) => MEMORY.measure(result) || 0))
  const showsMemory = (result: CellResult) => MEMORY.measure(result) >= Math.min(highest, MEMORY.limit)

  const rows = results.flatMap((result) =>
    [...result.cell.goals, ...(showsMemory(result) ? [MEMORY] : [])].map((goal) => {
      const { label, bound, limit, unit, against } = goal
      const value = goal.measure(
        result,
        results.find(({ cell }) => cell.name === against),
      )
      const isMet = bound === 'at least' ? value >= limit : value <= limit
      const verdict = Number.isNaN(value) ? 'not measured' : isMet ? 'met' : '**missed**'
      return [result.cell.name, label, `${bound} ${figure(limit, unit)}`, figure(value, unit), verdict]
    }),
  )
  return table(['cell', 'figure', 'goal', 'measured', 'verdict'], rows)
}

function failureList(results: CellResult[]): string {
  return results
    .flatMap(({ cell, failures }) =>
      Object.entries(failures).map(
        ([name, message]) => `${name}, on ${cell.name}:\n\n${message.replace(/^/gm, '    ')}`,
      ),
    )
    .join('\n\n')
}

function figure(value: number, unit: string): string {
  return Number.isNaN(value) ? UNKNOWN : THREE_DIGITS.format(value) + unit
}

function size(bytes: number): string {
  return bytes < 1e6 ? figure(bytes / 1e3, ' kB') : figure(bytes / 1e6, ' MB')
}

/** Padded, so that it reads as well in a terminal as rendered. */
function table(header: string[], rows: string[][]): string {
  const widths = header.map((title, column) => Math.max(title.length, ...rows.map((row) => row[column]?.length ?? 0)))
  const line = (cells: string[]) => `| ${cells.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join(' | ')} |`
  return [header, widths.map((width) => '-'.repeat(width)), ...rows].map(line).join('\n')
}
