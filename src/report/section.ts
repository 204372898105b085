import { DIFFERENCE_KINDS, type DifferenceKind, type DifferingSegment, type TableResult } from '../model/result.js'
import { SIDES } from '../model/sides.js'
import { changeBlocks } from './changes.js'
import { visible } from './characters.js'
import { columnGrid, nullAdvice } from './columns.js'
import type { Detail } from './detail.js'
import {
  type Block,
  code,
  firstOf,
  folded,
  gridOf,
  joined,
  type Line,
  labelled,
  line,
  paragraph,
  quote,
  strong,
  textColumn,
} from './document.js'
import { counted, figure } from './figures.js'
import { keyLines, keyTitle, strip } from './keys.js'
import { KIND_COLUMNS, KIND_TITLES, ROW_COLUMNS } from './overview.js'
import { schemaGrid } from './schema.js'
import { name, valueSpan } from './values.js'
import { differingKeys, driftIn } from './verdict.js'

const MOST_GROUPS = 20
const MOST_CANDIDATES = 5

const KIND_MEANINGS: Record<DifferenceKind, string> = {
  missing: ' from the target',
  extra: ' in the target',
  changed: '',
}

/** Text for pasting. It is left out where cutting it, or spelling out its characters, would change what it does. */
export function listing(language: 'sql' | 'sh', text: string, detail: Detail): Block {
  const unbroken = text.replace(/[\n\t]/g, ' ')
  const canBeShown = text.length <= detail.listing && visible(unbroken) === unbroken
  return canBeShown ? { type: 'listing', language, text } : paragraph(line`See the JSON report for this text.`)
}

function segmentName({ from, to, bucket }: DifferingSegment): Line {
  if (bucket) return line`hash bucket ${bucket.index + 1} of ${bucket.of}`
  if (from === null) return to === null ? line`any key` : line`up to ${code(to)}`
  return to === null ? line`from ${code(from)}` : line`${code(from)} to ${code(to)}`
}

function segmentBlocks({ segments }: TableResult, most: number): Block[] {
  const columns = [textColumn('Differing segment'), ...ROW_COLUMNS]
  return gridOf(columns, segments?.listed ?? [], most, (one) => [segmentName(one), one.sourceRows, one.targetRows])
}

function groupBlocks({ groups }: TableResult, most: number): Block[] {
  if (!groups?.values.length) return []
  const shown = groups.values.slice(0, Math.min(most, MOST_GROUPS))
  const others = groups.values
    .slice(shown.length)
    .reduce((total, group) => total + group.missing + group.extra + group.changed, groups.others)
  const columns = [textColumn(line`By ${name(groups.column)}`), ...KIND_COLUMNS]
  const grid = gridOf(columns, shown, most, (group) => [
    valueSpan(group.value),
    ...DIFFERENCE_KINDS.map((kind) => group[kind]),
  ])
  return others > 0 ? [...grid, paragraph(line`… and ${counted(others, 'key')} under other values.`)] : grid
}

/** Stands in for the lists of keys, which would be hashes that tell a reader nothing. */
function noKeyBlocks({ keyCandidates = [] }: TableResult): Block[] {
  const candidates = keyCandidates.map((columns) => joined(columns.map(name), ' with '))
  const advice =
    candidates.length > 0
      ? line`Unique on both sides: ${firstOf(candidates, MOST_CANDIDATES)}.`
      : line`If some columns tell the rows apart, name them in ${code('key')}. The JSON report has the rows' hashes.`
  return labelled(
    'No key',
    line`whole rows were compared, so a changed row counts as one missing and one extra. ${advice}`,
  )
}

function keyBlocks(table: TableResult, most: number): Block[] {
  const lists = DIFFERENCE_KINDS.filter((kind) => driftIn(table, kind)).map((kind) => ({
    kind,
    ...keyLines(table[kind], most),
  }))
  const previews = lists.map(({ kind, preview }) => {
    const label = line`${strong(`${figure(table[kind].count ?? 0)} ${kind}`)}${KIND_MEANINGS[kind]}`
    return paragraph(joined([label, preview], ': '))
  })
  const rests = lists
    .filter(({ rest }) => rest.length > 0)
    .map(({ kind, rest }) => paragraph(line`${strong(KIND_TITLES[kind])}: ${rest}`))
  return [...previews, ...folded('More keys', rests)]
}

function spreadBlocks(table: TableResult): Block[] {
  if (!table.spread || differingKeys(table) < 2) return []
  return [paragraph(line`${strong('Where')}, by ${keyTitle(table)}: ${strip(table.spread)}`)]
}

function rowBlocks(table: TableResult, detail: Detail): Block[] {
  if (table.key.length === 0) return differingKeys(table) > 0 ? noKeyBlocks(table) : []
  return [
    ...columnGrid(table, detail.columns),
    ...nullAdvice(table),
    ...changeBlocks(table, detail),
    ...spreadBlocks(table),
    ...keyBlocks(table, detail.items),
  ]
}

function queryBlocks({ queries, key }: TableResult, detail: Detail): Block[] {
  // With no key, the queries are lists of hashes too.
  if (key.length === 0) return []
  const asked = SIDES.flatMap((side) => (queries?.[side] ? [{ place: `On the ${side}`, sql: queries[side] }] : []))
  const distinct = asked[0] && asked[0].sql === asked[1]?.sql ? [{ ...asked[0], place: 'On either side' }] : asked
  const blocks = distinct.flatMap(({ place, sql }) => [paragraph(line`${place}:`), listing('sql', sql, detail)])
  return folded('Select the listed rows', blocks)
}

/** All that is known of one table, below its verdict and its counts. */
export function tableSection(table: TableResult, detail: Detail): Block[] {
  const { items } = detail
  return [
    ...(table.error ? [quote(table.error, detail.columns)] : []),
    ...schemaGrid(table, items),
    ...rowBlocks(table, detail),
    ...groupBlocks(table, items),
    ...segmentBlocks(table, items),
    ...queryBlocks(table, detail),
  ]
}
