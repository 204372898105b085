import { existsSync, readdirSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { findOnPath, fromCondaForge, installFromDebian, unpackedFromDebian } from './install.js'

const DEBIAN_POSTGRES = '/usr/lib/postgresql'
const ZONEINFO = '/usr/share/zoneinfo'

/** Turns the name of one of a server's programs, such as `initdb`, into its path. */
export type Programs = (name: string) => string

async function condaPrograms(packages: string[]): Promise<Programs> {
  const prefix = await fromCondaForge(packages)
  return (name) => join(prefix, 'bin', name)
}

export async function postgresPrograms(version = process.env.POSTGRES_VERSION): Promise<Programs> {
  if (findOnPath('micromamba')) return condaPrograms([`postgresql=${version || '18'}`])

  const installedVersion = () =>
    (existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [])
      .filter((major) => existsSync(join(DEBIAN_POSTGRES, major, 'bin/postgres')))
      .findLast((major) => !version || major === version)
  if (!installedVersion()) await installFromDebian(version ? `postgresql-${version}` : 'postgresql')
  return (name) => join(DEBIAN_POSTGRES, `${installedVersion()}`, 'bin', name)
}

export async function mysqlPrograms(version = process.env.MYSQL_VERSION): Promise<Programs> {
  if (version !== 'mariadb' && findOnPath('micromamba')) {
    return condaPrograms(['mysql-server', 'mysql-client'].map((name) => `${name}=${version || '8.4'}`))
  }
  if (version && version !== 'mariadb') {
    throw new Error(`MySQL ${version} comes from conda-forge: install micromamba, or set MYSQL_URL.`)
  }
  if (!findOnPath('mariadbd')) await installFromDebian('mariadb-server')
  return (name) => findOnPath(name) ?? name
}

/** conda-forge has no PgBouncer. Debian's, once unpacked, must be told where its libraries are. */
export async function pgBouncerProgram(): Promise<{ program: string; env?: NodeJS.ProcessEnv }> {
  const program = findOnPath('pgbouncer')
  if (program) return { program }
  const prefix = await unpackedFromDebian('pgbouncer')
  const libraries = ['lib', 'usr/lib']
    .map((folder) => join(prefix, folder))
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => readdirSync(folder).map((architecture) => join(folder, architecture)))
  return { program: join(prefix, 'usr/sbin/pgbouncer'), env: { LD_LIBRARY_PATH: libraries.join(delimiter) } }
}

export async function opensslProgram(): Promise<string> {
  return findOnPath('openssl') ?? join(await prefixOf('openssl'), 'bin/openssl')
}

export async function zoneFolder(): Promise<string> {
  return existsSync(join(ZONEINFO, 'Europe')) ? ZONEINFO : join(await prefixOf('tzdata'), 'share/zoneinfo')
}

/** For a package that has one name in conda-forge and in Debian. */
async function prefixOf(name: string): Promise<string> {
  return findOnPath('micromamba') ? fromCondaForge([name]) : join(await unpackedFromDebian(name), 'usr')
}
