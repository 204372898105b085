import type { Kind, ValueType } from '../../model/values.js'

/** The columns of information_schema.columns that describe a type. */
export interface CatalogType {
  base: string
  spelled: string
  charset: string | null
  characters: string | null
  collation: string | null
}

const FAMILIES: [Kind, RegExp][] = [
  ['integer', /^(tiny|small|medium|big)?int$|^(year|bit)$/],
  ['decimal', /^decimal$/],
  ['float', /^(float|double)$/],
  ['text', /^(var)?char$|text$|^(enum|set|inet4|inet6)$/],
  ['uuid', /^uuid$/],
  ['bytes', /binary$|blob$/],
  ['date', /^date$/],
  ['time', /^time$/],
  ['timestamp', /^datetime$/],
  ['instant', /^timestamp$/],
  ['json', /^json$/],
]

/** Not every `_ci` collation: Danish ones tell `aa` from `aA`. */
const CASELESS_COLLATIONS =
  /^(latin1_swedish|(ascii|utf8(mb[34])?)_(general|unicode|unicode_520|0900_ai|uca1400_ai))_ci$/

export function valueType({ base, spelled, charset, characters, collation }: CatalogType, isJson: boolean): ValueType {
  const kind = isJson ? 'json' : (FAMILIES.find(([, pattern]) => pattern.test(base))?.[0] ?? 'other')
  // A display width means nothing, and only some versions print one.
  const name = isJson ? 'json' : spelled.replace(/^(\w*int|year)\(\d+\)(?!.*zerofill)/, '$1')
  return {
    kind,
    name,
    // The spatial types share one format.
    base: kind === 'other' && base !== 'vector' ? 'geometry' : base,
    storage: charset?.replace(/^utf8$/, 'utf8mb3'),
    maxBytes: characters === null ? undefined : Number(characters) * 4,
    ...(kind === 'other' && { printsBytes: true }),
    ...(['date', 'timestamp', 'instant'].includes(kind) && { hasZeroDate: true }),
    ...(base.endsWith('char') && CASELESS_COLLATIONS.test(collation ?? '') && { ignoresCase: true }),
  }
}

const PADDED_COLLATIONS = /^(ascii|latin1|utf8mb[34])_(bin|general_ci|swedish_ci|unicode_ci|unicode_520_ci)$/
const UNPADDED_COLLATIONS = /^utf8mb4_0900_(ai_ci|as_cs|bin)$/

/**
 * Where they disagree, a row lies in no range of the index, as with MariaDB's CHAR under a collation that does not pad.
 * So only what the tests cover is trusted.
 */
export function indexAgreesWithOperators(
  base: string,
  collation: string | null | undefined,
  isMariaDb: boolean,
): boolean {
  if (base === 'binary' || base === 'varbinary') return true
  const isTried = PADDED_COLLATIONS.test(collation ?? '') || (!isMariaDb && UNPADDED_COLLATIONS.test(collation ?? ''))
  return (base === 'char' || base === 'varchar') && isTried
}
