import { createHash } from 'node:crypto'
import type { Config } from '../config/config.js'
import type { OptionName, SomeOptions } from '../config/options.js'
import { isUrl, publicUrl } from '../config/url.js'
import type { Workflow } from './workflow.js'

// What tells the jobs of a matrix apart. Options such as `exclude` and `tolerance` are left out: a pull request may
// change them to fix its drift, and the red comment must then be found and turned green.
const SUBJECT: OptionName[] = [
  'source-schema',
  'target-schema',
  'table',
  'target-table',
  'where',
  'source-where',
  'target-where',
  'slice',
  'config-file',
]

/** Even a hash of a password can be guessed at, so text that may hold one in an unknown place counts for nothing. */
function withoutSecrets(place: string): string {
  if (!isUrl(place)) return /\.(csv|tsv|json)$/i.test(place) ? place : ''
  try {
    return publicUrl(place).shown.replace(/\/\/[^/?]*@/, '//')
  } catch {
    return ''
  }
}

/** A service container's port changes from run to run. */
function stableAddress(place: string): string {
  return withoutSecrets(place).replace(/(\/\/(?:localhost|127\.0\.0\.1|\[::1\])):\d+/, '$1')
}

/** The hidden first line by which a step finds its own comment again. */
export function commentMarker(
  { options, tables }: { options: SomeOptions; tables: Config['tables'] },
  workflow: Workflow,
): string {
  const sides = [options.source, options.target].map((urls) => urls?.map(stableAddress))
  const key = options['comment-key']?.replace(/\b[a-z][\w+]*:\/\/\S+/gi, withoutSecrets)
  const subject = key ?? [workflow.step, sides, SUBJECT.map((name) => options[name])]
  // Slices never share a comment, or the last job's match would overwrite another's drift.
  const slices = [key === undefined ? undefined : options.slice, ...tables.map(([, own]) => own.slice)].filter(Boolean)
  const identity = slices.length > 0 ? [subject, slices] : subject
  return `<!-- rowgate ${createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16)} -->`
}
