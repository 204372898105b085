import type { Plan } from '../compare/plan/plan.js'
import { planRepair } from '../compare/repair/statements.js'
import { idOfPair } from '../compare/select/selection.js'
import { Spill } from '../compare/spill.js'
import { cellToText, textToCell } from '../model/canonical.js'
import { inContext } from '../model/errors.js'
import type { Repairer, Step } from '../model/repair.js'
import { OutputFile } from './output-file.js'
import type { Recorder } from './recorder.js'

const STEPS = 5

interface Mended {
  plan: Plan
  repairer: Repairer
  /** The part of the spill that holds each step's statements. */
  parts: Map<Step, number>
}

const isAmong = ({ plan: { shapes } }: Mended, tables: { schema: string; name: string }[] = []): boolean =>
  tables.some(({ schema, name }) => schema === shapes.target.schema && name === shapes.target.name)

/** Statements for the same rows would undo or repeat each other's work. */
function sharesRows(a: Mended, b: Mended): boolean {
  const isSame = a.plan.shapes.target.identity === b.plan.shapes.target.identity
  return isSame || isAmong(a, b.repairer.partitions) || isAmong(b, a.repairer.partitions)
}

export function repairFile(path: string): Recorder {
  const file = new OutputFile(path).replacing()
  const spill = new Spill(STEPS)
  let tables: Mended[] = []
  let partCount = 0

  return {
    async begin(plan) {
      tables = tables.filter((one) => idOfPair(one.plan) !== idOfPair(plan))
      const parts = new Map<Step, number>()
      const { repairer, ...consumer } = await planRepair(plan, (step, sql) => {
        if (!parts.has(step)) parts.set(step, partCount++)
        spill.add(parts.get(step) as number, textToCell(`${sql}\n`))
      }).catch((error) => Promise.reject(inContext('repair-sql is refused', error)))
      const mended = { plan, repairer, parts }
      const rival = tables.find((one) => sharesRows(one, mended))
      if (rival) {
        throw new Error(
          `repair-sql is refused: ${rival.plan.name} has the same target, or shares a partition with it. Repair from one of them.`,
        )
      }
      tables.push(mended)
      return consumer
    },
    keep() {
      const preamble = [
        '-- Makes the target equal the source. Read it before you run it.',
        ...(tables[0]?.repairer.preamble ?? []),
      ]
      file.write(`${preamble.join('\n')}\n`)
      for (const part of inOrder(tables))
        for (const statements of spill.batches(part)) file.write(cellToText(statements) as string)
      file.write(`${(tables[0]?.repairer.ending ?? []).join('\n')}\n`).keep()
    },
    discard() {
      file.discard()
      spill.discard()
    },
  }
}

/**
 * Rows go first, children before parents, so that a key which differs only in case is free when its twin arrives.
 * Then rows come, parents first. A parent whose children are updated must outlast those updates.
 */
function inOrder(tables: Mended[]): number[] {
  const visited = new Set<Mended>()
  const childrenFirst: Mended[] = []
  const late = new Set<Mended>()
  const visit = (table: Mended): void => {
    if (visited.has(table)) return
    visited.add(table)
    const children = tables.filter((child) => isAmong(child, table.repairer.references))
    for (const child of children) visit(child)
    if (children.some((child) => child.parts.has('update') || late.has(child))) late.add(table)
    childrenFirst.push(table)
  }
  for (const table of tables.toSorted((a, b) => (a.plan.name < b.plan.name ? 1 : -1))) visit(table)

  const steps = (some: Mended[], ...wanted: Step[]): number[] =>
    some.flatMap(({ parts }) => wanted.flatMap((step) => parts.get(step) ?? []))
  return [
    ...steps(childrenFirst, 'before'),
    ...steps(
      childrenFirst.filter((table) => !late.has(table)),
      'delete',
    ),
    ...steps(childrenFirst.toReversed(), 'insert', 'update'),
    ...steps(
      childrenFirst.filter((table) => late.has(table)),
      'delete',
    ),
    ...steps(childrenFirst, 'after'),
  ]
}
