import { messageOf, PassingError } from '../../model/errors.js'
import type { Table, TableName } from '../../model/table.js'

export type Fault = [table: TableName, cause: string]

/** The message of a failure that is the table's own. One that may pass says nothing of the table. */
export function causeOf(error: unknown): string {
  if (error instanceof PassingError) throw error
  return messageOf(error)
}

/** Asks about all the tables at once, which as a rule clears them, and otherwise by halves. */
export async function findFaults(
  names: TableName[],
  causeAmong: (some: TableName[]) => Promise<string | undefined>,
): Promise<Fault[]> {
  const cause = await causeAmong(names)
  if (!cause) return []
  if (names.length === 1) return names.map((name) => [name, cause])
  const halves = [names.slice(0, names.length / 2), names.slice(names.length / 2)]
  return (await Promise.all(halves.map((half) => findFaults(half, causeAmong)))).flat()
}

/** Stands for a table that was listed, and was gone by the time that it was described. */
export function dropped(name: TableName, engine: string): Table {
  const fault = 'it was dropped during the run.'
  const keys = { primaryKey: [], uniqueKeys: [], sortingKey: [], indexed: [] }
  return { ...name, engine, identity: `${name.schema}.${name.name}`, columns: [], ...keys, fault }
}
