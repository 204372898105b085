import { DEFINITIONS, type GivenOptions, type OptionName } from '../config/options.js'
import { isPem, isUrl, publicUrl } from '../config/url.js'
import { expressions, lines } from '../config/values.js'
import type { SideName } from '../model/sides.js'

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

function sideFlags(side: SideName, given: GivenOptions): string[] {
  const prefix = side.toUpperCase()
  const places = lines.schema.parse(given[side])
  let needsPassword = Boolean(given[`${side}-password`])
  const flags = places.map((place, index) => {
    if (!isUrl(place)) return flag(side, place)
    const { shown, hasPassword, hasOtherSecrets } = publicUrl(place)
    // Without those parameters the URL might lead elsewhere, so a variable stands for all of it.
    if (hasOtherSecrets) return `--${side} "$${prefix}_URL${places.length > 1 ? `_${index + 1}` : ''}"`
    needsPassword ||= hasPassword
    return flag(side, shown)
  })
  return needsPassword ? [...flags, `--${side}-password "$${prefix}_PASSWORD"`] : flags
}

/** The CLI command that repeats a run. Secrets and certificates are named as shell variables. */
export function repeatCommand(given: GivenOptions): string {
  const words = DEFINITIONS.flatMap(([name, { scope, kind }]) => {
    const value = given[name]?.trim()
    if (!value || scope === 'action' || LEFT_OUT.has(name)) return []
    if (name === 'source' || name === 'target') return sideFlags(name, given)
    if (isPem(value)) return `--${name}="$${name.replace('-', '_').toUpperCase()}"`
    if (!kind.placeholder) return value === 'true' ? `--${name}` : `--${name}=${quoted(value)}`
    // Commas do not split these, so each line gets a flag of its own.
    if (kind === expressions) return (value.match(/\S.*/g) ?? []).map((line) => flag(name, line.trim()))
    return flag(name, kind.repeats ? value.replace(/\s*\n\s*/g, ',') : value)
  })
  return ['rowgate', ...words].join(' ')
}
