import type { Options } from '../../config/options.js'
import type { SchemaDifference } from '../../model/result.js'
import type { SchemaObject } from '../../model/schema-objects.js'
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Column, Table } from '../../model/table.js'
import { shortHash } from '../rows/detail.js'
import type { Stored } from '../select/listing.js'
import type { TablePair } from '../select/selection.js'
import { type ColumnMatch, matchColumns } from './columns.js'
import { pairForms } from './forms.js'
import { compareObjects } from './objects.js'
import { shapesOf } from './plan.js'
import { Pairing } from './references.js'

const QUALIFIER = /("(?:[^"]|"")*"|`(?:[^`]|``)*`|(?<![\w$])[\w$]+)\./g

export const checksSchema = ({ check }: Options): boolean => check === 'schema' || check === 'all'

/** Without the table's own schema before any name, so that a restore into another schema changes nothing. */
function withoutSchema(definition: string | null, { schema }: Table): string | null {
  const spellings = new Set([schema, `"${schema.replaceAll('"', '""')}"`, `\`${schema.replaceAll('`', '``')}\``])
  return definition?.replace(QUALIFIER, (whole, name) => (spellings.has(name) ? '' : whole)) ?? null
}

const spelled = ({ type }: Column, table: Table): string =>
  withoutSchema(type.name, table) + (type.storage ? ` (${type.storage})` : '')

export function oneSidedColumns(columns: ColumnMatch[], options: Options): SchemaDifference[] {
  return columns
    .filter(({ source, target }) => !source || !target)
    .map((column) => ({
      aspect: 'column',
      column: column.name,
      ...eachSide((side) => column[side]?.type.name ?? null),
      ...(!column.source && options['allow-extra-columns'] && { allowed: true }),
    }))
}

function areComparable(source: Column, target: Column, zone?: string): boolean {
  try {
    pairForms(source.type, target.type, { isOneEngine: false, zone, hasTolerance: false })
    return true
  } catch {
    return false
  }
}

/** Types, nullability and primary key. */
export function definitionDifferences(
  tables: Sides<Table>,
  columns: ColumnMatch[],
  options: Options,
): SchemaDifference[] {
  const differences: SchemaDifference[] = []
  for (const { name: column, ...read } of columns) {
    // A definition is that of the stored column, whatever it is read as.
    const { source, target } = eachSide((side) => (read[side]?.expression ? read[side].expression.stored : read[side]))
    if (!source || !target) continue
    const types = { source: spelled(source, tables.source), target: spelled(target, tables.target) }
    // Two engines spell no type alike, so between them a type differs where its values could not be compared.
    const isSameType =
      tables.source.engine === tables.target.engine
        ? types.source === types.target
        : areComparable(read.source as Column, read.target as Column, options['time-zone'])
    if (!isSameType) differences.push({ aspect: 'type', column, ...types })
    // A server only guesses which columns of a view can be NULL, and MySQL guesses otherwise after a restore.
    if (source.nullable !== target.nullable && !tables.source.isView && !tables.target.isView) {
      const rules = eachSide((side) => ({ source, target })[side].nullable ? 'NULL' : 'NOT NULL')
      differences.push({ aspect: 'nullability', column, ...rules })
    }
  }
  const keyOf = (side: SideName): string | null => {
    const { primaryKey, sortingKey } = tables[side]
    // Within one engine, a sorting key is compared as an object.
    const names = (
      primaryKey.length > 0 || tables.source.engine === tables.target.engine ? primaryKey : sortingKey
    ).map((name) => columns.find((one) => one[side]?.name === name)?.name)
    return names.filter(Boolean).join(', ') || null
  }
  const keys = eachSide(keyOf)
  return keys.source === keys.target ? differences : [...differences, { aspect: 'primary key', ...keys }]
}

const hasBothSides = ({ tables }: TablePair): boolean => tables.source.length > 0 && tables.target.length > 0

/** Only one engine spells a definition alike on both sides. */
export function comparesObjects(pair: TablePair): boolean {
  const { source, target } = shapesOf(pair)
  return (
    checksSchema(pair.options) && hasBothSides(pair) && source.engine === target.engine && source.fork === target.fork
  )
}

export function pairingOf(pairs: TablePair[]): Pairing | undefined {
  if (!pairs.some(comparesObjects)) return undefined
  return new Pairing(
    pairs.filter(hasBothSides).flatMap((pair) => {
      const columns = matchColumns(shapesOf(pair), pair.options)
      return shardPairs(pair).map(({ source, target }) => ({ source: source.table, target: target.table, columns }))
    }),
  )
}

/** Each shard with the first table of the other side. */
function shardPairs({ tables }: TablePair): Sides<Stored>[] {
  const first = eachSide((side) => tables[side][0] as Stored)
  return [first, ...SIDES.flatMap((side) => tables[side].slice(1).map((shard) => ({ ...first, [side]: shard })))]
}

/** `compared` are those of `columns` that are not left out. */
export function objectDifferences(
  pair: TablePair,
  columns: ColumnMatch[],
  compared: ColumnMatch[],
): { differences: SchemaDifference[]; count?: number } {
  const { pairing } = pair
  if (!pairing) return { differences: [] }
  const leftOut = columns.filter((column) => !compared.includes(column) || !column.source || !column.target)
  const comparisons = shardPairs(pair).map((shards) => {
    const objects = eachSide((side) => shards[side].objects as SchemaObject[])
    return compareObjects(objects, { ...eachSide((side) => shards[side].table), columns }, leftOut, pairing)
  })
  const distinct = new Map(
    comparisons.flatMap(({ differences }) => differences).map((one) => [JSON.stringify(one), one]),
  )
  const shapes = shapesOf(pair)
  const differences = [...distinct.values()].map(({ partition, ...difference }) => {
    const definitions = SIDES.map((side) => withoutSchema(difference[side], shapes[side]))
    return { ...difference, hash: shortHash(JSON.stringify([partition, definitions])) }
  })
  return { differences, count: comparisons.reduce((sum, one) => sum + one.compared, 0) }
}

/** What a check of the schema leaves out. */
export function schemaNotes(pairs: TablePair[]): string[] {
  const checked = pairs.filter((pair) => checksSchema(pair.options) && hasBothSides(pair))
  if (checked.length === 0) return []
  return [
    checked.every(comparesObjects)
      ? 'Not compared: grants, owners, comments, row policies, rules, and functions that no trigger runs.'
      : 'Not compared between two engines: indexes, constraints, defaults, collations, triggers, partitions, sequences, the definitions of views, functions and grants.',
  ]
}
