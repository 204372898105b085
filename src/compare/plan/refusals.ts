import type { OptionName } from '../../config/options.js'
import { SIDES, type SideName, type Sides } from '../../model/sides.js'
import type { Table } from '../../model/table.js'
import type { Stored } from '../select/listing.js'
import type { TablePair } from '../select/selection.js'

const NEED_ROWS: OptionName[] = [
  'tolerance',
  'group-by',
  'show-values',
  'keys-file',
  'repair-sql',
  'recheck',
  'allow-missing-rows',
]

/** Throws where a comparison could not mean what its verdict would say. */
export function refuseUnsound(pair: TablePair, shapes: Sides<Table>): void {
  const { options, tables, lacking } = pair
  for (const side of SIDES) {
    const fault = tables[side].find(({ table }) => table.fault)?.table.fault
    if (fault) throw new Error(`${side}: ${fault}`)
    if (lacking?.[side].length) {
      throw new Error(
        `the ${side}'s shard ${lacking[side].join(', ')} shows no such table, so rows could go unread. Check its grants, or compare this table in a step that lists only the shards which hold it.`,
      )
    }
    refuseUnevenShards(side, tables[side])
    if (shapes[side].engine !== 'file') continue
    const other = SIDES.find((one) => one !== side)
    if (options.where || options[`${side}-where`]) {
      throw new Error(`the ${side} is a file, which cannot be filtered. Use ${other}-where for the other side alone.`)
    }
    if (options.check === 'schema' || options.check === 'all') {
      throw new Error(`the ${side} is a file, which has no schema to check. Use check: rows.`)
    }
  }

  const hasFingerprint = SIDES.some((side) => shapes[side].fingerprint)
  const needsRows = [...NEED_ROWS, ...(hasFingerprint ? (['slice', 'allow-null-as-default'] as const) : [])].find(
    (name) => options[name],
  )
  if (needsRows && (hasFingerprint || options.check === 'checksums')) {
    throw new Error(
      `${needsRows} needs rows, and ${hasFingerprint ? 'a fingerprint holds' : 'check: checksums reads'} only digests.`,
    )
  }
}

/** One table may have several addresses, and one address may lead to several servers. Either makes it the same. */
const namesOf = ({ store, table }: Stored): string[] => [
  table.identity,
  JSON.stringify([store.label, store.version, table.schema, table.name]),
]

/** A table always equals itself, unless each side sees other rows of it. */
export function refuseSelfComparison({ tables, options }: TablePair): void {
  const sources = new Set(tables.source.flatMap(namesOf))
  const seesOtherRows = options['source-where'] !== options['target-where']
  if (!seesOtherRows && tables.target.flatMap(namesOf).some((name) => sources.has(name))) {
    throw new Error(
      'source and target are the very same table, so a match would prove nothing. Check the URLs, the schemas and target-table.',
    )
  }
}

const labelOf = ({ store, table }: Stored): string => `${table.name} in ${store.label}`

function refuseUnevenShards(side: SideName, shards: Stored[]): void {
  const [first, ...rest] = shards as [Stored, ...Stored[]]
  const seen = new Set(namesOf(first))
  for (const shard of rest) {
    if (namesOf(shard).some((name) => seen.has(name)))
      throw new Error(`the ${side} lists the shard ${labelOf(shard)} twice.`)
    for (const name of namesOf(shard)) seen.add(name)
    const difference = unsharedColumn(first, shard) ?? unsharedColumn(shard, first)
    if (difference) throw new Error(`the ${side}'s shards differ: ${difference}. Compare them one by one.`)
  }
}

function unsharedColumn(one: Stored, other: Stored): string | undefined {
  const definitions = ({ table }: Stored): string[] =>
    table.columns.map(({ name, type }) => JSON.stringify([table.engine, name, type]))
  const known = new Set(definitions(other))
  const odd = one.table.columns[definitions(one).findIndex((definition) => !known.has(definition))]
  return odd && `${labelOf(one)} has "${odd.name}" as ${odd.type.name}, and ${labelOf(other)} does not`
}
