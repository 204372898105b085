import type { Options } from '../../config/options.js'
import { eachSide, SIDES, type Sides } from '../../model/sides.js'
import type { Column, Table } from '../../model/table.js'
import { suits, type Tolerance } from '../../model/tolerance.js'
import { holds, type ValueType } from '../../model/values.js'
import type { ColumnMatch } from './columns.js'
import { defaultsOf } from './defaults.js'
import { pairForms, Unpaired } from './forms.js'
import type { ColumnPair } from './plan.js'

const TEXT: ValueType = { kind: 'text', name: 'text', base: 'text' }

/** ClickHouse's own types are compared in binary, which no text gives. */
const isBinary = (type: ValueType): boolean => Boolean(type.isBinary || type.items?.some(isBinary))

/** A file's column has no type of its own, so it takes its counterpart's. */
function withTypes(given: Sides<Column>, options: Options): Sides<Column> {
  const typed = SIDES.map((side) => given[side]).find(({ type }) => type.kind !== 'untyped')
  const borrowed = {
    type: typed?.type ?? TEXT,
    nullable: typed?.nullable ?? true,
    zone: options['time-zone'],
    showsValues: options['show-values'],
  }
  return eachSide((side) => (given[side].type.kind === 'untyped' ? { ...given[side], ...borrowed } : given[side]))
}

/** How each side reads a column that both have. Throws where its types do not pair up. */
export function pairColumn(
  match: ColumnMatch,
  shapes: Sides<Table>,
  options: Options,
  tolerance?: Tolerance,
): ColumnPair {
  const columns = withTypes(match as Sides<Column>, options)
  const { source, target } = eachSide((side) => columns[side].type)
  const engines = SIDES.map((side) => shapes[side].fingerprint?.engine ?? shapes[side].engine)
  const stored = SIDES.find((side) => shapes[side].fingerprint)
  // A table is paired with itself to save its fingerprint.
  const outlivesSession = engines[0] === engines[1] && (stored !== undefined || shapes.source === shapes.target)
  const fault = source.fault ?? target.fault
  if (fault) throw new Error(fault)
  if (SIDES.some((side) => match[side]?.type.kind === 'untyped') && isBinary(source)) {
    throw new Unpaired(`${source.name} cannot be read from a file.`, 'expression')
  }
  const isOneEngine = engines[0] === engines[1] || source === target
  const pairing = { isOneEngine, zone: options['time-zone'], hasTolerance: !!tolerance, stored }
  const forms = pairForms(source, target, pairing)
  if (tolerance && !suits(tolerance, forms.source)) {
    throw new Unpaired(
      `The tolerance ${tolerance.text} does not suit it: numbers take 0.01 or 0.1%, and times take 5ms.`,
      'nothing',
    )
  }
  // A file holds NULL, whatever the column whose type it takes.
  const declared = eachSide((side) => ({ ...columns[side], nullable: (match[side] as Column).nullable }))
  const defaults = defaultsOf(declared, forms)
  const ifNull = options['allow-null-as-default'] ? defaults : { source: undefined, target: undefined }
  // An expression's type is known less exactly than a column's.
  const isStored = SIDES.every((side) => !columns[side].expression && ifNull[side] === undefined)
  const raw =
    isStored && source.name === target.name && source.base === target.base && source.storage === target.storage
  const fields = eachSide((side) => ({
    column: columns[side],
    form: {
      ...forms[side],
      ...(outlivesSession && { outlivesSession }),
      ...(ifNull[side] !== undefined && { ifNull: ifNull[side] }),
    },
    raw,
  }))
  return { name: match.name, ...fields, tolerance, defaults, isJson: holds(forms.source, 'json') }
}
