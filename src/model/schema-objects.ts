export type ObjectSort =
  | 'index'
  | 'unique constraint'
  | 'primary key'
  | 'foreign key'
  | 'check'
  | 'exclusion constraint'
  | 'domain'
  | 'default'
  | 'identity'
  | 'generated column'
  | 'on update'
  | 'collation'
  | 'trigger'
  | 'partition key'
  | 'partition'
  | 'inheritance'
  | 'view'
  | 'engine'
  | 'sorting key'
  | 'sampling key'
  | 'ttl'
  | 'projection'

/** A name in a definition, unquoted and split at its dots. Alone, a schema is `[schema, '']`. */
export interface Reference {
  path: string[]
}

/** A word of a definition. Text must be equal on both sides, and a reference is read through the pairing. */
export type Term = string | Reference

/** How a counter stands to its column: past every value, short of some value, or about to repeat one. */
export const COUNTER_STATES = ['free', 'behind', 'taken'] as const

/** A sequence, identity or AUTO_INCREMENT that fills a column. */
export interface Counter {
  name: string
  next: string
  state: (typeof COUNTER_STATES)[number]
}

/** Something that belongs to a table, such as an index, a default or a trigger. */
export interface SchemaObject {
  sort: ObjectSort
  /** Its own name, or else that of its column or table. */
  name: string
  /** The column that it is a property of. */
  column?: string
  /** The bounds of the partition that it is, or is in. They stand for the partition, whose name may differ. */
  partition?: string
  /** The definition as reports show it. */
  shown: string
  /** What it pairs by: the definition without its own name, spelled alike by every version of the server. */
  terms: Term[]
  counter?: Counter
  /** The remains of a failed build, which a dump leaves out. */
  isLeftover?: boolean
  /** Why the account cannot see it, and the grant that would help. */
  fault?: string
}

export const isReference = (term: unknown): term is Reference => typeof term === 'object' && !!term && 'path' in term

/** Stands for whatever the account cannot see, so that it is never taken for absent. */
export function hiddenObject(sort: ObjectSort, name: string, fault: string): SchemaObject {
  return { sort, name, shown: '', terms: [], fault }
}
