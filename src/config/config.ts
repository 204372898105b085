import { didYouMean, messageOf } from '../model/errors.js'
import { expand, isMap, readConfigFile, type Settings } from './config-file.js'
import { DEFINITIONS, type GivenOptions, type OptionDefinition, type Options, type SomeOptions } from './options.js'
import { isStream } from './streams.js'
import { hasEmptyItem } from './values.js'

export interface Config {
  options: Options
  /** The config file's options for single tables, by name or glob. */
  tables: [pattern: string, options: SomeOptions][]
  /** What is wrong with the options. Those that are right still stand in `options`. */
  mistakes: string[]
}

/** Where some options were written. */
interface Layer {
  /** The start of a message about a mistake in it. */
  place: string
  known: Map<string, OptionDefinition>
  prepare: (value: unknown) => unknown
}

const KNOWN = new Map<string, OptionDefinition>(DEFINITIONS)
const FOR_FILES = new Map([...KNOWN].filter(([name]) => name !== 'config-file'))
const FOR_TABLES = new Map([...KNOWN].filter(([, { scope }]) => scope === 'table'))
const AS_TYPED: Layer = { place: '', known: KNOWN, prepare: (value) => value }
const DEFAULTS = Object.fromEntries(DEFINITIONS.map(([name, definition]) => [name, definition.default]))
const MAY_HOLD_SECRETS = /^(source|target)(-password|-ca)?$|token/
const MAY_HOLD_URLS = /^(source|target)(-password)?$|^comment-key$/
const URL_WITH_PASSWORD = /^\s*(jdbc:)?[a-z][\w+]*:\/\/\S*(:\S*@|password=|ssl[-_]?key=)/im
const FOR_MERGING = ['merge-reports', 'table', 'accept', 'report', 'config-file']
const NULLS = new Set<unknown>(['~', 'null'])
const UNSET_ADVICE = 'Check that its secret or variable is set.'

/** Later layers win, except that `exclude` lists add up. */
export function optionsFor(base: Options, layers: SomeOptions[]): Options {
  const exclude = [base, ...layers].flatMap((layer) => layer.exclude ?? [])
  return Object.assign({}, base, ...layers, { exclude: exclude.length > 0 ? exclude : undefined })
}

export async function loadConfig(given: GivenOptions, environment: NodeJS.ProcessEnv): Promise<Config> {
  const mistakes: string[] = []
  const inputs = parseLayer(given, AS_TYPED, mistakes)
  const path = inputs['config-file']
  const file = path ? await loadFile(path, environment, mistakes) : { options: {}, tables: [] }

  const { tables } = file
  const options = optionsFor(parseLayer(DEFAULTS, AS_TYPED, mistakes) as Options, [file.options, inputs])
  if (tables.length > 0) options.table ??= tables.map(([pattern]) => pattern)
  const lacks = options['merge-reports'] ? besideMerging(inputs) : lacking(options)
  return { options, tables, mistakes: [...mistakes, ...lacks, ...conflicts(options, tables)] }
}

async function loadFile(
  path: string,
  environment: NodeJS.ProcessEnv,
  mistakes: string[],
): Promise<{ options: SomeOptions; tables: Config['tables'] }> {
  const { tables: perTable, ...settings } = await readConfigFile(path).catch((error): Settings => {
    mistakes.push(`The config file ${path} ${messageOf(error)}`)
    return {}
  })
  const prepare = (value: unknown): unknown => (NULLS.has(value) ? undefined : expand(value ?? '', environment))
  const options = parseLayer(settings, { place: `${path}: `, known: FOR_FILES, prepare }, mistakes)

  if (perTable && !isMap(perTable)) {
    mistakes.push(`${path}: tables must be a map from table names to their options. For a list, use table.`)
  }
  const tables = Object.entries(isMap(perTable) ? perTable : {}).map(([pattern, own]): Config['tables'][number] => {
    if (own && !isMap(own) && !NULLS.has(own)) mistakes.push(`${path}: tables.${pattern} must be a map of options.`)
    const layer = { place: `${path}, tables.${pattern}: `, known: FOR_TABLES, prepare }
    return [pattern, parseLayer(isMap(own) ? own : {}, layer, mistakes)]
  })
  return { options, tables }
}

function parseLayer(settings: Settings, layer: Layer, mistakes: string[]): SomeOptions {
  const options: Settings = {}
  for (const [name, given] of Object.entries(settings)) {
    try {
      const value = parseOption(name, given, layer)
      if (value !== undefined) options[name] = value
    } catch (error) {
      mistakes.push(layer.place + messageOf(error))
    }
  }
  return options
}

/** `undefined` for an option that is left blank. */
function parseOption(name: string, given: unknown, { known, prepare }: Layer): unknown {
  const definition = known.get(name)
  if (!definition && KNOWN.has(name)) throw new Error(`${name} cannot be set here.`)
  // A line that lacks the space after its colon becomes a key, value and all.
  if (!definition)
    throw new Error(`unknown key "${name.replace(/[:=].*/s, '')}".${didYouMean(name, [...known.keys(), 'tables'])}`)
  const value = prepare(given)
  if (value === undefined) return undefined
  const isBlank = value === '' || (typeof value === 'string' && !value.trim() && !name.endsWith('password'))
  if (isBlank && definition.refusesEmpty?.includes('value')) throw new Error(`${name} is empty. ${UNSET_ADVICE}`)
  if (isBlank || (Array.isArray(value) && value.length === 0 && name.startsWith('exclude'))) return undefined
  if (definition.refusesEmpty?.includes('item') && hasEmptyItem(value, definition.kind))
    throw new Error(`${name} has an empty entry. ${UNSET_ADVICE}`)
  // Messages and reports quote names and paths, and would show the password.
  if (!MAY_HOLD_URLS.test(name) && [value].flat().some((item) => URL_WITH_PASSWORD.test(String(item))))
    throw new Error(`${name} holds a database's URL, which belongs in source or target.`)
  const { success, data } = definition.kind.schema.safeParse(value)
  if (success) return data
  const shown =
    MAY_HOLD_SECRETS.test(name) || /:\/\//.test(JSON.stringify(given)) ? '' : `, not ${JSON.stringify(given)}`
  throw new Error(`${name} must be ${definition.kind.expects}${shown}.`)
}

function lacking(options: Options): string[] {
  return [
    !options.source && 'source is empty. Give the URL of a database, or the path of a file.',
    !options.target &&
      !options['save-fingerprint'] &&
      'target is empty. Give the URL of a database, or the path of a file.',
    !options.table && "table is empty. Give a table's name, or '*' for all.",
  ].filter((mistake) => typeof mistake === 'string')
}

/** A config file may hold more, since the jobs that wrote the reports can share it. */
function besideMerging(inputs: SomeOptions): string[] {
  return DEFINITIONS.filter(
    ([name, { scope }]) => name in inputs && scope !== 'action' && !FOR_MERGING.includes(name),
  ).map(
    ([name]) =>
      `${name} cannot go with merge-reports, which compares nothing. Give it to the jobs that write the reports.`,
  )
}

function conflicts(options: Options, tables: Config['tables']): string[] {
  const uses = (name: keyof Options): boolean => Boolean(options[name]) || tables.some(([, own]) => own[name])
  return [
    options['repair-sql'] &&
      uses('recheck') &&
      'repair-sql cannot go with recheck, since a replica that is catching up must not be repaired.',
    options['repair-sql'] &&
      options.checkpoint &&
      'repair-sql cannot go with checkpoint, since a repair must rest on one reading.',
    options.checkpoint &&
      isStream(options.checkpoint) &&
      'checkpoint must be a regular file, since a later run reads it.',
    options['save-fingerprint'] &&
      uses('slice') &&
      'save-fingerprint cannot go with slice, since a fingerprint stands for a whole table.',
    [options, ...tables.map(([, own]) => own)].some(({ accept = [] }) =>
      accept.some((entry) => !/.@[\da-f]{16}$/s.test(entry)),
    ) && 'accept takes entries as the report prints them, such as orders@3f9a1c2e7b5d4a60.',
    [options, ...tables.map(([, own]) => own)].some((own) =>
      /\{(?!(table|schema)\})[^}]*\}/.test(own['target-table'] ?? ''),
    ) && 'target-table has an unknown placeholder. It takes {table} and {schema}.',
    options['save-fingerprint']?.toLowerCase().endsWith('.json') === false &&
      'save-fingerprint must be a path that ends in .json.',
  ].filter((mistake) => typeof mistake === 'string')
}
