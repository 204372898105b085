import { readFile } from 'node:fs/promises'
import type { ErrorCode } from 'yaml'
import { messageOf } from '../model/errors.js'

export type Settings = Record<string, unknown>

const VARIABLE = /\$(\$?)\{(\w+)\}/g

const USUAL_ADVICE = 'Quote values that start with * or hold ": ", and check the indentation.'
const ADVICE: Partial<Record<ErrorCode, string>> = {
  BAD_DQ_ESCAPE: 'Put a value with backslashes, such as a Windows path, in single quotes.',
  DUPLICATE_KEY: 'Give each option once.',
  TAB_AS_INDENT: 'Indent with spaces.',
}

export const isMap = (value: unknown): value is Settings =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** The file's settings, with every scalar as the text that was typed, so that a password such as 007 survives. */
export async function readConfigFile(path: string): Promise<Settings> {
  const bytes = await readFile(path).catch((error) => {
    throw new Error(`cannot be read (${error.code}).`)
  })
  const yaml = await import('yaml')
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw new Error('is not UTF-8 text. Save it as UTF-8.')
  }
  // YAML takes a lone CR for a line end, but this parser does not.
  const lineCounter = new yaml.LineCounter()
  const document = yaml.parseDocument(text.replace(/\r\n?/g, '\n'), {
    schema: 'failsafe',
    merge: true,
    uniqueKeys: false,
    lineCounter,
  })
  // The parser's own search for repeated keys takes quadratic time.
  yaml.visit(document, {
    Map(_, { items }) {
      const seen = new Set<unknown>()
      for (const { key } of items) {
        if (!yaml.isScalar(key) || key.source === '<<') continue
        const [start = 0] = key.range ?? []
        if (seen.has(key.value)) document.errors.push(new yaml.YAMLParseError([start, start], 'DUPLICATE_KEY', ''))
        seen.add(key.value)
      }
    },
  })
  const [flaw] = [...document.errors, ...document.warnings]
  // The parser's own message may quote the line, and a password with it.
  if (flaw)
    throw new Error(
      `is not valid YAML at line ${lineCounter.linePos(flaw.pos[0]).line}: ${flaw.code.toLowerCase().replaceAll('_', ' ')}. ${ADVICE[flaw.code] ?? USUAL_ADVICE}`,
    )
  let settings: unknown
  try {
    settings = document.toJS() || {}
  } catch (error) {
    throw new Error(`is not valid YAML: ${messageOf(error).replace(/:.*/s, '')}. Quote values that start with *.`)
  }
  if (!isMap(settings)) throw new Error('must be a map from option names to values.')
  return settings
}

/**
 * Replaces each `${NAME}` by that environment variable. `$${NAME}` stands for the text itself. GitHub turns an unset
 * secret into an empty variable, so one may be empty only as an option's whole value, which the option then judges.
 */
export function expand(value: unknown, environment: NodeJS.ProcessEnv, isWholeOption = true): unknown {
  const expandPart = (part: unknown): unknown => expand(part, environment, false)
  if (Array.isArray(value)) return value.map(expandPart)
  if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, expandPart(item)]))
  if (typeof value !== 'string') return value
  return value.replace(VARIABLE, (reference, isEscaped: string, name: string) => {
    if (isEscaped) return reference.slice(1)
    const found = environment[name]
    if (found === undefined) throw new Error(`the environment variable ${name} is not set.`)
    if (found === '' && !(isWholeOption && reference === value.trim()))
      throw new Error(`the environment variable ${name} is empty.`)
    return found
  })
}
