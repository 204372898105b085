// Each driver is loaded on first use, so that the benchmark's baselines start as quickly as they can.

export const ENGINES = ['postgres', 'mysql', 'clickhouse'] as const
export type Engine = (typeof ENGINES)[number]

export type Row = (string | null)[]

/** A plain connection for setting up and inspecting data. It shares no code with the product that it checks. */
export interface Connection {
  run(...statements: string[]): Promise<void>
  /** Returns every value as the server spells it. */
  query(sql: string): Promise<Row[]>
  close(): Promise<void>
}

export function connect(engine: Engine, url: string): Promise<Connection> {
  return { postgres: connectPostgres, mysql: connectMysql, clickhouse: connectClickHouse }[engine](url)
}

export async function withConnection<T>(engine: Engine, url: string, work: (connection: Connection) => Promise<T>) {
  const connection = await connect(engine, url)
  try {
    return await work(connection)
  } finally {
    await connection.close()
  }
}

export function queryOnce(engine: Engine, url: string, sql: string): Promise<Row[]> {
  return withConnection(engine, url, (connection) => connection.query(sql))
}

export function runOnce(engine: Engine, url: string, ...statements: string[]): Promise<void> {
  return withConnection(engine, url, (connection) => connection.run(...statements))
}

export function withDatabase(serverUrl: string, database: string): string {
  return Object.assign(new URL(serverUrl), { pathname: `/${database}` }).href
}

async function connectPostgres(url: string): Promise<Connection> {
  const { default: pg } = await import('pg')
  const client = new pg.Client({ connectionString: url, types: { getTypeParser: () => String } })
  // A connection lost while idle fails its next query; without a listener it would end the process.
  client.on('error', () => {})
  await client.connect()
  return {
    run: inTurn((sql) => client.query(sql)),
    query: async (text) => (await client.query({ text, rowMode: 'array' })).rows,
    close: () => client.end(),
  }
}

async function connectMysql(url: string): Promise<Connection> {
  const { default: mysql } = await import('mysql2/promise')
  const connection = await mysql.createConnection({
    uri: url,
    charset: 'utf8mb4',
    allowPublicKeyRetrieval: true,
    multipleStatements: true,
    rowsAsArray: true,
    typeCast: (field) => field.string('utf8'),
  })
  connection.on('error', () => {})
  return {
    run: inTurn((sql) => connection.query(sql)),
    query: async (sql) => (await connection.query(sql))[0] as Row[],
    close: () => connection.end(),
  }
}

async function connectClickHouse(url: string): Promise<Connection> {
  const { ClickHouseLogLevel, createClient } = await import('@clickhouse/client')
  const client = createClient({ url, request_timeout: 3_600_000, log: { level: ClickHouseLogLevel.OFF } })
  return {
    run: inTurn((query) => client.command({ query })),
    async query(query) {
      const rows = await (await client.query({ query, format: 'JSONCompactStringsEachRow' })).json<string[]>()
      return rows.map((row) => row.map((value) => (value === 'ᴺᵁᴸᴸ' ? null : value)))
    },
    close: () => client.close(),
  }
}

function inTurn(execute: (sql: string) => Promise<unknown>): Connection['run'] {
  return async (...statements) => {
    for (const sql of statements) await execute(sql)
  }
}
