import { DEFINITIONS, type GivenOptions, type OptionName } from '../config/options.js'
import { isUrl, withoutPassword } from '../config/url.js'
import { SIDES, type SideName } from '../model/sides.js'

/** They write files, or hold what the command takes from elsewhere. */
const LEFT_OUT = new Set<OptionName>([
  'report',
  'keys-file',
  'repair-sql',
  'checkpoint',
  'source-password',
  'target-password',
])

const quoted = (word: string): string => (/^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)
const flag = (name: string, value: string): string => `--${name}${value.startsWith('-') ? '=' : ' '}${quoted(value)}`

/** The CLI command that repeats a run. Passwords and certificates are named as shell variables. */
export function repeatCommand(given: GivenOptions): string {
  const urlsOf = (side: SideName): string[] =>
    (given[side] ?? '')
      .split('\n')
      .map((line) => line.trim())
      .filter(Boolean)
  const words = DEFINITIONS.flatMap(([name, { scope, kind }]) => {
    const value = given[name]?.trim()
    if (!value || scope === 'action' || LEFT_OUT.has(name)) return []
    const side = SIDES.find((one) => one === name)
    if (side) {
      const urls = urlsOf(side)
      const shown = urls.map((url) => (isUrl(url) ? withoutPassword(url) : url))
      const hasPassword = given[`${side}-password`] || shown.join() !== urls.join()
      return [
        ...shown.map((url) => flag(side, url)),
        ...(hasPassword ? [`--${side}-password "$${side.toUpperCase()}_PASSWORD"`] : []),
      ]
    }
    if (value.includes('-----BEGIN')) return [`--${name}="$${name.replace('-', '_').toUpperCase()}"`]
    if (!kind.placeholder) return [value === 'true' ? `--${name}` : `--${name}=${quoted(value)}`]
    return [flag(name, kind.repeats ? value.replace(/\s*\n\s*/g, ',') : value)]
  })
  return ['rowgate', ...words].join(' ')
}
