import { once } from 'node:events'
import { createRequire } from 'node:module'
import { connect } from 'node:net'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { freePort, HOST, PASSWORD, Sandbox, type Server } from './server.js'

export interface ClickHouseUser {
  password: string
  /** The settings that each of the user's queries starts with. */
  profile?: Record<string, string | number>
}

/** A server named by CLICKHOUSE_URL needs the same users; .github/workflows/ci.yml creates them. */
export const CLICKHOUSE_USERS = {
  default: { password: '' },
  tester: { password: PASSWORD },
  readonly: { password: PASSWORD, profile: { readonly: 1 } },
} satisfies Record<string, ClickHouseUser>

export interface ClickHouseOptions {
  port?: number
  /** Users beside the usual ones. */
  users?: Record<string, ClickHouseUser>
  /** PEM texts with which to serve HTTPS instead of HTTP. */
  tls?: { key: string; cert: string }
  /** chdb has one real account. This XML, such as `<grants>`, goes into its definition, and so binds every user. */
  access?: string
}

export interface FrontConfig extends ClickHouseOptions {
  host: string
  port: number
  users: Record<string, ClickHouseUser>
  dataFolder: string
}

/** Starts chdb, the embedded ClickHouse engine, in a process of its own behind an HTTP front. */
export async function startClickHouse({ port, users, tls, access }: ClickHouseOptions = {}): Promise<Server> {
  const sandbox = new Sandbox('clickhouse', { allowRoot: true })
  const config: FrontConfig = {
    host: HOST,
    port: port ?? (await freePort()),
    users: { ...CLICKHOUSE_USERS, ...users },
    dataFolder: sandbox.path('data'),
    tls,
  }
  if (access) {
    const account = `<default><password/><profile>default</profile>${access}</default>`
    const path = sandbox.write(
      'users.xml',
      `<clickhouse><profiles><default/></profiles><users>${account}</users></clickhouse>`,
    )
    // chdb reads this file from the folder that it starts in.
    sandbox.write('config.xml', `<clickhouse><users_config>${path}</users_config></clickhouse>`)
  }
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href
  const front = fileURLToPath(new URL('clickhouse-front.ts', import.meta.url))
  await sandbox.launch({
    program: process.execPath,
    args: [`--import=${tsx}`, front, sandbox.write('config.json', JSON.stringify(config))],
    // Each running query holds a thread of libuv's pool, which has four by default.
    env: { UV_THREADPOOL_SIZE: '128' },
    probe: () => knock(config.port),
  })
  return { url: `${tls ? 'https' : 'http'}://${HOST}:${config.port}`, stop: () => sandbox.close() }
}

async function knock(port: number): Promise<void> {
  const socket = connect(port, HOST)
  await once(socket, 'connect')
  socket.destroy()
}
