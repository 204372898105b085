import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { delimiter, join } from 'node:path'
import { promisify } from 'node:util'

const DEBIAN_POSTGRES = '/usr/lib/postgresql'

/** Turns the name of one of a server's programs, such as `initdb`, into its path. */
export type Programs = (name: string) => string

export function findOnPath(program: string): string | undefined {
  // Debian keeps its servers in /usr/sbin, which is on root's PATH only.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path))
}

export async function postgresPrograms(version = process.env.POSTGRES_VERSION): Promise<Programs> {
  if (findOnPath('micromamba')) return fromCondaForge([`postgresql=${version || '18'}`])

  const installedVersion = () =>
    (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
      .filter((major) => existsSync(join(DEBIAN_POSTGRES, major, 'bin/postgres')))
      .findLast((major) => !version || major === version)
  if (!installedVersion()) await fromDebian(version ? `postgresql-${version}` : 'postgresql')
  return (name) => join(DEBIAN_POSTGRES, `${installedVersion()}`, 'bin', name)
}

export async function mysqlPrograms(version = process.env.MYSQL_VERSION): Promise<Programs> {
  if (version !== 'mariadb' && findOnPath('micromamba')) {
    return fromCondaForge(['mysql-server', 'mysql-client'].map((name) => `${name}=${version || '8.4'}`))
  }
  if (version && version !== 'mariadb') {
    throw new Error(`MySQL ${version} comes from conda-forge: install micromamba, or set MYSQL_URL.`)
  }
  if (!findOnPath('mariadbd')) await fromDebian('mariadb-server')
  return (name) => findOnPath(name) ?? name
}

async function fromCondaForge(packages: string[]): Promise<Programs> {
  const prefix = join(cacheFolder(), packages.join('+').replaceAll('=', '-'))
  const finished = join(prefix, '.installed')
  if (!existsSync(finished)) {
    console.error(`Installing ${packages.join(' and ')} from conda-forge in ${prefix}`)
    rmSync(prefix, { recursive: true, force: true })
    const channel = ['--override-channels', '--channel', 'conda-forge']
    await install('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages])
    writeFileSync(finished, '')
  }
  return (name) => join(prefix, 'bin', name)
}

async function fromDebian(name: string): Promise<void> {
  if (userInfo().uid !== 0 || !findOnPath('apt-get')) {
    throw new Error(
      `The tests need ${name}: install micromamba, run "sudo apt-get install ${name}", ` +
        'or name running servers in POSTGRES_URL and MYSQL_URL.',
    )
  }
  console.error(`Installing Debian's ${name}`)
  await install('apt-get', ['update'])
  await install('apt-get', ['install', '--yes', '--no-install-recommends', name])
}

/** Not in the home folder: root's is closed to the account that the servers run as. */
function cacheFolder(): string {
  const { uid } = userInfo()
  const folder = join(tmpdir(), `rowgate-programs-${uid}`)
  mkdirSync(folder, { recursive: true, mode: 0o755 })
  if (statSync(folder).uid !== uid) throw new Error(`${folder} belongs to another user: remove it, or set TMPDIR.`)
  return folder
}

let lastInstall: Promise<unknown> = Promise.resolve()

/** One at a time, since both package managers lock their caches. */
function install(program: string, args: string[]): Promise<unknown> {
  const run = () => promisify(execFile)(program, args, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
  lastInstall = lastInstall.then(run, run)
  return lastInstall
}
