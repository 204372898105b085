import type { Output } from '../../model/reader.js'
import type { Held, Repairer, Step } from '../../model/repair.js'
import type { Sides } from '../../model/sides.js'
import type { Column } from '../../model/table.js'
import type { Cell } from '../../model/values.js'
import { ownField } from '../plan/columns.js'
import type { Plan } from '../plan/plan.js'
import { rowKeys } from '../rows/row-keys.js'
import type { Side } from '../scan/side.js'
import { type Link, parentsFirst, type Ties, tiesOf } from './lineage.js'
import { lookUp } from './look-up.js'

/** For a table with a foreign key to itself, whose statements wait in memory to be put in order. */
const MOST_ORDERED = { rows: 100_000, megabytes: 100 }

export type Emit = (step: Step, statements: string[]) => void

/** Decides in which order a table's rows are deleted and written. */
interface Order {
  delete(held: Held[]): void
  /** `links` are the source's cells in the columns of `linked`. */
  write(step: 'insert' | 'update', statement: string, links: Cell[]): void
  linked: Output[]
  end(sides: Sides<Side>): Promise<void>
}

export function asTheyCome(repairer: Repairer, emit: Emit): Order {
  return {
    linked: [],
    delete: (held) => emit('delete', repairer.deleted.add(held)),
    write: (step, statement) => emit(step, [statement]),
    end: async () => emit('delete', repairer.deleted.end()),
  }
}

/** Parents are written before their children, and deleted after them. */
export function byLineage(plan: Plan, repairer: Repairer, emit: Emit, links: Link[]): Order {
  const { idOf } = rowKeys(plan)
  const isLinked = ({ name }: Column): boolean =>
    links.some(({ from, columns }) => [...from, ...columns].includes(name))
  const compared = plan.columns.filter(({ target }) => isLinked(target.column))
  const comparedFields = compared.map(({ target }) => target)
  const deletes = new Map<string, Held & Ties>()
  const writes: (Ties & { statement: string })[] = []
  let step: Step = 'insert'
  let characters = 0

  function keep<T>(item: T, length: number): T {
    characters += length
    if (deletes.size + writes.length < MOST_ORDERED.rows && characters <= MOST_ORDERED.megabytes * 1e6)
      return structuredClone(item)
    throw new Error(
      `repair-sql allows ${MOST_ORDERED.rows} changes, of ${MOST_ORDERED.megabytes} MB in all, to a table with a foreign key to itself. Drop that key for the repair, or narrow it with where.`,
    )
  }

  return {
    linked: compared.map(({ source }) => ({ of: 'cell', field: source })),
    delete(held) {
      for (const one of held) {
        const kept = keep(one, idOf(one.key).length)
        deletes.set(idOf(kept.key), { ...kept, names: [], parents: [] })
      }
      emit('before', repairer.singled.add(held.map(({ key }) => key)))
    },
    write(kind, statement, cells) {
      if (kind === 'update') step = kind
      writes.push(keep({ statement, ...tiesOf(links, comparedFields, cells) }, statement.length))
    },
    async end(sides) {
      emit(
        step,
        parentsFirst(writes.splice(0)).map(({ statement }) => statement),
      )

      const fields = plan.shapes.target.columns.filter(isLinked).map(ownField)
      const rows = [...deletes.values()]
      const wanted = {
        keys: rows.map(({ key }) => key),
        outputs: fields.map((field): Output => ({ of: 'cell', field })),
      }
      await lookUp(plan, sides, 'target', wanted, (id, cells) => {
        const { names, parents } = tiesOf(links, fields, cells)
        deletes.get(id)?.names.push(...names)
        deletes.get(id)?.parents.push(...parents)
      })
      deletes.clear()
      for (const row of parentsFirst(rows).reverse()) emit('delete', [repairer.deleteOne(row)])
    },
  }
}
