import type { Endpoint, UrlDefaults } from '../model/endpoint.js'
import type { Store } from '../model/store.js'
import type { Engine } from './sql/engine.js'
import { sqlStore } from './sql/store.js'

export interface Registration extends UrlDefaults {
  /** Lazy, so that a run loads only the drivers that it uses. */
  load(): Promise<{ engine: Engine }>
}

// biome-ignore format: one line for each engine
export const ENGINES: Record<string, Registration> = {
  postgres: { schemes: ['postgres', 'postgresql'], port: 5432, user: 'postgres', load: () => import('./postgres/index.js') },
  mysql: { schemes: ['mysql', 'mariadb'], port: 3306, user: 'root', load: () => import('./mysql/index.js') },
  clickhouse: { schemes: ['clickhouse', 'http', 'https'], port: 8123, tlsPort: 8443, nativePorts: [9000, 9440], user: 'default', load: () => import('./clickhouse/index.js') },
}

export async function openDatabase(endpoint: Endpoint, concurrency: number): Promise<Store> {
  const { engine } = await (ENGINES[endpoint.engine] as Registration).load()
  return sqlStore(engine, endpoint, concurrency)
}
