// PostgreSQL has one table of locks for all its clients, and each connection locks every partition and index it reads.
import type { TablePair } from '../select/selection.js'

/** What one comparison may take of that table, unless one connection on each side needs more. */
const MOST_SHARE = 1 / 2

/** What one connection on each side takes, on the server where that is most. */
function lockShare({ tables }: TablePair): number {
  const shares = new Map<string | undefined, number>()
  for (const { table } of new Set([...tables.source, ...tables.target])) {
    shares.set(table.server?.id, (shares.get(table.server?.id) ?? 0) + (table.lockShare ?? 0))
  }
  return Math.max(...shares.values())
}

export function connectionsFor(pair: TablePair): number {
  const share = lockShare(pair)
  if (share > 1 && pair.options.check !== 'schema') {
    throw new Error(
      `its partitions and indexes need ${share.toFixed(1)} times the locks that the server has room for. Raise max_locks_per_transaction, or name the partitions in table.`,
    )
  }
  return Math.max(1, Math.min(pair.options.concurrency, Math.floor(MOST_SHARE / share)))
}

/** Two such tables must not be read at the same time. */
export const needsManyLocks = (pair: TablePair): boolean => lockShare(pair) * pair.options.concurrency > MOST_SHARE
