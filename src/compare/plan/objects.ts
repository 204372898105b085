// Pairs what belongs to a table with what belongs to its counterpart, by definition and not by name.
import { groupBy } from '../../model/groups.js'
import {
  COUNTER_STATES,
  type Counter,
  isReference,
  type ObjectSort,
  type SchemaObject,
} from '../../model/schema-objects.js'
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { ColumnNames, PairedTable, Pairing } from './references.js'

export interface ObjectDifference extends Sides<string | null> {
  aspect: ObjectSort | 'sequence'
  /** The source's name for it, if the source has it. */
  name: string
  column?: string
  /** The bounds of the partition that it is in. */
  partition?: string
}

export interface ObjectComparison {
  differences: ObjectDifference[]
  /** An object that both sides have counts once. */
  compared: number
}

/** An object with the columns that it is about. */
interface Entry {
  object: SchemaObject
  columns: ColumnNames[]
  /** The same for an object and its counterpart, since it goes by the source's names. */
  columnsKey: string
}

/** Any other sort is about one column, or about the table as a whole. */
const OVER_COLUMNS: ObjectSort[] = ['index', 'unique constraint', 'foreign key', 'check', 'exclusion constraint']

const nameOf = ({ source, target }: ColumnNames): string | undefined => (source ?? target)?.name

function entriesOf(objects: SchemaObject[], side: SideName, table: PairedTable): Entry[] {
  const byName = new Map(table.columns.map((column) => [column[side]?.name, column]))
  const entries = objects.map((object) => {
    const mentioned = OVER_COLUMNS.includes(object.sort) ? object.terms.filter(isReference) : []
    const names = object.column ? [object.column] : mentioned.flatMap(({ path }) => (path.length === 1 ? path : []))
    const columns = [...new Set(names)].flatMap((name) => byName.get(name) ?? [])
    return { object, columns, columnsKey: JSON.stringify(columns.length > 0 ? columns.map(nameOf) : object.column) }
  })
  return entries.sort((a, b) => byText(`${a.object.name} ${a.object.shown}`, `${b.object.name} ${b.object.shown}`))
}

const byText = (a: string, b: string): number => Number(a > b) - Number(a < b)

/** An index on (tenant, email) still matters where email is masked. It cannot match where one side has no email. */
function isLeftOut({ columns }: Entry, leftOut: Set<ColumnNames>): boolean {
  const omitted = columns.filter((column) => leftOut.has(column))
  return omitted.length > 0 && (omitted.length === columns.length || omitted.some((one) => !one.source || !one.target))
}

/** Takes the pairs that share a key and pass the test out of `open`. */
function takePairs(
  open: Sides<Set<Entry>>,
  keyOf: (entry: Entry) => unknown[],
  isPair: (source: Entry, target: Entry) => boolean = () => true,
): Sides<Entry>[] {
  const key = (entry: Entry): string => JSON.stringify([entry.object.sort, ...keyOf(entry)])
  const candidates = groupBy([...open.target], key)
  return [...open.source].flatMap((source) => {
    const target = candidates.get(key(source))?.find((one) => open.target.has(one) && isPair(source, one))
    if (!target) return []
    open.source.delete(source)
    open.target.delete(target)
    return [{ source, target }]
  })
}

/** All of a definition but its references. */
const shapeOf = ({ object, columnsKey }: Entry): unknown[] => [
  object.partition,
  object.column && columnsKey,
  object.terms.map((term) => (isReference(term) ? null : term)),
]

function haveSameReferences(objects: Sides<SchemaObject>, table: PairedTable, pairing: Pairing): boolean {
  const paths = eachSide((side) => objects[side].terms.filter(isReference).map(({ path }) => path))
  const isOwn = (side: SideName, [schema, name]: string[]): boolean =>
    schema === table[side].schema && name === table[side].name
  return paths.source.every((source, place) => {
    const target = paths.target[place] as string[]
    // A twin whose foreign key to itself points at the original would check its rows against the wrong table.
    if (objects.source.sort === 'foreign key' && isOwn('source', source) && !isOwn('target', target)) return false
    return pairing.isSameReference(table, source, target)
  })
}

/** What is in a partition that the other side lacks would only repeat that. */
function inSharedPartitions(entries: Entry[], others: SchemaObject[]): Entry[] {
  const shared = new Set([undefined, ...others.map(({ partition }) => partition)])
  return entries.filter(({ object }) => object.sort === 'partition' || shared.has(object.partition))
}

function toDifference({ source, target }: Partial<Sides<Entry>>): ObjectDifference {
  const { object, columns } = (source ?? target) as Entry
  const column = object.column && (columns.map(nameOf)[0] ?? object.column)
  const definitions = { source: source?.object.shown ?? null, target: target?.object.shown ?? null }
  return {
    aspect: object.sort,
    name: object.name,
    ...(column && { column }),
    ...(object.partition && { partition: object.partition }),
    ...definitions,
  }
}

const rank = (counter?: Counter): number => COUNTER_STATES.indexOf(counter?.state ?? 'free')

const STATE_WORDS: Record<Counter['state'], string> = {
  free: 'is free',
  behind: 'is behind values in the column',
  taken: 'is already taken',
}

/** The source's value is not shown: it moves with each insert, and the difference would never be the same twice. */
function counterDifferences(pair: Sides<Entry>): ObjectDifference[] {
  const { source, target } = eachSide((side) => pair[side].object.counter)
  if (!target || rank(target) <= rank(source)) return []
  return [
    {
      ...toDifference(pair),
      aspect: 'sequence',
      name: target.name,
      source: `next value ${STATE_WORDS[source?.state ?? 'free']}`,
      target: `next value ${target.next} ${STATE_WORDS[target.state]}`,
    },
  ]
}

/** `leftOut` holds those of `table.columns` that are not compared. Throws where an object could not be seen. */
export function compareObjects(
  objects: Sides<SchemaObject[]>,
  table: PairedTable,
  leftOut: ColumnNames[],
  pairing: Pairing,
): ObjectComparison {
  const omitted = new Set(leftOut)
  const open = eachSide((side) => {
    const entries = entriesOf(objects[side], side, table).filter((entry) => !isLeftOut(entry, omitted))
    const fault = entries.find(({ object }) => object.fault)?.object.fault
    if (fault) throw new Error(`${side}: ${fault}`)
    return new Set(inSharedPartitions(entries, objects[side === 'source' ? 'target' : 'source']))
  })

  const isSame = (source: Entry, target: Entry): boolean =>
    haveSameReferences({ source: source.object, target: target.object }, table, pairing)
  // Equal names go first, so that of two like indexes the one that is gone is named.
  const same = [
    ...takePairs(open, (entry) => [entry.object.name, ...shapeOf(entry)], isSame),
    ...takePairs(open, shapeOf, isSame),
  ]
  const changed = [
    ...takePairs(open, ({ object, columnsKey }) => [object.name, object.column && columnsKey]),
    ...takePairs(open, ({ object, columnsKey }) => [object.partition, columnsKey]),
  ]
  for (const entry of open.source) if (entry.object.isLeftover) open.source.delete(entry)
  const oneSided = SIDES.flatMap((side) => [...open[side]].map((entry) => ({ [side]: entry })))

  const differences = [
    ...[...changed, ...oneSided].map(toDifference),
    ...[...same, ...changed].flatMap(counterDifferences),
  ]
  return {
    differences: differences.sort((a, b) => byText(`${a.aspect} ${a.name}`, `${b.aspect} ${b.name}`)),
    compared: same.length + changed.length + oneSided.length,
  }
}
