import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, readdirSync, readlinkSync, rmSync, statSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir, userInfo } from 'node:os'
import { delimiter, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { promisify } from 'node:util'

const APT_INSTALL = ['install', '--yes', '--no-install-recommends']

export function findOnPath(program: string): string | undefined {
  // Debian keeps its servers in /usr/sbin, which is on root's PATH only.
  const folders = [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin']
  return folders.map((folder) => join(folder, program)).find((path) => existsSync(path))
}

/** Returns the folder that holds the packages' `bin` and `share`. */
export function fromCondaForge(packages: string[]): Promise<string> {
  return cached(packages.join('+').replaceAll('=', '-'), (prefix) => {
    const channel = ['--override-channels', '--channel', 'conda-forge']
    return run('micromamba', ['create', '--yes', '--quiet', '--prefix', prefix, ...channel, ...packages])
  })
}

/**
 * Unpacks a Debian package, and those that it needs and the system lacks, and returns the folder that holds their `usr`.
 * apt gets lists and a cache of its own, so this needs no root and leaves the system as it is.
 */
export async function unpackedFromDebian(name: string): Promise<string> {
  if (!findOnPath('apt-get')) throw new Error(`The tests need ${name}: install it, and put it on the PATH.`)
  return cached(`debian-${name}`, async (prefix) => {
    const apt = join(prefix, 'apt')
    const [lists, archives] = [join(apt, 'lists'), join(apt, 'archives')]
    for (const folder of [lists, archives]) mkdirSync(join(folder, 'partial'), { recursive: true })
    const own = [`Dir::State::Lists=${lists}`, `Dir::Cache=${apt}`, 'Debug::NoLocking=1'].flatMap((one) => ['-o', one])
    await run('apt-get', [...own, 'update'])
    await run('apt-get', [...own, ...APT_INSTALL, '--download-only', '--reinstall', name])
    for (const file of readdirSync(archives).filter((one) => one.endsWith('.deb')))
      await run('dpkg-deb', ['--extract', join(archives, file), prefix])
    rmSync(apt, { recursive: true })
  })
}

/** For the database servers, whose Debian builds work only from their usual paths. */
export async function installFromDebian(name: string): Promise<void> {
  if (userInfo().uid !== 0 || !findOnPath('apt-get')) {
    throw new Error(`The tests need ${name}: install micromamba, or run "sudo apt-get install ${name}".`)
  }
  await alone(async () => {
    console.error(`Installing Debian's ${name}`)
    await run('apt-get', ['update'])
    await run('apt-get', [...APT_INSTALL, name])
  })
}

/** Fills a folder of the cache, unless an earlier install has finished there. */
async function cached(name: string, fill: (prefix: string) => Promise<unknown>): Promise<string> {
  const prefix = join(cacheFolder(), name)
  const finished = join(prefix, '.installed')
  if (existsSync(finished)) return prefix
  await alone(async () => {
    if (existsSync(finished)) return
    console.error(`Installing ${name} in ${prefix}`)
    rmSync(prefix, { recursive: true, force: true })
    await fill(prefix)
    writeFileSync(finished, '')
  })
  return prefix
}

/** Not in the home folder: root's is closed to the account that the servers run as. */
function cacheFolder(): string {
  const { uid } = userInfo()
  const folder = join(tmpdir(), `rowgate-programs-${uid}`)
  mkdirSync(folder, { recursive: true, mode: 0o755 })
  if (statSync(folder).uid !== uid) throw new Error(`${folder} belongs to another user: remove it, or set TMPDIR.`)
  return folder
}

/** One install at a time, also among test files, each of which is a process. The lock is a link to its holder's pid. */
async function alone(install: () => Promise<void>): Promise<void> {
  const lock = join(cacheFolder(), 'lock')
  while (!tryToTake(lock)) await sleep(200)
  try {
    await install()
  } finally {
    rmSync(lock, { force: true })
  }
}

function tryToTake(lock: string): boolean {
  try {
    symlinkSync(String(process.pid), lock)
    return true
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
  }
  try {
    // Signal 0 only asks whether the holder is still there.
    process.kill(Number(readlinkSync(lock)), 0)
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') rmSync(lock, { force: true })
  }
  return false
}

function run(program: string, args: string[]): Promise<unknown> {
  return promisify(execFile)(program, args, { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } })
}
