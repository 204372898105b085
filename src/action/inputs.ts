import { getInput } from '@actions/core'
import { DEFINITIONS, type GivenOptions } from '../config/options.js'
import { didYouMean } from '../model/errors.js'

const PREFIX = 'INPUT_'
const NAMES: string[] = DEFINITIONS.map(([name]) => name)

/** Untrimmed, because a password may begin or end with a blank. Each kind of value trims itself. */
export function readInputs(): GivenOptions {
  const inputs = NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })])
  return Object.fromEntries(inputs.filter(([, value]) => value !== ''))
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
