// Without the TRIGGER privilege a table seems to have no triggers, so the account's grants must say that it has it.
// They come from SHOW GRANTS, since information_schema leaves out what an account has through a role.
import { groupBy } from '../../model/groups.js'
import type { TableName } from '../../model/table.js'
import type { Query } from '../sql/engine.js'
import { dialect, qualified } from './dialect.js'
import type { Server } from './information-schema.js'

interface Grant {
  isRevoked: boolean
  hasTrigger: boolean
  /** Absent for `*`. */
  schema?: string
  table?: string
  grantee: string
}

const NAME = '`(?:[^`]|``)*`'
const LINE = new RegExp(`^(GRANT|REVOKE) ((?:${NAME}|[^\`])*?) ON (\\*|${NAME})\\.(\\*|${NAME}) (?:TO|FROM) (\\S+)`)

const nameIn = (quoted = '*'): string | undefined =>
  quoted === '*' ? undefined : quoted.slice(1, -1).replaceAll('``', '`')

function parse(line: string): Grant[] {
  const [, verb, privileges = '', schema, table, grantee = ''] = LINE.exec(line) ?? []
  const hasTrigger = /\b(TRIGGER|ALL PRIVILEGES)\b/.test(privileges.replace(new RegExp(NAME, 'g'), ''))
  return verb
    ? [{ isRevoked: verb === 'REVOKE', hasTrigger, schema: nameIn(schema), table: nameIn(table), grantee }]
    : []
}

const WILDCARDS: Record<string, string> = { '%': '.*', _: '.' }

function isLike(pattern: string, name: string): boolean {
  const source = pattern.replace(/\\?(.)/gsu, (found, character: string) => {
    return WILDCARDS[found] ?? `\\u{${character.codePointAt(0)?.toString(16)}}`
  })
  return new RegExp(`^${source}$`, 'su').test(name)
}

/** Returns, for a table whose triggers or checks the account would not see, the cause and the fix. */
export async function readGrants(
  query: Query,
  { isMariaDb }: Server,
): Promise<(table: TableName) => string | undefined> {
  const grants = (await query<[string]>('show grants')).flatMap(([line]) => parse(line))
  const [partialRevokes] = await query("show variables like 'partial_revokes'")
  const hasWildcards = partialRevokes?.[1] !== 'ON'
  const onTables = new Set(grants.filter((one) => one.hasTrigger).map((one) => JSON.stringify([one.schema, one.table])))
  const wider = grants.filter(({ table }) => table === undefined)

  function coversSchema(name: string): boolean {
    const named = wider.filter(({ schema }) => schema && (schema === name || (hasWildcards && isLike(schema, name))))
    if (named.some(({ isRevoked, hasTrigger }) => isRevoked && hasTrigger)) return false
    if (wider.some(({ schema, hasTrigger }) => schema === undefined && hasTrigger)) return true
    // Of an account's patterns that fit a database, the server applies only one, and prefers the name itself.
    return [...groupBy(named, ({ grantee }) => grantee).values()].some((own) => {
      const exact = own.filter(({ schema }) => schema?.replace(/\\(.)/gs, '$1') === name)
      return (exact.length > 0 ? exact : own).every(({ hasTrigger }) => hasTrigger)
    })
  }
  return (table) => {
    if (coversSchema(table.schema)) return undefined
    // MariaDB lists no checks to an account that has its grants on single tables.
    if (isMariaDb) {
      return `its triggers or checks are hidden. The account needs GRANT TRIGGER ON ${dialect.name(table.schema)}.*.`
    }
    if (onTables.has(JSON.stringify([table.schema, table.name]))) return undefined
    return `its triggers are hidden. The account needs GRANT TRIGGER ON ${qualified(table)}.`
  }
}
