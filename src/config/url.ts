import { readFileSync } from 'node:fs'
import type { Endpoint, UrlDefaults } from '../model/endpoint.js'
import { didYouMean } from '../model/errors.js'
import { allowsPlainText, chooseSslMode, SET_TWICE } from './ssl-mode.js'

/** What options add to a URL. */
export interface Overrides {
  password?: string
  ca?: string
  schema?: string
}

const CONNECT_TIMEOUT_SECONDS = 10
/** An idle service of ClickHouse Cloud takes a minute or two to wake. */
const WAKING = { host: /\.clickhouse\.cloud\.?$/i, seconds: 180 }
const CREDENTIALS = /^([^/]*\/\/)(?:([^:/?#]*)(?::([^/?#]*))?@)?(.*)$/s

/** Each parameter, under the names that drivers and cloud consoles give it. */
const PARAMETERS = {
  sslmode: ['sslmode', 'ssl-mode', 'sslaccept'],
  // A switch, which a mode beside it refines.
  ssl: ['ssl', 'secure', 'usessl', 'requiressl'],
  sslrootcert: ['sslrootcert', 'ssl-ca'],
  sslcert: ['sslcert', 'ssl-cert'],
  sslkey: ['sslkey', 'ssl-key'],
  user: ['user', 'username'],
  password: ['password'],
  database: ['database', 'dbname'],
  schema: ['schema', 'currentschema'],
  options: ['options'],
  channelBinding: ['channel-binding'],
  connectTimeout: ['connect-timeout'],
  // These ask for what rowgate does anyway.
  needless: [
    'pgbouncer',
    'supa',
    'application-name',
    'charset',
    'allowpublickeyretrieval',
    'sslnegotiation',
    'connection-limit',
  ],
}
type Parameter = keyof typeof PARAMETERS
type Parameters = Partial<Record<Parameter, string>>

/** One `name=value` of a URL's query. */
interface Pair {
  written: string
  name: string
  value: string
  /** Unset for an unknown name. */
  parameter?: Parameter
}

/** Known to hold no secret, whatever their value. */
const HARMLESS = new Set<Parameter | undefined>([
  'sslmode',
  'ssl',
  'user',
  'database',
  'schema',
  'channelBinding',
  'connectTimeout',
  'needless',
])
const PEM_PARAMETERS = new Set<Parameter | undefined>(['sslrootcert', 'sslcert', 'sslkey'])
/** The words of PostgreSQL's `options` that only say where to look. Other settings may hold a token. */
const HARMLESS_OPTION = /^(-c|(-c|--)?(search_path|endpoint|project)=[\w$",.-]+)$/
const MISPLACED_SECRET = /(password|pwd|ssl[-_]?key)=/i

export const isPem = (text: string): boolean => text.includes('-----BEGIN')

export const isUrl = (text: string): boolean => /^(jdbc:)?[a-z][\w+]*:\/\//i.test(text)

/** No message quotes the URL, since a mistake in it can move the password to any part. */
export function parseUrl(text: string, engines: Record<string, UrlDefaults>, overrides: Overrides): Endpoint {
  const { url, user, written, rest } = split(text)
  const scheme = url.protocol.slice(0, -1)
  const [engine, defaults] = Object.entries(engines).find(([, { schemes }]) => schemes.includes(scheme)) ?? []
  if (!engine || !defaults) {
    const known = Object.values(engines).flatMap(({ schemes }) => schemes)
    throw new Error(`the URL must start with one of ${known.map((one) => `${one}://`).join(', ')}.`)
  }
  const parameters = readParameters(url)
  const host = decode(url.hostname).replace(/^\[(.*)\]$/, '$1')
  if (!host) throw new Error('the URL names no host.')

  const rootCertificate = overrides.ca ?? (parameters.sslrootcert === 'system' ? undefined : parameters.sslrootcert)
  const ca = rootCertificate && readPem(rootCertificate, 'CA certificate')
  // URL drops a port that is its scheme's usual one.
  const givenPort = Number(url.port || /^[^/?]*:(80|443)(?:[/?]|$)/.exec(rest)?.[1]) || undefined
  const sslMode = chooseSslMode(parameters, {
    scheme,
    host,
    hasCa: !!ca,
    port: givenPort,
    tlsPort: defaults.tlsPort,
  })
  const port = givenPort ?? (allowsPlainText(sslMode) ? defaults.port : (defaults.tlsPort ?? defaults.port))
  if (defaults.nativePorts?.includes(port)) {
    throw new Error(
      `port ${port} is for the native protocol. Use the HTTP port, usually ${defaults.port}, or ${defaults.tlsPort} with TLS.`,
    )
  }

  const password = overrides.password ?? parameters.password ?? decode(written)
  const database = parameters.database ?? (decode(url.pathname.replace(/^\/|\/$/g, '')) || undefined)
  if (!parameters.sslcert !== !parameters.sslkey) throw new Error('sslcert and sslkey must be given together.')
  if (!/^(require|prefer|disable)$/.test(parameters.channelBinding ?? 'prefer')) {
    throw new Error('channel_binding must be require, prefer or disable.')
  }
  const usualTimeout = WAKING.host.test(host) ? WAKING.seconds : CONNECT_TIMEOUT_SECONDS
  const key = parameters.sslkey && readPem(parameters.sslkey, 'client key')
  return {
    engine,
    label: `${scheme}://${url.hostname}:${port}${database ? `/${database}` : ''}`,
    host,
    port,
    user: parameters.user ?? (decode(user) || defaults.user),
    password: () => password,
    database,
    schema: overrides.schema ?? parameters.schema,
    sslMode,
    ca,
    clientCertificate:
      parameters.sslcert && key
        ? { cert: readPem(parameters.sslcert, 'client certificate'), key: () => key }
        : undefined,
    connectTimeoutMs: (Math.max(0, Number(parameters.connectTimeout)) || usualTimeout) * 1000,
    startupOptions: parameters.options,
    requireChannelBinding: parameters.channelBinding === 'require',
  }
}

/** What may be shown of a URL, and which parts that leaves out. Throws for a URL whose parts cannot be told apart. */
export function publicUrl(text: string): { shown: string; hasPassword: boolean; hasOtherSecrets: boolean } {
  const { written } = split(text)
  const [address = '', query = ''] = text.split(/(\?.*)/s)
  const pairs = pairsOf(query)
  const kept = pairs.filter(isHarmless).map((pair) => pair.written)
  const hidden = pairs.filter((pair) => !isHarmless(pair)).map((pair) => pair.parameter)
  return {
    shown: address.replace(/(\/\/[^:/]*):[^/]*@/, '$1@') + (kept.length > 0 ? `?${kept.join('&')}` : ''),
    hasPassword: written !== '' || hidden.includes('password'),
    hasOtherSecrets: hidden.some((parameter) => parameter !== 'password'),
  }
}

function isHarmless({ parameter, value }: Pair): boolean {
  if (parameter === 'options') return value.split(' ').every((word) => HARMLESS_OPTION.test(word))
  return PEM_PARAMETERS.has(parameter) ? !isPem(value) : HARMLESS.has(parameter)
}

/** Takes the credentials out first: URL would re-encode a password, and take its backslash for the end of the host. */
function split(text: string): { url: URL; user: string; written: string; rest: string } {
  const [, start = '', user = '', written = '', rest = ''] = CREDENTIALS.exec(text.replace(/^jdbc:/i, '')) ?? []
  return { url: toUrl(start + rest), user, written, rest }
}

function toUrl(text: string): URL {
  const advice = 'Give the password in source-password or target-password, which take it literally.'
  const afterHost = text.replace(/^[^/]*\/\/[^/?#]*/, '')
  // Azure's user names hold an @.
  if (/[@#]/.test(afterHost.replace(/(?<=\?.*)\b(user|username|password)=[^&#]*/gi, '')))
    throw new Error(`the URL has an @ or # after its host, perhaps from a password that holds /, ? or #. ${advice}`)
  if (/[\s,]\w+:\/\//.test(text)) throw new Error('several URLs must each be on a line of their own.')
  if (!URL.canParse(text))
    throw new Error(`the URL is not of the form scheme://user:password@host:port/database. ${advice}`)
  const url = new URL(text)
  const shown = pairsOf(url.search).filter(isHarmless)
  if ([decode(url.host + url.pathname), ...shown.map(({ value }) => value)].some((part) => MISPLACED_SECRET.test(part)))
    throw new Error('the URL has a password or key inside another part. Parameters follow a ? and are joined by &.')
  return url
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text)
  } catch {
    // A % that starts no escape stands for itself.
    return text
  }
}

/** URLSearchParams would turn a password's + into a space. */
function pairsOf(query: string): Pair[] {
  const pairs = query.slice(1).split('&').filter(Boolean)
  return pairs.map((written) => {
    const [name = '', value = ''] = written.split(/=(.*)/s).map(decode)
    const spelling = name.toLowerCase().replaceAll('_', '-')
    const parameter = (Object.keys(PARAMETERS) as Parameter[]).find((one) => PARAMETERS[one].includes(spelling))
    return { written, name, value, parameter }
  })
}

function readParameters(url: URL): Parameters {
  const parameters: Parameters = {}
  for (const { name, value, parameter } of pairsOf(url.search)) {
    if (!parameter && parameters.password !== undefined)
      throw new Error('the URL has an unknown parameter after its password.')
    if (!parameter)
      throw new Error(
        `the URL has the unknown parameter "${name}".${didYouMean(name, Object.values(PARAMETERS).flat())}`,
      )
    if ((parameter === 'sslmode' || parameter === 'ssl') && (parameters[parameter] ?? value) !== value)
      throw new Error(SET_TWICE)
    if (!value && ['user', 'database', 'schema'].includes(parameter))
      throw new Error(`the URL's ${parameter} is empty. Check that its secret or variable is set.`)
    parameters[parameter] = value
  }
  return parameters
}

function readPem(given: string, what: string): string {
  if (isPem(given)) return given.replaceAll('\\n', '\n')
  let pem: string
  try {
    pem = readFileSync(given, 'utf8')
  } catch (error) {
    throw new Error(
      `the ${what} is neither PEM text nor a file that can be read (${(error as NodeJS.ErrnoException).code}).`,
    )
  }
  if (!isPem(pem)) throw new Error(`the ${what} in ${given} is not in PEM form.`)
  return pem
}
