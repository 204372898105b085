import { parseArgs } from 'node:util'
import { DEFINITIONS, type GivenOptions, OPTIONS, type OptionName } from '../config/options.js'
import { didYouMean } from '../model/errors.js'

/** Flags that choose what is printed, and so are not options of a run. */
export const OUTPUT_FLAGS = {
  json: { type: 'boolean', description: 'Print the JSON report in place of the text.' },
  help: { type: 'boolean', short: 'h', description: 'Print this help.' },
  version: { type: 'boolean', short: 'V', description: 'Print the version.' },
} as const

type OutputFlag = keyof typeof OUTPUT_FLAGS

export interface Flags extends Partial<Record<OutputFlag, boolean>> {
  given: GivenOptions
  /** The first mistake. The other flags are still read, so that `--report` and `--json` can tell of it. */
  mistake?: string
}

export const OPTION_FLAGS = new Map(DEFINITIONS.filter(([, { scope }]) => scope !== 'action'))

const FLAG_NAMES = [...OPTION_FLAGS.keys(), ...Object.keys(OUTPUT_FLAGS)]

const PARSER_OPTIONS = {
  ...OUTPUT_FLAGS,
  ...Object.fromEntries(
    [...OPTION_FLAGS].map(([name, { kind }]) => [name, { type: kind.placeholder ? 'string' : 'boolean' } as const]),
  ),
}

/** An unset shell variable leaves a flag without its value, and parseArgs would take the next flag for it. */
function lacksValue(argument: string, next: string | undefined): boolean {
  const takesValue = argument.startsWith('--') && OPTION_FLAGS.get(argument.slice(2) as OptionName)?.kind.placeholder
  if (!takesValue) return false
  return next === undefined || FLAG_NAMES.some((name) => next === `--${name}` || next.startsWith(`--${name}=`))
}

function unknownFlag(name: string, rawName: string, position: number): string {
  if (Object.hasOwn(OPTIONS, name)) return `${rawName} is an input of the GitHub Action only.`
  // A forgotten space glues a value to its flag, and the value may be a password.
  const isOnlyAName = /^[a-z_-]{1,24}$/i.test(name) && !/password.{2}/i.test(name)
  const flag = isOnlyAName ? `Unknown flag ${rawName}.` : `Argument ${position} is not a known flag.`
  // The dashes would make unlike names look near.
  const nearest = name.length > 1 && didYouMean(name, FLAG_NAMES).replace('"', '"--')
  return flag + (nearest || ' See rowgate --help.')
}

/** An empty last line needs a line break of its own, or the list would seem to end before it. */
function withLine(list: string | undefined, line: string): string {
  return list === undefined ? line : `${list}\n${line || '\n'}`
}

/** Messages name flags and positions but never values, any of which may hold a password. */
export function readFlags(argv: string[]): Flags {
  const valueless = argv.map((argument, index) => lacksValue(argument, argv[index + 1]))
  const args = argv.map((argument, index) => (valueless[index] ? `${argument}=` : argument))
  const { tokens } = parseArgs({ args, options: PARSER_OPTIONS, strict: false, tokens: true })

  const flags: Flags = { given: {} }
  for (const token of tokens) {
    if (token.kind === 'positional') {
      flags.mistake ??= `Argument ${token.index + 1} belongs to no flag. Quote a value that holds spaces, and write a switch as --name or --name=false.`
    }
    if (token.kind !== 'option') continue

    const name = token.name as OptionName
    const option = OPTION_FLAGS.get(name)
    const value = token.value ?? 'true'
    if (valueless[token.index]) flags.mistake ??= `${token.rawName} needs a value.`
    else if (option) flags.given[name] = option.kind.repeats ? withLine(flags.given[name], value) : value
    else if (Object.hasOwn(OUTPUT_FLAGS, name)) flags[token.name as OutputFlag] = value !== 'false'
    else flags.mistake ??= unknownFlag(name, token.rawName, token.index + 1)
  }
  return flags
}
