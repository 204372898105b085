import { expect, onTestFinished, test } from 'vitest'
import { startHttpProxy } from '../../../scripts/servers/http-proxy.js'
import { parseUrl } from '../../../src/config/url.js'
import { engine as clickhouse } from '../../../src/engines/clickhouse/index.js'
import { ENGINES } from '../../../src/engines/index.js'
import { engine as mysql } from '../../../src/engines/mysql/index.js'
import { engine as postgres } from '../../../src/engines/postgres/index.js'
import type { Connection } from '../../../src/engines/sql/engine.js'
import { Pool } from '../../../src/engines/sql/pool.js'
import { collect } from '../../../src/engines/sql/reader.js'
import { PassingError } from '../../../src/model/errors.js'
import { asClickHouseUser, createDatabase } from '../../support/databases.js'
import { activity, eventually, untilIdle, untilRunning } from '../../support/live.js'

test.each([
  ['postgres', postgres, 'pg_sleep'],
  ['mysql', mysql, 'sleep'],
] as const)('%s: a lost query is stopped before its retry, with no new connection', async (name, engine, sleep) => {
  const database = await createDatabase(name)
  const endpoint = parseUrl(database.url, ENGINES, {})
  const connections = [await engine.connect(endpoint), await engine.connect(endpoint)]
  const [first, second] = connections as [Connection, Connection]
  onTestFinished(() => void connections.map((one) => one.close()))
  const slow = `select ${sleep}(20)`
  // The first is lost in a way that the server does not notice.
  const lost: Connection = {
    ...first,
    snapshots: undefined,
    close: () => undefined,
    async query(sql, onRow) {
      const running = first.query(sql, onRow)
      if (!sql.includes(slow)) return running
      running.catch(() => undefined)
      await untilRunning(database, slow)
      throw new PassingError('lost')
    },
  }
  const left = [lost, { ...second, snapshots: undefined }]
  const pool = new Pool(async () => left.shift() ?? Promise.reject(new PassingError('too many connections')), 2)
  onTestFinished(() => pool.close())
  const ask = (sql: string) => collect((text, onRow) => pool.query(text, onRow), sql)
  await Promise.all([ask('select 1'), ask('select 2')])

  await expect(ask(slow)).rejects.toThrow('lost')
  ask(slow).catch(() => undefined)
  await eventually(() => activity(database)).toEqual([expect.stringContaining(` 2 */ ${slow}`)])
  left.push(await engine.connect(endpoint))
})

test('clickhouse: a lost query that may not be killed is started again only once it has ended', async () => {
  const database = await createDatabase('clickhouse')
  const slow = 'select sleep(3)'
  let tries = 0
  const proxy = await startHttpProxy(asClickHouseUser(database.url, 'readonly'), async ({ sql, response, forward }) => {
    if (sql.startsWith('kill')) {
      return response.writeHead(500).end('Code: 497. DB::Exception: Not enough privileges. (ACCESS_DENIED)')
    }
    if (sql.includes(slow) && ++tries === 1) void untilRunning(database, slow).then(() => response.destroy())
    return forward()
  })
  onTestFinished(proxy.stop)
  const pool = new Pool(() => clickhouse.connect(parseUrl(proxy.url, ENGINES, {})), 1)
  onTestFinished(() => pool.close())
  const ask = () => collect((text, onRow) => pool.query(text, onRow), slow)

  await expect(ask()).rejects.toThrow(PassingError)
  await expect(ask()).rejects.toThrow('was not started again beside itself')
  await untilIdle(database)
  expect(await ask()).toEqual([['0']])
})
