import { queryOnce } from './connection.js'
import { pgBouncerProgram } from './programs.js'
import { freePort, HOST, Sandbox, type Server } from './server.js'

/** Starts PgBouncer in transaction mode before a PostgreSQL server. Each database has a pool of `poolSize`. */
export async function startPgBouncer(serverUrl: string, poolSize: number): Promise<Server> {
  const { program, env } = await pgBouncerProgram()
  const sandbox = new Sandbox('pgbouncer')
  const { hostname, port, username, password } = new URL(serverUrl)
  const ownPort = await freePort()
  const config = [
    '[databases]',
    `* = host=${hostname} port=${port || 5432}`,
    '[pgbouncer]',
    `listen_addr = ${HOST}`,
    `listen_port = ${ownPort}`,
    'unix_socket_dir =',
    'auth_type = scram-sha-256',
    `auth_file = ${sandbox.write('users', `"${username}" "${decodeURIComponent(password)}"\n`)}`,
    'pool_mode = transaction',
    `default_pool_size = ${poolSize}`,
  ]
  const url = Object.assign(new URL(serverUrl), { host: `${HOST}:${ownPort}` }).href
  await sandbox.launch({
    program,
    env,
    args: [sandbox.write('pgbouncer.ini', `${config.join('\n')}\n`)],
    probe: () => queryOnce('postgres', url, 'select 1'),
  })
  return { url, stop: () => sandbox.close() }
}
