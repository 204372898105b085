// Pairs of unlike types whose values have one reading. No reading gives two values of a column the same form,
// except that an IPv4 address is its IPv6 mapping.
import { eachSide, SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Form, ValueType } from '../../model/values.js'

const IPV6_ONLY = ['IPv6', 'inet6']
const ADDRESSES = ['inet', 'cidr', 'IPv4', 'inet4', ...IPV6_ONLY]

const isText = ({ kind }: ValueType): boolean => kind === 'text' || kind === 'string'
const isAddress = ({ kind, base }: ValueType): boolean => kind === 'text' && ADDRESSES.includes(base)
const isFreeText = (type: ValueType): boolean => isText(type) && !isAddress(type) && type.base !== 'set'
/** An empty label would vanish from the text of a SET. */
const isSet = ({ base, name }: ValueType): boolean => base === 'set' && !/[(,]''[,)]/.test(name)

/** Whether its engine prints all values of it differently, and alike in every session of ours. */
const printsFaithfully = (type: ValueType): boolean =>
  !type.isBinary && !type.printsLossily && (type.items ?? []).every(printsFaithfully)

/** The forms of `one` and of `other`, where a rule has them in these roles. */
function readingOf(one: ValueType, other: ValueType, isOneEngine: boolean): [Form, Form] | undefined {
  if (one.kind === 'integer' && one.base === 'bit' && other.base === 'varbit') {
    return [{ kind: 'text', reading: 'bits' }, { kind: 'text' }]
  }
  if (isSet(one) && other.kind === 'list' && other.items?.every(isText)) {
    const list: Form = { kind: 'list', items: [{ kind: 'text' }] }
    return [{ ...list, reading: 'labels' }, list]
  }
  // An interval of hours is spelled as a time is.
  if (one.kind === 'other' && one.base === 'interval' && other.kind === 'time')
    return [{ kind: 'time' }, { kind: 'time' }]
  if (isOneEngine) return undefined

  if (one.printsBytes)
    return ['string', 'bytes'].includes(other.kind) ? [{ kind: 'bytes' }, { kind: 'bytes' }] : undefined
  if (!isFreeText(other) || !printsFaithfully(one)) return undefined
  if (one.kind === 'other') return [{ kind: 'text' }, { kind: 'text' }]
  return one.items && [{ kind: 'text', reading: 'printed' }, { kind: 'text' }]
}

export function readingForms({ source, target }: Sides<ValueType>, isOneEngine: boolean): Sides<Form> | undefined {
  const forward = readingOf(source, target, isOneEngine)
  if (forward) return { source: forward[0], target: forward[1] }
  const backward = readingOf(target, source, isOneEngine)
  return backward && { source: backward[1], target: backward[0] }
}

/** Addresses of two types are spelled as the wider one does. A fingerprint's text is hashed already. */
export function addressForms(types: Sides<ValueType>, stored?: SideName): Sides<Form> | undefined {
  if (!SIDES.every((side) => isAddress(types[side])) || types.source.base === types.target.base) return undefined
  const isIpv6 = SIDES.some((side) => IPV6_ONLY.includes(types[side].base))
  return eachSide((side): Form => {
    const { base } = types[side]
    if (side === stored || IPV6_ONLY.includes(base)) return { kind: 'text' }
    return { kind: 'text', ...(isIpv6 ? { reading: 'ipv6' } : base === 'cidr' && { reading: 'address' }) }
  })
}
