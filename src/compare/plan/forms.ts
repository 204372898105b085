import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import { type Form, isPadded, type Kind, type ValueType } from '../../model/values.js'
import { addressForms, readingForms } from './readings.js'

interface Pairing {
  isOneEngine: boolean
  zone?: string
  hasTolerance: boolean
  /** The side that is a fingerprint, whose bytes are fixed. */
  stored?: SideName
}

/** Why two types do not pair up, and what would settle it. */
export class Unpaired extends Error {
  constructor(
    message: string,
    readonly needs: 'time-zone' | 'tolerance' | 'expression' | 'nothing',
  ) {
    super(message)
  }
}

const NO_FORM = 'Give a side an expression that makes them alike.'

/** Each form, and the kinds that can take it without loss. The first that suits both sides is used. */
const SHARED_FORMS: [Form['kind'], Kind[]][] = [
  ['boolean', ['boolean']],
  ['number', ['integer', 'decimal', 'boolean']],
  ['float', ['float']],
  ['text', ['text', 'string']],
  ['uuid', ['uuid', 'text', 'string']],
  ['bytes', ['bytes', 'string', 'uuid']],
  ['json', ['json', 'text', 'string']],
  ['date', ['date']],
  ['time', ['time']],
  ['timestamp', ['timestamp']],
  ['instant', ['instant']],
]

/** The form that each side's values take to be compared. Throws, with the way out, where there is no honest one. */
export function pairForms(source: ValueType, target: ValueType, pairing: Pairing): Sides<Form> {
  const both = (form: Form): Sides<Form> => ({ source: form, target: form })
  const is = (a: Kind[], b: Kind[]): boolean =>
    (a.includes(source.kind) && b.includes(target.kind)) || (a.includes(target.kind) && b.includes(source.kind))
  const each = (formOf: (type: ValueType) => Form): Sides<Form> => ({ source: formOf(source), target: formOf(target) })

  const shared = SHARED_FORMS.find(([, kinds]) => is(kinds, kinds))
  if (shared?.[0] === 'text')
    return addressForms({ source, target }, pairing.stored) ?? textForms({ source, target }, pairing)
  if (shared) return both({ kind: shared[0] })
  if (is(['other'], ['other']) && pairing.isOneEngine && source.base === target.base) return both({ kind: 'text' })

  const wallClock = ({ kind }: ValueType): Form => ({
    kind: 'timestamp',
    ...(kind === 'date' && { reading: 'midnight' }),
  })
  if (is(['date'], ['timestamp'])) return each(wallClock)
  if (is(['date', 'timestamp'], ['instant'])) {
    if (!pairing.zone) throw new Unpaired('Set time-zone to the zone of the wall-clock side.', 'time-zone')
    const zone = /^(utc|[+-]00:00)$/i.test(pairing.zone) ? undefined : pairing.zone
    return each((type) => (type.kind === 'instant' ? { kind: 'instant', ...(zone && { zone }) } : wallClock(type)))
  }
  if (is(['float'], ['integer', 'decimal'])) {
    if (!pairing.hasTolerance) throw new Unpaired('A float is not exact: give the column a tolerance.', 'tolerance')
    return each(({ kind }) => ({ kind: kind === 'float' ? 'float' : 'number' }))
  }

  if (is(['list'], ['list']) && (source.base === 'Map') === (target.base === 'Map')) {
    return pairItems('list', { source, target }, pairing)
  }
  if (is(['record'], ['record']) && source.base === target.base) return pairItems('record', { source, target }, pairing)
  const read = readingForms({ source, target }, pairing.isOneEngine)
  if (read) return read
  throw new Unpaired(NO_FORM, 'expression')
}

function pairItems(kind: 'list' | 'record', types: Sides<ValueType>, pairing: Pairing): Sides<Form> {
  const items = eachSide((side) => types[side].items ?? [])
  if (items.source.length !== items.target.length) throw new Unpaired(NO_FORM, 'expression')
  // Members pair by name. Where one side gives them none, their places are all that there is to go by.
  const isNamed = SIDES.every((side) => items[side].every(({ member }) => member !== undefined))
  const leading = items[pairing.stored ?? 'source']
  const places = eachSide((side) =>
    leading.map(({ member }, place) => (isNamed ? items[side].findIndex((item) => item.member === member) : place)),
  )
  const pairs = leading.map(({ member }, index) => {
    const { source, target } = eachSide((side) => items[side][places[side][index] as number])
    if (!source || !target) throw new Unpaired(`Only one side has the member "${member}". ${NO_FORM}`, 'expression')
    try {
      return pairForms(source, target, { ...pairing, hasTolerance: false })
    } catch (error) {
      // A tolerance does not reach into a list or record.
      throw (error as Unpaired).needs === 'tolerance' ? new Unpaired(NO_FORM, 'expression') : error
    }
  })
  return eachSide((side) => ({
    kind,
    items: pairs.map((forms) => forms[side]),
    ...(places[side].some((place, index) => place !== index) && { places: places[side] }),
  }))
}

function textForms(types: Sides<ValueType>, { stored }: Pairing): Sides<Form> {
  const meetsPadding = SIDES.some((side) => isPadded(types[side]))
  // A CHAR drops its own padding, and a fingerprint's text is hashed already.
  return eachSide((side) => ({
    kind: 'text',
    ...(meetsPadding && !isPadded(types[side]) && side !== stored && { dropsPadding: true }),
  }))
}
