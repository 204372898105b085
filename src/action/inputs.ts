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
  const nameOf = (variable: string): string => variable.slice(PREFIX.length).toLowerCase()
  const variable = Object.keys(process.env).find((one) => one.startsWith(PREFIX) && !NAMES.includes(nameOf(one)))
  if (variable === undefined) return undefined
  const name = nameOf(variable)
  const advice = didYouMean(name, NAMES) || ` If ${variable} is an environment variable of your own, rename it.`
  return `Unknown input "${name}".${advice}`
}
