// Which statements mend which differences, and when that cannot be promised.

import type { Repairer, Step } from '../../model/repair.js'
import { SIDES, type Sides } from '../../model/sides.js'
import type { Cell } from '../../model/values.js'
import type { Plan } from '../plan/plan.js'
import type { Batch, Difference } from '../rows/difference.js'
import type { Side } from '../scan/side.js'
import type { Stored } from '../select/listing.js'
import type { Consumer } from '../table.js'
import { lookUp } from './look-up.js'
import { asTheyCome, byLineage, type Emit } from './order.js'

const MOST_UNSEEN_UNDER_A_FILTER = 100_000
const HELD: Sides<string> = {
  source: 'the key of an extra row is held by a source row outside the filter, so it must not be deleted',
  target: 'the key of a missing row is held by a row outside the filter',
}

const isWhole = ({ columns, shapes }: Plan): boolean =>
  shapes.target.columns.every((one) => one.isAdded || columns.some(({ target }) => target.column.name === one.name))

function isUniqueInTarget({ key, shapes }: Plan): boolean {
  const notNull = key.filter(({ target }) => !target.column.nullable).map(({ target }) => target.column.name)
  return shapes.target.uniqueKeys.some((unique) => unique.every((name) => notNull.includes(name)))
}

/** With no key, equal rows pass a filter alike, unless the filter sees other values than are compared. */
function mayBeFilteredOut({ reads, key, columns, options }: Plan): boolean {
  const isRecoded = options['allow-null-as-default'] || columns.some(({ source }) => source.column.expression)
  return reads.target.filters.length > 0 && (key.length > 0 || isRecoded)
}

/** Throws where no repair can be promised, whatever the rows. */
async function repairerOf(plan: Plan): Promise<Repairer> {
  const { key, columns, reads, shapes, options } = plan
  const [{ store, table }, ...moreShards] = plan.tables.target as [Stored, ...Stored[]]
  if (!store.repairer) throw new Error('it writes no statements for this kind of target.')
  if (moreShards.length > 0) throw new Error('the target has shards, and nothing says where a row belongs.')
  if (reads.target.markers?.length)
    throw new Error('a copier marks deleted rows in the target. Have it copy them again.')
  const computed = columns.find(({ target }) => target.column.expression)
  if (computed) throw new Error(`target-expr for "${computed.name}" cannot be undone, so nothing says what to store.`)
  if (options.check === 'schema') throw new Error('check: schema compares no rows.')
  if (plan.schema.some(({ allowed }) => !allowed))
    throw new Error('the columns differ. Migrate the target first, or exclude them.')
  if (options['source-where'] !== options['target-where'])
    throw new Error('the sides have different filters, so a copied row might still not be seen.')
  if ((key.length > 0 ? key : columns).some(({ isJson }) => isJson))
    throw new Error('JSON cannot identify a row in SQL. Give a key without it.')
  if (!isWhole(plan) && !isUniqueInTarget(plan)) {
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
  return repairer
}

export async function planRepair(
  plan: Plan,
  onStatement: (step: Step, sql: string) => void,
): Promise<Consumer & { repairer: Repairer }> {
  const repairer = await repairerOf(plan)
  const emit: Emit = (step, statements) => {
    for (const statement of statements) onStatement(step, statement)
  }
  const own = [plan.shapes.target, ...(repairer.partitions ?? [])]
  const links = repairer.references.filter((from) =>
    own.some(({ schema, name }) => from.schema === schema && from.name === name),
  )
  const order = links.length > 0 ? byLineage(plan, repairer, emit, links) : asTheyCome(repairer, emit)

  // Replacing a row cannot trip over a unique value that another row has yet to give up, so it is preferred.
  const mustStay = !isWhole(plan) || repairer.references.length > 0
  const isUpdated = ({ copies }: Difference): boolean => mustStay && copies.source === 1 && copies.target === 1
  // The keys that a side lacks within the filter, and may yet hold outside it.
  const unseen: Sides<Cell[][]> = { source: [], target: [] }
  // Given once, and only for a table that has differences.
  const guards = [repairer.guard]

  function noteUnseen(differences: Difference[]): void {
    if (!mayBeFilteredOut(plan)) return
    for (const { kind, key } of differences)
      if (kind !== 'changed') unseen[kind === 'missing' ? 'target' : 'source'].push(structuredClone(key))
    if (SIDES.some((side) => unseen[side].length > MOST_UNSEEN_UNDER_A_FILTER)) {
      throw new Error(
        `repair-sql allows ${MOST_UNSEEN_UNDER_A_FILTER} missing rows, and as many extra ones, under a filter. Narrow it, or use slice.`,
      )
    }
  }

  function onBatch({ differences, sourceRows }: Batch): void {
    if (mustStay && differences.some((difference) => difference.kind === 'changed' && !isUpdated(difference))) {
      throw new Error(
        'repair-sql cannot go on: a key repeats, and replacing its rows would lose other columns or references.',
      )
    }
    noteUnseen(differences)
    emit('before', guards.splice(0))
    const keysOf = (some: Difference[]): Cell[][] => some.map(({ key }) => key)
    emit('before', repairer.absent.add(keysOf(differences.filter(({ kind }) => kind === 'missing'))))
    emit('before', repairer.singled.add(keysOf(differences.filter(isUpdated))))
    const removed = differences.filter((difference) => difference.kind !== 'missing' && !isUpdated(difference))
    order.delete(removed.map(({ key, copies }) => ({ key, rows: copies.target })))

    const written = new Map<Difference, string[]>()
    for (const [difference, row] of sourceRows?.() ?? []) {
      const [identity, ...linked] = row.slice(repairer.outputs.length)
      if (isUpdated(difference)) order.write('update', repairer.update(difference.key, row), linked)
      else order.write('insert', repairer.insert(row), linked)
      if (!written.has(difference)) written.set(difference, [])
      written.get(difference)?.push(identity as string)
    }
    emit('after', repairer.stored.add([...written].map(([{ key }, identities]) => ({ key, identities }))))
  }

  async function finish(sides: Sides<Side>): Promise<void> {
    for (const side of SIDES) {
      await lookUp(plan, sides, side, { keys: unseen[side], outputs: [] }, () => {
        throw new Error(`repair-sql cannot go on: ${HELD[side]}. Widen the filter.`)
      })
    }
    await order.end(sides)
    emit('before', [...repairer.absent.end(), ...repairer.singled.end()])
    emit('after', repairer.stored.end())
  }
  return { repairer, carried: [...repairer.outputs, repairer.identity, ...order.linked], onBatch, finish }
}
