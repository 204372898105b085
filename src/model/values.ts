/** The kinds that have a canonical form of their own. */
const OWN_FORMS = [
  'boolean',
  'float',
  'text',
  'uuid',
  'bytes',
  'date',
  'time',
  'timestamp',
  'instant',
  'json',
  'list',
  'record',
] as const

export const FORM_KINDS = [...OWN_FORMS, 'number'] as const

/** What a column holds, whatever its engine calls it. */
export const KINDS = [
  ...OWN_FORMS,
  'integer',
  'decimal',
  // ClickHouse's String: text or bytes, whichever the other side has.
  'string',
  // A type of one engine alone, compared through a lossless spelling.
  'other',
  // A column of a file, which takes the other side's type.
  'untyped',
] as const
export type Kind = (typeof KINDS)[number]

export interface ValueType {
  kind: Kind
  /** As the engine spells it, with lengths and precision. */
  name: string
  /** The engine's family of types, which its dialect goes by. */
  base: string
  /** Whatever else decides what stored bytes mean, such as a character set. */
  storage?: string
  /** The element of a list, or the members of a record. */
  items?: ValueType[]
  /** What the enclosing record calls this member. */
  member?: string
  /** An upper bound on the length of the canonical form, where the type gives one. */
  maxBytes?: number
  /** Its `=` takes ASCII letters for equal whatever their case. */
  ignoresCase?: boolean
  /** Its canonical form is the engine's own binary one, which no text gives. */
  isBinary?: true
  /** Its engine has no text for it, and prints its bytes. */
  printsBytes?: true
  /** Within a list or record, its engine may print two values of it alike. */
  printsLossily?: true
  /** It holds `0000-00-00`, which stands for no date. */
  hasZeroDate?: true
  /** Why values of this type cannot be read faithfully. */
  fault?: string
}

/** The canonical form that one side's values take in order to meet the other side's. See docs/equality.md. */
export interface Form {
  kind: (typeof FORM_KINDS)[number]
  /** Instants are turned into this zone's wall-clock time. */
  zone?: string
  /** Trailing blanks are dropped, since the other side's CHAR cannot tell them from its padding. */
  dropsPadding?: boolean
  /** The value is hashed for a fingerprint of its own engine, so it must print alike in another session. */
  outlivesSession?: boolean
  /**
   * How a value of another kind takes this form: a number as its `bits`, a SET as its `labels`, a date as its `midnight`,
   * a network as an `address`, an address as `ipv6`, or a list or record as it is `printed`.
   */
  reading?: 'bits' | 'labels' | 'midnight' | 'address' | 'ipv6' | 'printed'
  /** NULL is read as this cell. See `allow-null-as-default`. */
  ifNull?: string
  /** In the order of the canonical form. */
  items?: Form[]
  /** Where each of `items` stands in the record's type, if that has another order. */
  places?: number[]
}

/** A value in canonical form, one character for each byte, so that text which is not UTF-8 survives. */
export type Cell = string | null

export function holds(form: Form, kind: Form['kind']): boolean {
  return form.kind === kind || (form.items?.some((item) => holds(item, kind)) ?? false)
}

/** A record's members, in the order of its canonical form. */
export function membersOf(type: ValueType, form: Form): { place: number; type: ValueType; form: Form }[] {
  return (form.items ?? []).map((item, index) => {
    const place = form.places?.[index] ?? index
    return { place, type: type.items?.[place] as ValueType, form: item }
  })
}

/** Whether it is SQL's CHAR(n), which pads its values with blanks. */
export const isPadded = ({ kind, base }: ValueType): boolean => kind === 'text' && ['char', 'bpchar'].includes(base)

export function isContainer(form: Form): boolean {
  return form.kind === 'list' || form.kind === 'record'
}
