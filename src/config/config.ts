import { didYouMean, messageOf } from '../model/errors.js'
import { expand, isMap, readConfigFile, type Settings } from './config-file.js'
import { DEFINITIONS, type GivenOptions, type OptionDefinition, type Options, type SomeOptions } from './options.js'

export interface Config {
  options: Options
  /** The config file's options for single tables, by name or glob. */
  tables: [pattern: string, options: SomeOptions][]
  /** What is wrong with the options. Those that are right still stand in `options`. */
  mistakes: string[]
}

const KNOWN = new Map<string, OptionDefinition>(DEFINITIONS)
const DEFAULTS = Object.fromEntries(DEFINITIONS.map(([name, definition]) => [name, definition.default]))
const MAY_HOLD_SECRETS = /^(source|target)(-password|-ca)?$|token/
const MAY_HOLD_URLS = /^(source|target)(-password)?$|^comment-key$/
const URL_WITH_PASSWORD = /^\s*(jdbc:)?[a-z][\w+]*:\/\/\S*(:\S*@|password=)/im
const EMPTY = new Set<unknown>(['', '~', 'null', null])

/** Later layers win, except that `exclude` lists add up. */
export function optionsFor(base: Options, layers: SomeOptions[]): Options {
  const exclude = [base, ...layers].flatMap((layer) => layer.exclude ?? [])
  return Object.assign({}, base, ...layers, { exclude: exclude.length > 0 ? exclude : undefined })
}

export async function loadConfig(given: GivenOptions, environment: NodeJS.ProcessEnv): Promise<Config> {
  const mistakes: string[] = []
  const parse = (
    settings: Settings,
    place = '',
    known = KNOWN,
    prepare = (value: unknown): unknown => value,
  ): SomeOptions => {
    const parsed = Object.entries(settings).flatMap(([name, value]) => {
      try {
        return parseOption(name, value, known, prepare)
      } catch (error) {
        mistakes.push(place + messageOf(error))
        return []
      }
    })
    return Object.fromEntries(parsed)
  }

  const inputs = parse(given)
  const path = inputs['config-file']
  const fromFile = (value: unknown): unknown => (EMPTY.has(value) ? undefined : expand(value, environment))
  const { tables: perTable, ...settings } = !path
    ? {}
    : await readConfigFile(path).catch((error): Settings => {
        mistakes.push(`The config file ${path} ${messageOf(error)}`)
        return {}
      })
  const inFile = new Map([...KNOWN].filter(([name]) => name !== 'config-file'))
  const file = parse(settings, `${path}: `, inFile, fromFile)

  if (perTable && !isMap(perTable))
    mistakes.push(`${path}: tables must be a map from table names to their options. For a list, use table.`)
  const forTables = new Map([...KNOWN].filter(([, { scope }]) => scope === 'table'))
  const tables = Object.entries(isMap(perTable) ? perTable : {}).map(([pattern, own]): Config['tables'][number] => {
    if (!isMap(own) && !EMPTY.has(own)) mistakes.push(`${path}: tables.${pattern} must be a map of options.`)
    return [pattern, parse(isMap(own) ? own : {}, `${path}, tables.${pattern}: `, forTables, fromFile)]
  })

  const options = optionsFor(parse(DEFAULTS) as Options, [file, inputs])
  if (tables.length > 0) options.table ??= tables.map(([pattern]) => pattern)
  return {
    options,
    tables,
    mistakes: [
      ...mistakes,
      ...conflicts(
        options,
        tables.map(([, own]) => own),
      ),
    ],
  }
}

function parseOption(
  name: string,
  given: unknown,
  known: Map<string, OptionDefinition>,
  prepare: (value: unknown) => unknown,
): [string, unknown][] {
  const definition = known.get(name)
  if (!definition && KNOWN.has(name)) throw new Error(`${name} cannot be set here.`)
  // A line that lacks the space after its colon becomes a key, value and all.
  if (!definition)
    throw new Error(`unknown key "${name.replace(/[:=].*/s, '')}".${didYouMean(name, [...known.keys(), 'tables'])}`)
  const value = prepare(given)
  const isBlank =
    value === undefined || value === '' || (typeof value === 'string' && !value.trim() && !name.endsWith('password'))
  if (isBlank || (Array.isArray(value) && value.length === 0 && name.startsWith('exclude'))) return []
  // Messages and reports quote names and paths, and would show the password.
  if (!MAY_HOLD_URLS.test(name) && [value].flat().some((item) => URL_WITH_PASSWORD.test(String(item))))
    throw new Error(`${name} holds a database's URL, which belongs in source or target.`)
  const { success, data } = definition.kind.schema.safeParse(value)
  if (success) return [[name, data]]
  const shown =
    MAY_HOLD_SECRETS.test(name) || /:\/\//.test(JSON.stringify(given)) ? '' : `, not ${JSON.stringify(given)}`
  throw new Error(`${name} must be ${definition.kind.expects}${shown}.`)
}

function conflicts(options: Options, perTable: SomeOptions[]): string[] {
  const uses = (name: keyof Options): boolean => [options, ...perTable].some((layer) => layer[name])
  return [
    !options.source && 'source is empty. Give the URL of a database, or the path of a file.',
    !options.target &&
      !options['save-fingerprint'] &&
      'target is empty. Give the URL of a database, or the path of a file.',
    !options.table && "table is empty. Give a table's name, or '*' for all.",
    options['repair-sql'] &&
      uses('recheck') &&
      'repair-sql cannot go with recheck, since a replica that is catching up must not be repaired.',
    options['repair-sql'] &&
      options.checkpoint &&
      'repair-sql cannot go with checkpoint, since a repair must rest on one reading.',
    options['save-fingerprint'] &&
      uses('slice') &&
      'save-fingerprint cannot go with slice, since a fingerprint stands for a whole table.',
    options['save-fingerprint']?.toLowerCase().endsWith('.json') === false &&
      'save-fingerprint must be a path that ends in .json.',
  ].filter((mistake) => typeof mistake === 'string')
}
