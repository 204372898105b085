import type { Field } from '../../model/reader.js'
import type { Batches, Repairer, RepairSubject } from '../../model/repair.js'
import { type Cell, holds } from '../../model/values.js'
import { fillingNulls } from './computed.js'
import { enclosed } from './conditions.js'
import type { Dialect, Query, RepairDialect } from './engine.js'
import { finderOf, type Sought } from './finder.js'
import { type Writer, writerOf } from './writer.js'

const MOVED_ON = 'is not as it was when it was compared. Write the repair again.'
const NEW_EFFECTS = 'has triggers or cascading foreign keys that the comparison did not see.'
const NOT_STORED = 'does not hold the rows as they were written. Check its column types and write the repair again.'

const taking = <Item>({ add, end }: Batches<Sought>, sought: (item: Item) => Sought): Batches<Item> => ({
  add: (items) => add(items.map(sought)),
  end,
})

/** Throws where the statements could change more than they say. */
export async function sqlRepairer(
  dialect: Dialect,
  repair: RepairDialect,
  query: Query,
  { table, read, source }: RepairSubject,
): Promise<Repairer> {
  const { hazard, references, partitions } = await repair.inspect(query, table)
  if (hazard) throw new Error(hazard)
  const sideEffects = repair.sideEffects(table)
  const [[knownEffects] = []] = await query(`select count(*) ${sideEffects}`)

  const target = repair.tableName(table)
  const inSource = (field: Field): Field => source.fields[read.fields.indexOf(field)] as Field
  const written = read.fields
    .filter(({ column }) => column.writer !== 'generated')
    .map((field) => writerOf(dialect, repair, field, inSource(field), source.engine === table.engine))
  const isSet = ({ field }: Writer): boolean => !read.key.includes(field)
  const fixed = written.find((writer) => isSet(writer) && writer.field.column.writer === 'identity')
  if (fixed && read.key.length > 0)
    throw new Error(`"${fixed.field.column.name}" is an identity column outside the key, which cannot be updated.`)
  // An update would otherwise move these on, though they are in the key or were not compared.
  const kept = table.columns
    .filter(
      ({ name, writer }) =>
        writer === 'on update' && !written.some((one) => isSet(one) && one.field.column.name === name),
    )
    .map(({ name }) => `${dialect.name(name)} = ${dialect.name(name)}`)

  // No hash is shared by two spellings of JSON, or by a float and a decimal. Their writers check those values.
  const readBack = read.fields.filter((field) => {
    if (read.key.length === 0 || read.key.includes(field)) return true
    const hashesAlike =
      !holds(field.form, 'json') && holds(field.form, 'float') === holds(inSource(field).form, 'float')
    return hashesAlike && field.column.writer !== 'generated'
  })

  const finder = finderOf({ dialect: fillingNulls(dialect), repair, table, read })
  const filters = read.filters.map(enclosed)
  const change = (statement: string, condition: string, rows: number): string =>
    repair.expectChanged(
      `${statement} where ${[condition, ...filters].join(' and ')}`,
      rows,
      `rowgate: ${table.name} ${MOVED_ON}`,
    )
  const remove = (condition: string, rows: number): string => change(`delete from ${target}`, condition, rows)
  const count =
    (fault: string) =>
    (condition: string, rows: number): string =>
      repair.expectCount(`from ${target} where ${condition}`, rows, `rowgate: ${table.name} ${fault}`)

  return {
    preamble: repair.preamble,
    ending: repair.ending,
    references,
    partitions,
    outputs: written.map(({ output }) => output),
    identity: { of: 'identity', fields: readBack.map(inSource) },
    guard: repair.expectCount(sideEffects, Number(knownEffects), `rowgate: ${table.name} ${NEW_EFFECTS}`),
    absent: taking(finder.each('absent', count(MOVED_ON)), (key: Cell[]) => ({ key, rows: 0 })),
    singled: taking(finder.singled(filters), (key: Cell[]) => ({ key, rows: 1 })),
    deleted: finder.each('deleted', remove),
    stored: taking(finder.each('stored', count(NOT_STORED), readBack), ({ key, identities }) => ({
      key,
      rows: identities.length,
      identities: [...new Set(identities)],
    })),
    deleteOne: ({ key, rows }) => remove(finder.one(key), rows),
    update(key, row) {
      const values = written.flatMap((writer, index) =>
        isSet(writer) ? [`${writer.name} = ${writer.value(row[index])}`] : [],
      )
      if (values.length === 0) throw new Error('rows differ only in generated columns, which no statement can set.')
      return change(`update ${target} set ${[...values, ...kept].join(', ')}`, finder.one(key), 1)
    },
    insert(row) {
      const values = written.map(({ value }, index) => value(row[index]))
      return `insert into ${target} (${written.map(({ name }) => name).join(', ')}) ${repair.values} (${values.join(', ')});`
    },
  }
}
