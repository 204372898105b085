// Which statements mend which differences, and when that cannot be promised.
import type { Reader } from '../model/reader.js'
import type { Repairer } from '../model/repair.js'
import { SIDES, type Sides } from '../model/sides.js'
import type { Cell } from '../model/values.js'
import type { Plan } from './plan/plan.js'
import { rowKeys } from './rows/row-keys.js'
import type { Difference, DifferenceListener } from './rows/rows.js'
import type { Stored } from './select/listing.js'

const KEYS_IN_A_STATEMENT = 200
const MOST_UNSEEN_UNDER_A_FILTER = 100_000
const HELD: Sides<string> = {
  source: 'the key of an extra row is held by a source row outside the filter, so it must not be deleted',
  target: 'the key of a missing row is held by a row outside the filter',
}

export type Step = 'delete' | 'update' | 'insert'

interface TableRepair {
  repairer: Repairer
  listener: DifferenceListener
  /** Call once the table is compared. Throws where the statements would not apply. */
  check(readers: Sides<Reader>): Promise<void>
}

function inBatches<T>(items: T[]): T[][] {
  const count = Math.ceil(items.length / KEYS_IN_A_STATEMENT)
  return Array.from({ length: count }, (_, index) =>
    items.slice(index * KEYS_IN_A_STATEMENT, (index + 1) * KEYS_IN_A_STATEMENT),
  )
}

function isUniqueInTarget({ key, shapes }: Plan): boolean {
  const notNull = key.filter(({ target }) => !target.column.nullable).map(({ target }) => target.column.name)
  return shapes.target.uniqueKeys.some((unique) => unique.every((name) => notNull.includes(name)))
}

export async function planRepair(plan: Plan, onStatement: (step: Step, sql: string) => void): Promise<TableRepair> {
  const { key, columns, reads, shapes, options } = plan
  const [{ store, table }, ...moreShards] = plan.tables.target as [Stored, ...Stored[]]
  if (!store.repairer) throw new Error('it writes no statements for this kind of target.')
  if (moreShards.length > 0) throw new Error('the target has shards, and nothing says where a row belongs.')
  if (options.check === 'schema') throw new Error('check: schema compares no rows.')
  if (plan.schema.some(({ allowed }) => !allowed))
    throw new Error('the columns differ. Migrate the target first, or exclude them.')
  if (options['source-where'] !== options['target-where'])
    throw new Error('the sides have different filters, so a copied row might still not be seen.')
  if ((key.length > 0 ? key : columns).some(({ isJson }) => isJson))
    throw new Error('JSON cannot identify a row in SQL. Give a key without it.')
  const isWhole = columns.length === table.columns.length
  if (!isWhole && !isUniqueInTarget(plan)) {
    throw new Error(
      'rows with one key would be replaced, and lose the columns that are not compared. Compare all columns, or use a key that is unique in the target.',
    )
  }

  const read = { ...reads.target, key: key.length > 0 ? reads.target.key : [], slice: undefined }
  const repairer = await store.repairer({
    table,
    read,
    source: { fields: reads.source.fields, engine: shapes.source.engine },
  })
  const keyNames = read.key.map(({ column }) => column.name)
  const cascade = repairer.references.find(
    (one) => one.changesOnDelete || (one.changesOnUpdate && one.columns.some((name) => !keyNames.includes(name))),
  )
  if (cascade)
    throw new Error(`a foreign key of ${cascade.name} would pass the changes on to rows that were not compared.`)

  // Replacing a row cannot trip over a unique value that another row has yet to give up, so it is preferred.
  const mustStay = !isWhole || repairer.references.length > 0
  const isUpdated = ({ copies }: Difference): boolean => mustStay && copies.source === 1 && copies.target === 1
  // The keys that a side lacks within the filter, and may yet hold outside it.
  const unseen: Sides<Cell[][]> = { source: [], target: [] }

  const listener: DifferenceListener = {
    onDifferences(differences) {
      if (mustStay && differences.some((difference) => difference.kind === 'changed' && !isUpdated(difference))) {
        throw new Error(
          'repair-sql cannot go on: a key repeats, and replacing its rows would lose other columns or references.',
        )
      }
      const removed = differences.filter((difference) => difference.kind !== 'missing' && !isUpdated(difference))
      for (const batch of inBatches(removed))
        onStatement('delete', repairer.delete(batch.map((difference) => difference.key)))
      if (read.filters.length === 0 || key.length === 0) return
      for (const { kind, key } of differences)
        if (kind !== 'changed') unseen[kind === 'missing' ? 'target' : 'source'].push(key)
      if (SIDES.some((side) => unseen[side].length > MOST_UNSEEN_UNDER_A_FILTER)) {
        throw new Error(
          `repair-sql allows ${MOST_UNSEEN_UNDER_A_FILTER} missing rows, and as many extra ones, under a filter. Narrow it, or use slice.`,
        )
      }
    },
    sourceRows: {
      outputs: repairer.outputs,
      onRow(difference, row) {
        if (isUpdated(difference)) onStatement('update', repairer.update(difference.key, row))
        else onStatement('insert', repairer.insert(row))
      },
    },
  }

  async function check(readers: Sides<Reader>): Promise<void> {
    const keys = rowKeys(plan)
    const outside = [`(${read.filters.map((filter) => `(${filter}\n)`).join(' and ')}) is not true`]
    for (const side of SIDES) {
      for (const batch of inBatches(unseen[side])) {
        const ids = new Set(batch.map(keys.idOf))
        const beyond = { ...reads[side], slice: undefined, filters: outside, keys: batch }
        await readers[side].rows(beyond, keys.outputs(side), (cells) => {
          if (ids.has(keys.idOf(cells))) throw new Error(`repair-sql cannot go on: ${HELD[side]}. Widen the filter.`)
        })
      }
    }
  }
  return { repairer, listener, check }
}
