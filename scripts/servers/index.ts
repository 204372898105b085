import { startClickHouse } from './clickhouse.js'
import { ENGINES, type Engine, queryOnce } from './connection.js'
import { startMysql } from './mysql.js'
import { startPostgres } from './postgres.js'
import type { Server } from './server.js'

const STARTERS = { postgres: startPostgres, mysql: startMysql, clickhouse: startClickHouse }

export interface Servers {
  readonly urls: Record<Engine, string>
  /** As each server spells it: `18.6`, `10.11.14-MariaDB-0+deb12u2`. */
  readonly versions: Record<Engine, string>
  stop(): Promise<void>
}

export function urlVariable(engine: Engine): string {
  return `${engine.toUpperCase()}_URL`
}

/** Starts a server of each engine, except where POSTGRES_URL, MYSQL_URL or CLICKHOUSE_URL names one already. */
export async function startServers(): Promise<Servers> {
  const servers = await forEachEngine(provide)
  return {
    urls: await forEachEngine((engine) => servers[engine].url),
    versions: await forEachEngine((engine) => versionOf(engine, servers[engine].url)),
    stop: async () => void (await forEachEngine((engine) => servers[engine].stop())),
  }
}

async function provide(engine: Engine): Promise<Server> {
  const url = process.env[urlVariable(engine)]
  return url ? { url, stop: async () => {} } : STARTERS[engine]()
}

async function versionOf(engine: Engine, url: string): Promise<string> {
  try {
    return String(await queryOnce(engine, url, engine === 'postgres' ? 'show server_version' : 'select version()'))
  } catch (cause) {
    throw new Error(`No ${engine} server answers at ${new URL(url).host}: check ${urlVariable(engine)}.`, { cause })
  }
}

async function forEachEngine<T>(work: (engine: Engine) => T | Promise<T>): Promise<Record<Engine, T>> {
  return Object.fromEntries(await Promise.all(ENGINES.map(async (engine) => [engine, await work(engine)])))
}
