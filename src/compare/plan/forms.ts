import type { Sides } from '../../model/sides.js'
import type { Form, Kind, ValueType } from '../../model/values.js'

interface Pairing {
  isOneEngine: boolean
  zone?: string
  hasTolerance: boolean
}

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

  const isList = is(['list'], ['list']) && (source.base === 'Map') === (target.base === 'Map')
  const isRecord = is(['record'], ['record']) && source.base === target.base
  const sameMembers =
    source.items?.map(({ member }) => member).join() === target.items?.map(({ member }) => member).join()
  if ((isList || isRecord) && source.items?.length === target.items?.length && sameMembers) {
    const items = (source.items ?? []).map((item, index) =>
      pairForms(item, target.items?.[index] as ValueType, { ...pairing, hasTolerance: false }),
    )
    const kind = isList ? 'list' : 'record'
    return {
      source: { kind, items: items.map((forms) => forms.source) },
      target: { kind, items: items.map((forms) => forms.target) },
    }
  }
  throw new Error('Exclude the column, or compare a view that casts it.')
}
