import type { Report, TableResult } from '../model/result.js'
import { quoted } from './characters.js'
import type { Detail } from './detail.js'
import { type Block, code, line, paragraph, strong } from './document.js'
import { needsReview, soleTable } from './verdict.js'

// Lines that a user pastes into a config file.

const PLAIN_NAME = /^[\p{L}\p{N}_.$-]+$/u
const PLAIN_YAML = /^(?!null$)[\p{L}\p{N}_][\p{L}\p{N}_.@, -]*$/u

/** A name as options take it: double quotes keep it from being split at a comma or read as a glob. */
const optionName = (name: string): string => (PLAIN_NAME.test(name) ? name : `"${name.replaceAll('"', '""')}"`)

const yamlText = (text: string): string => (PLAIN_YAML.test(text) ? text : quoted(text))

function yamlList(names: string[]): string {
  // A config file would replace `${NAME}` by an environment variable, but for a second dollar sign.
  const items = names.map((name) => name.replace(/\$\{\w+\}/g, (reference) => `$${reference}`))
  // Text can also be pasted into a workflow, but is split at every line break.
  return items.some((item) => item.includes('\n')) ? `[${items.map(quoted).join(', ')}]` : yamlText(items.join(', '))
}

const acceptLine = (entries: string[]): string => `accept: ${yamlList(entries)}`

/** It is left out whole where it is for more tables than the report has room for, since a part would mislead. */
function yamlBlock(lines: string[], tables: TableResult[], detail: Detail): Block {
  if (tables.length > detail.failing) return paragraph(line`See the JSON report for this text.`)
  return { type: 'listing', language: 'yaml', text: lines.join('\n') }
}

/** The setting that gives a key to each table that lacks one and could have one. */
export function keySetting(report: Report, detail: Detail): Block[] {
  const tables = report.tables.filter((table) => table.keyCandidates?.length)
  if (tables.length === 0) return []
  const keyLine = ({ keyCandidates }: TableResult): string =>
    `key: ${yamlList(keyCandidates?.[0]?.map(optionName) ?? [])}`
  const isSole = soleTable(report) !== undefined
  const lines = isSole
    ? tables.map(keyLine)
    : ['tables:', ...tables.flatMap((table) => [`  ${yamlText(optionName(table.name))}:`, `    ${keyLine(table)}`])]
  return [
    paragraph(line`${strong('To see which rows and columns changed')}, ${isSole ? 'set' : 'add to the config file'}:`),
    yamlBlock(lines, tables, detail),
  ]
}

/** Ends a table's section, for a reviewer who approves of some tables only. */
export function ownEntry({ result, accept }: TableResult): Block[] {
  return result === 'drift' && accept
    ? [paragraph(line`To accept this table alone: ${code(acceptLine([accept]))}`)]
    : []
}

/** One line for all tables. It repeats the entries that are accepted already, so that it can replace the old line. */
export function acceptSetting({ tables }: Report, detail: Detail): Block[] {
  const changed = tables.filter((table) => table.accept)
  if (!changed.some((table) => table.result === 'drift')) return []
  const isAll = tables.every((table) => table.accept || !needsReview(table))
  const limit = isAll ? 'Any other change still fails.' : 'It cannot pass an error, or drift whose rows were not read.'
  return [
    paragraph(line`${strong('If all of this is intended')}, commit this line to the config file. ${limit}`),
    yamlBlock([acceptLine(changed.map((table) => table.accept ?? ''))], changed, detail),
  ]
}
