import { queryOnce } from './connection.js'
import { mysqlPrograms, type Programs, zoneFolder } from './programs.js'
import { asFlags, freePort, HOST, PASSWORD, Sandbox, type Server } from './server.js'

const SETTINGS = {
  'bind-address': HOST,
  // Oracle's default, but neither conda-forge's nor MariaDB's.
  'character-set-server': 'utf8mb4',
  'max-connections': 300,
  'innodb-buffer-pool-size': '2G',
  'innodb-flush-log-at-trx-commit': 0,
  'innodb-flush-method': 'nosync',
  'innodb-doublewrite': 'OFF',
  // With `loose`, a server that lacks the setting ignores it.
  'loose-innodb-redo-log-capacity': '512M',
  'loose-mysqlx': 'OFF',
}

export interface MysqlOptions {
  /** A MySQL version such as `8.0`, or `mariadb`. */
  version?: string
  settings?: Record<string, string | number>
  /** Contents by name. They are put in the data folder, against which settings resolve their paths. */
  files?: Record<string, string>
}

export async function startMysql({ version, settings, files }: MysqlOptions = {}): Promise<Server> {
  const program = await mysqlPrograms(version)
  const sandbox = new Sandbox('mysql')
  const isMariaDb = (await sandbox.run(program('mysqld'), ['--version'])).includes('MariaDB')
  // A starting server deletes every temporary table in its tmpdir, those of other servers too.
  const folders = asFlags({ datadir: sandbox.path('data'), tmpdir: sandbox.path('.') })
  const common = ['--no-defaults', '--skip-log-bin', ...folders]

  if (isMariaDb) {
    await sandbox.run(program('mysql_install_db'), [...common, '--skip-test-db'])
  } else {
    await sandbox.run(program('mysqld'), [...common, '--initialize-insecure', '--innodb-flush-method=nosync'])
  }
  for (const [name, content] of Object.entries(files ?? {})) sandbox.write(`data/${name}`, content)

  const port = await freePort()
  const socket = sandbox.path('socket')
  const initFile = sandbox.write('init.sql', `alter user root@localhost identified by '${PASSWORD}';\n`)
  const url = `mysql://root:${PASSWORD}@${HOST}:${port}`
  await sandbox.launch({
    program: program('mysqld'),
    args: [...common, ...asFlags({ ...SETTINGS, port, socket, 'init-file': initFile, ...settings })],
    probe: () => queryOnce('mysql', url, 'select 1'),
  })
  await loadTimeZones(sandbox, program, socket)
  return { url, stop: () => sandbox.close() }
}

/** The official containers come with named time zones; a bare server knows only offsets. */
async function loadTimeZones(sandbox: Sandbox, program: Programs, socket: string): Promise<void> {
  const sql = await sandbox.run(program('mysql_tzinfo_to_sql'), [await zoneFolder()])
  const flags = asFlags({ socket, user: 'root', password: PASSWORD, database: 'mysql' })
  await sandbox.run(program('mysql'), ['--no-defaults', ...flags], sql)
}
