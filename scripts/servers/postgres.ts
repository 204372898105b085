import { queryOnce } from './connection.js'
import { postgresPrograms } from './programs.js'
import { asFlags, freePort, HOST, PASSWORD, Sandbox, type Server } from './server.js'

const SETTINGS = {
  listen_addresses: HOST,
  unix_socket_directories: '',
  max_connections: 300,
  shared_buffers: '1GB',
  max_wal_size: '4GB',
  fsync: 'off',
  synchronous_commit: 'off',
  full_page_writes: 'off',
}

export interface PostgresOptions {
  version?: string
  settings?: Record<string, string | number>
  /** Contents by name. They are put in the data folder, against which settings resolve their paths. */
  files?: Record<string, string>
  /** The URL of a server to follow as a hot standby. */
  standbyOf?: string
}

export async function startPostgres({ version, settings, files, standbyOf }: PostgresOptions = {}): Promise<Server> {
  const program = await postgresPrograms(version)
  const sandbox = new Sandbox('postgres')
  const pgdata = sandbox.path('data')

  if (standbyOf) {
    const flags = asFlags({ pgdata, dbname: standbyOf, checkpoint: 'fast' })
    await sandbox.run(program('pg_basebackup'), [...flags, '--write-recovery-conf', '--no-sync'])
  } else {
    const pwfile = sandbox.write('password', PASSWORD)
    const flags = asFlags({ pgdata, pwfile, username: 'postgres', auth: 'scram-sha-256', locale: 'C.UTF-8' })
    await sandbox.run(program('initdb'), [...flags, '--no-sync'])
  }
  for (const [name, content] of Object.entries(files ?? {})) sandbox.write(`data/${name}`, content)

  const port = await freePort()
  const url = `postgres://postgres:${PASSWORD}@${HOST}:${port}/postgres`
  await sandbox.launch({
    program: program('postgres'),
    args: ['-D', pgdata, ...asFlags({ ...SETTINGS, port, ...settings })],
    probe: () => queryOnce('postgres', url, 'select 1'),
    // SIGKILL would leave the backends and their shared memory behind.
    stopSignal: 'SIGQUIT',
  })
  return { url, stop: () => sandbox.close() }
}
