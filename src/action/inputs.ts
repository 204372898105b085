import { DEFINITIONS, type GivenOptions, type SomeOptions } from '../config/options.js'
import { descriptorAt } from '../config/streams.js'
import { didYouMean } from '../model/errors.js'

const PREFIX = 'INPUT_'
const NAMES: string[] = DEFINITIONS.map(([name]) => name)

/**
 * The default, in action.yml, of each input that must not be empty. The runner passes an input that is left out as
 * empty unless it has a default, and gives no default to one that is written but empty.
 */
export const LEFT_OUT = '(not set)'

/** Untrimmed, because a password may begin or end with a blank. Each kind of value trims itself. */
export function readInputs(): GivenOptions {
  const inputs = NAMES.map((name) => [name, process.env[PREFIX + name.toUpperCase()]])
  return Object.fromEntries(inputs.filter(([, value]) => value !== undefined && value !== LEFT_OUT))
}

/** GitHub only warns of an input that action.yml lacks, and a misspelt `exclude` or `where` changes the verdict. */
export function misspeltInput(): string | undefined {
  const given = Object.keys(process.env).filter((variable) => variable.startsWith(PREFIX))
  const unknown = given
    .map((variable) => variable.slice(PREFIX.length).toLowerCase())
    .filter((name) => !NAMES.includes(name))
  // What resembles no option may be a variable of the workflow's own, such as INPUT_DIR.
  const name = unknown.find((one) => one.includes('-') || didYouMean(one, NAMES))
  return name && `Unknown input "${name}".${didYouMean(name, NAMES)}`
}

/** These files hold keys and values exactly, so in the step's log a row could give the runner a command. */
export function outputIntoLog(options: SomeOptions): string | undefined {
  const name = (['report', 'keys-file', 'repair-sql'] as const).find(
    (one) => descriptorAt(options[one] ?? '') !== undefined,
  )
  return name && `${name} cannot be the step's log, where a row could pass for a workflow command. Give it a file.`
}
