// Reads and pairs the objects of whole databases, through the product's own connections and catalogs.
import { compareObjects } from '../../src/compare/plan/objects.js'
import { Pairing } from '../../src/compare/plan/references.js'
import { parseUrl } from '../../src/config/url.js'
import { schemaObjects as clickhouse } from '../../src/engines/clickhouse/objects.js'
import { ENGINES } from '../../src/engines/index.js'
import { schemaObjects as mysql } from '../../src/engines/mysql/objects.js'
import { schemaObjects as postgres } from '../../src/engines/postgres/objects.js'
import { collect } from '../../src/engines/sql/reader.js'

/** Every table and view at the URL, with its objects, and how many queries those took. */
export async function readObjects(url: string, isWanted = (_name: string) => true) {
  const endpoint = parseUrl(url, ENGINES, {})
  const { engine } = await ENGINES[endpoint.engine].load()
  const connection = await engine.connect(endpoint)
  try {
    let [queries, last] = [0, Promise.resolve()]
    const query = (sql: string) => {
      queries++
      const rows = last.then(() => collect(connection.query, sql))
      last = rows.catch(() => undefined)
      return rows
    }
    const names = (await engine.catalog.tables(query, endpoint, false)).filter(({ name }) => isWanted(name))
    const tables = await engine.catalog.describe(query, names)
    queries = 0
    const objects = await { postgres, mysql, clickhouse }[endpoint.engine](query, tables)
    return { tables: new Map(tables.map((table, place) => [table.name, { table, objects: objects[place] }])), queries }
  } finally {
    connection.close()
  }
}

/** The differences of the tables that both sides have. The target's are named with `suffix`. */
export function differencesOf(source, target, suffix = '') {
  const pairs = [...source.tables].flatMap(([name, ours]) => {
    const theirs = target.tables.get(name + suffix)
    if (!theirs) return []
    const columns = ours.table.columns.map((column) => ({ source: column, target: column }))
    const objects = { source: ours.objects, target: theirs.objects }
    return [{ source: ours.table, target: theirs.table, columns, objects }]
  })
  const pairing = new Pairing(pairs)
  return pairs.flatMap((pair) => compareObjects(pair.objects, pair, [], pairing).differences)
}
