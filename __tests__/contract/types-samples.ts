/** A value in SQL, or two spellings of one value: the source's and the target's. */
export type Value = string | [source: string, target: string]

export interface Sample {
  type: string
  /** All differ from one another, and neighbours by as little as the type allows. */
  values: Value[]
  /** Another type that holds the same values, so that the two meet in canonical form. */
  wider?: string
  /** How a report shows the first value. */
  shown?: string
}

export interface Samples {
  /** Creates the types that the samples name. */
  setup: string[]
  samples: Sample[]
}

export const quoted = (...texts: string[]): string[] => texts.map((text) => `'${text}'`)

/** Texts on both sides of the length past which a value is hashed on its own. Each `é` takes two bytes. */
export const LONG_TEXTS = [
  "repeat('é', 512)",
  "concat(repeat('é', 512), 'a')",
  "concat(repeat('é', 512), 'b')",
  "concat(repeat('é', 700), 'a')",
  "concat(repeat('é', 700), 'b')",
]
