import { createHash } from 'node:crypto'
import type { OptionName, SomeOptions } from '../config/options.js'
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

/** Even a hash of a password can be guessed at. A service container's port changes from run to run. */
function stableAddress(url: string): string {
  return url
    .replace(/[?&]password=[^&]*/gi, '')
    .replace(/\/\/.*@/, '//')
    .replace(/(\/\/(?:localhost|127\.0\.0\.1|\[::1\])):\d+/, '$1')
}

/** The hidden first line by which a step finds its own comment again. */
export function commentMarker(options: SomeOptions, workflow: Workflow): string {
  const sides = [options.source, options.target].map((urls) => urls?.map(stableAddress))
  const identity = options['comment-key'] ?? [workflow.step, sides, SUBJECT.map((name) => options[name])]
  return `<!-- rowgate ${createHash('sha256').update(JSON.stringify(identity)).digest('hex').slice(0, 16)} -->`
}
