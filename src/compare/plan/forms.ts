import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import { type Form, isPadded, type Kind, type ValueType } from '../../model/values.js'

interface Pairing {
  isOneEngine: boolean
  zone?: string
  hasTolerance: boolean
  /** The side that is a fingerprint, whose bytes are fixed. */
  stored?: SideName
}

const NO_FORM = 'Exclude the column, or compare a view that casts it.'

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
  if (shared?.[0] === 'text') return textForms({ source, target }, pairing)
  if (shared) return both({ kind: shared[0] })
  if (is(['other'], ['other']) && pairing.isOneEngine && source.base === target.base) return both({ kind: 'text' })

  if (is(['timestamp'], ['instant'])) {
    if (!pairing.zone) throw new Error('Set time-zone to the zone of the wall-clock side.')
    const zone = /^(utc|[+-]00:00)$/i.test(pairing.zone) ? undefined : pairing.zone
    return each(({ kind }) => (kind === 'instant' && zone ? { kind, zone } : { kind: kind as Form['kind'] }))
  }
  if (is(['float'], ['integer', 'decimal'])) {
    if (!pairing.hasTolerance) throw new Error('A float is not exact: give the column a tolerance, or exclude it.')
    return each(({ kind }) => ({ kind: kind === 'float' ? 'float' : 'number' }))
  }

  if (is(['list'], ['list']) && (source.base === 'Map') === (target.base === 'Map')) {
    return pairItems('list', { source, target }, pairing)
  }
  if (is(['record'], ['record']) && source.base === target.base) return pairItems('record', { source, target }, pairing)
  throw new Error(NO_FORM)
}

function pairItems(kind: 'list' | 'record', types: Sides<ValueType>, pairing: Pairing): Sides<Form> {
  const items = eachSide((side) => types[side].items ?? [])
  if (items.source.length !== items.target.length) throw new Error(NO_FORM)
  // Members pair by name. Where one side gives them none, their places are all that there is to go by.
  const isNamed = SIDES.every((side) => items[side].every(({ member }) => member !== undefined))
  const leading = items[pairing.stored ?? 'source']
  const places = eachSide((side) =>
    leading.map(({ member }, place) => (isNamed ? items[side].findIndex((item) => item.member === member) : place)),
  )
  const pairs = leading.map(({ member }, index) => {
    const { source, target } = eachSide((side) => items[side][places[side][index] as number])
    if (!source || !target) throw new Error(`Only one side has the member "${member}". ${NO_FORM}`)
    return pairForms(source, target, { ...pairing, hasTolerance: false })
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
