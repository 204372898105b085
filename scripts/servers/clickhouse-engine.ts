import { Session } from 'chdb'

type Settings = Record<string, string | number>

export interface Query {
  id: string
  sql: string
  database: string
  /** The format of the result unless the query names its own. */
  format: string
  /** The user's settings, which decide whether `settings` may be changed. */
  profile: Settings
  /** Settings and `param_*` values for this query alone. */
  settings: Settings
}

/** chdb is clickhouse-local, whose defaults are more lenient than a server's. */
const SERVER_DEFAULTS = { implicit_select: 0, allow_introspection_functions: 0 }
const DEFAULT_MAX_QUERY_SIZE = 262_144

/** chdb makes up its own query ids, so the client's id travels in this setting. */
const CLIENT_QUERY_ID = "Settings['log_comment']"

/** Makes chdb treat each query as a ClickHouse server would. */
export class ClickHouseEngine {
  readonly version: string
  /** The engine shuts down with its last session, so this one stays open. */
  readonly #anchor: Session

  constructor(dataFolder: string) {
    this.#anchor = new Session(dataFolder)
    this.version = this.#anchor.query('select version()', 'TSV').trim()
  }

  /** A new session costs about a millisecond, and leaves nothing behind for the next query. */
  async execute({ id, sql, database, format, profile, settings }: Query) {
    const session = new Session(this.#anchor.path)
    try {
      const preamble = [
        `use ${quote(database, '`')}`,
        set({ ...SERVER_DEFAULTS, log_comment: id, ...profile }),
        set(settings),
      ]
      for (const statement of preamble) await session.queryAsync(statement)
      await refuseWhatServersRefuse(session, sql)
      return await session.queryAsync(withClientQueryIds(sql), { format })
    } finally {
      session.close()
    }
  }

  cancel(id: string): void {
    this.#anchor.query(`kill query where ${CLIENT_QUERY_ID} = ${quote(id)}`)
  }
}

/** chdb runs scripts of any length; a server takes one statement of limited size, as `formatQuery` does. */
async function refuseWhatServersRefuse(session: Session, sql: string): Promise<void> {
  const isSuspect = sql.includes(';') || Buffer.byteLength(sql) > DEFAULT_MAX_QUERY_SIZE
  const carriesData = /^\s*insert\b/i.test(sql)
  if (isSuspect && !carriesData) await session.queryAsync(`select formatQuery(${quote(sql)})`, { format: 'Null' })
}

function withClientQueryIds(sql: string): string {
  if (/^\s*kill\s+query\b/i.test(sql)) return sql.replace(/\b(initial_)?query_id\b/g, CLIENT_QUERY_ID)
  const processes = `(select * replace (${CLIENT_QUERY_ID} as query_id) from system.processes)`
  return sql.replace(/(?<=\bfrom\s+)system\.processes\b/gi, processes)
}

function set(settings: Settings): string {
  const changes = Object.entries(settings).map(([name, value]) => `${quote(name, '`')} = ${quote(String(value))}`)
  return changes.length > 0 ? `set ${changes.join(', ')}` : ''
}

function quote(text: string, mark = "'"): string {
  return mark + text.replaceAll('\\', '\\\\').replaceAll(mark, `\\${mark}`) + mark
}
