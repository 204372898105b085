// The matrix. Each cell varies one thing from the base: 10 mixed columns, a dense integer key, matching, by the CLI.
import { ENGINES, type Engine } from '../scripts/servers/connection.js'
import type { Dataset } from './datasets.js'
import {
  fasterThan,
  receivesPercent,
  sameMemoryAs,
  secondsOverCell,
  secondsOverRival,
  timesCell,
  timesRival,
} from './goals.js'
import type { Cell, ContenderName, Goal } from './model.js'

type Variation = Partial<Omit<Cell, 'name' | 'dataset'> & Dataset>

const BASELINES: ContenderName[] = ['DB Diff baseline', 'reladiff baseline']

const COMPETITION: Record<Engine, { rivals: ContenderName[]; matching: Goal[]; scattered: Goal[] }> = {
  postgres: {
    rivals: [...BASELINES, 'reladiff'],
    matching: [fasterThan('reladiff', 4), fasterThan('DB Diff baseline', 15)],
    scattered: [fasterThan('reladiff', 10)],
  },
  mysql: {
    rivals: [...BASELINES, 'reladiff', 'pt-table-sync'],
    matching: [fasterThan('reladiff', 2), fasterThan('pt-table-sync', 3)],
    scattered: [fasterThan('reladiff', 6)],
  },
  // reladiff speaks only ClickHouse's native protocol, which chdb does not serve.
  clickhouse: { rivals: BASELINES, matching: [fasterThan('DB Diff baseline', 4)], scattered: [] },
}

function oneEngine(engine: Engine, rows: number): Record<string, Variation> {
  const { rivals, matching, scattered } = COMPETITION[engine]
  const own = (name: string) => `${engine} ${name}`
  const fraction = (divisor: number) => Math.ceil(rows / divisor)

  const keys = (['sparse', 'uuid', 'text', 'composite', 'none'] as const).flatMap((key) => {
    const name = key === 'none' ? 'keyless' : `${key}-key`
    const goals = (base: string) => (key === 'sparse' || key === 'none' ? [] : [timesCell(own(base), 2)])
    return [
      [`${name} matching`, { key, goals: goals('matching') }],
      [`${name} scattered`, { key, drift: 'scattered', goals: goals('scattered') }],
    ]
  })
  const tenfold = (base: string) => ({ rows: rows * 10, goals: [timesCell(own(base), 12), sameMemoryAs(own(base))] })

  return {
    matching: { headline: true, rivals, goals: [...matching, receivesPercent(0.1)] },
    scattered: {
      headline: true,
      drift: 'scattered',
      rivals,
      goals: [timesCell(own('matching'), 1.5), ...scattered, receivesPercent(5)],
    },
    'all-differ': { headline: true, drift: 'all', goals: [timesCell(own('matching'), 6)] },
    unexplained: { drift: 'scattered', unlisted: true },
    'one-change': { drift: 'one' },
    clustered: { drift: 'clustered' },
    'one-percent': { drift: 'percent' },
    tolerance: { drift: 'all', tolerant: true },
    action: { throughAction: true },
    remote: { roundTripMs: 50, goals: [secondsOverCell(own('matching'), 1.5)] },
    ...Object.fromEntries(keys),

    narrow: { columns: 'narrow' },
    '100-columns': { columns: 'wide', rows: fraction(10) },
    json: { columns: 'json', rows: fraction(4) },
    'large-text': { columns: 'largeText', rows: fraction(50) },
    csv: { csv: true, rows: fraction(2), rivals: ['parsing alone'], goals: [timesRival('parsing alone', 2)] },

    '1000-rows': { headline: true, rows: 1000, rivals: ['bare Node'], goals: [secondsOverRival('bare Node', 0.3)] },
    '200000-rows': { rows: 200_000 },
    '200-tables': { tables: 200, rows: 1000, goals: [timesCell(own('200000-rows'), 3)] },
    '200-tables remote': { tables: 200, rows: 1000, roundTripMs: 50, goals: [secondsOverCell(own('200-tables'), 10)] },

    'tenfold matching': tenfold('matching'),
    'tenfold all-differ': { drift: 'all', ...tenfold('all-differ') },
  }
}

function twoEngines(source: Engine, target: Engine): Record<string, Variation> {
  const contested: Variation = {
    headline: true,
    columns: 'mixedWithoutUuid',
    rivals: ['reladiff'],
    goals: [fasterThan('reladiff', 1.5)],
  }
  return {
    ...(source === 'postgres' && target === 'mysql' && { contested }),
    matching: {},
    scattered: { drift: 'scattered', goals: [timesCell(`${source}-${target} matching`, 1.5)] },
  }
}

export function allCells(baseRows: number): Cell[] {
  const pairs = ENGINES.flatMap((source, index) => ENGINES.slice(index).map((target) => ({ source, target })))
  return pairs.flatMap(({ source, target }) => {
    const prefix = source === target ? source : `${source}-${target}`
    const variations = source === target ? oneEngine(source, baseRows) : twoEngines(source, target)
    return Object.entries(variations).map(([name, variation]) => {
      const { key = 'dense', columns = 'mixed', drift = 'none', rows = baseRows, tables = 1, ...rest } = variation
      const dataset = { key, columns, drift, rows, tables }
      return { name: `${prefix} ${name}`, source, target, dataset, rivals: [], goals: [], ...rest }
    })
  })
}

/** The limits, such as a bare start of Node, stay. */
export function withoutRivals(cell: Cell): Cell {
  return { ...cell, rivals: cell.rivals.filter((name) => name === 'bare Node' || name === 'parsing alone') }
}

/** The cells that are named or hold every word, and those that their goals refer to. No words mean the headlines. */
export function selectCells(cells: Cell[], words: string[]): Cell[] {
  const holds = (name: string, word: string) =>
    word === 'all' || word.split(',').some((one) => name.split(' ').includes(one))
  const chosen = cells.filter(({ name, headline }) =>
    words.length === 0 ? headline : words.includes(name) || words.every((word) => holds(name, word)),
  )
  const needed = new Set(chosen.map(({ name }) => name))
  // Goals refer only to earlier cells, so one pass from the end follows every chain.
  for (const { name, goals } of cells.toReversed()) {
    for (const { against } of goals) if (against && needed.has(name)) needed.add(against)
  }
  return cells.filter(({ name }) => needed.has(name))
}
