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
  withinSeconds,
} from './goals.js'
import type { Cell, ContenderName, Goal } from './model.js'

type Variation = Partial<Omit<Cell, 'name' | 'dataset'> & Dataset>

const COMPETITION: Record<Engine, { rivals: ContenderName[]; matching: Goal[]; scattered: Goal[] }> = {
  postgres: {
    rivals: ['reladiff'],
    matching: [fasterThan('reladiff', 6)],
    scattered: [fasterThan('reladiff', 10)],
  },
  mysql: {
    rivals: ['reladiff', 'pt-table-sync'],
    matching: [fasterThan('reladiff', 2.2), fasterThan('pt-table-sync', 3)],
    scattered: [fasterThan('reladiff', 6)],
  },
  // reladiff speaks only ClickHouse's native protocol, which chdb does not serve.
  clickhouse: {
    rivals: ['DB Diff baseline', 'reladiff baseline'],
    matching: [fasterThan('DB Diff baseline', 4)],
    scattered: [],
  },
}

function oneEngine(engine: Engine, rows: number): Record<string, Variation> {
  const { rivals, matching, scattered } = COMPETITION[engine]
  const own = (name: string) => `${engine} ${name}`
  const fraction = (divisor: number) => Math.ceil(rows / divisor)

  const keys = (['sparse', 'uuid', 'text', 'composite', 'none'] as const).flatMap((key) => {
    const name = key === 'none' ? 'keyless' : `${key}-key`
    return [
      [`${name} matching`, { key }],
      [`${name} scattered`, { key, drift: 'scattered', goals: [timesCell(own(`${name} matching`), 1.5)] }],
    ]
  })
  const anyShape: Variation = engine === 'postgres' ? { rivals, goals: [fasterThan('reladiff', 4)] } : {}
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
    'show-values': { drift: 'all', options: { 'show-values': 'true' } },
    'one-change': { drift: 'one' },
    clustered: { drift: 'clustered' },
    'one-percent': { drift: 'percent' },
    tolerance: { drift: 'all', options: { tolerance: 'score=2' } },
    action: { throughAction: true },
    remote: { roundTripMs: 50, goals: [secondsOverCell(own('matching'), 1.5)] },
    ...Object.fromEntries(keys),

    narrow: { ...anyShape, columns: 'narrow' },
    '100-columns': { ...anyShape, columns: 'wide', rows: fraction(10) },
    json: { ...anyShape, columns: 'json', rows: fraction(4) },
    'large-text': { ...anyShape, columns: 'largeText', rows: fraction(50) },

    '1000-rows': { headline: true, rows: 1000, rivals: ['bare Node'], goals: [secondsOverRival('bare Node', 0.3)] },
    '200000-rows': { rows: 200_000 },
    '200-tables': { tables: 200, rows: 1000, goals: [timesCell(own('200000-rows'), 3)] },
    '200-tables schema': { tables: 200, rows: 1000, options: { check: 'all' } },
    '200-tables remote': { tables: 200, rows: 1000, roundTripMs: 50, goals: [withinSeconds(4)] },

    'tenfold matching': tenfold('matching'),
    'tenfold all-differ': { drift: 'all', ...tenfold('all-differ') },
  }
}

/** The tables that people have, as opposed to the base table. */
function everydayPostgres(rows: number): Record<string, Variation> {
  const pair = (name: string, shape: Variation, speed: number): Record<string, Variation> => ({
    [`${name} matching`]: { ...shape, headline: true, rivals: ['reladiff'], goals: [fasterThan('reladiff', speed)] },
    [`${name} scattered`]: {
      ...shape,
      headline: true,
      drift: 'scattered',
      goals: [timesCell(`postgres ${name} matching`, 1.5)],
    },
  })
  const byHand = (rival: ContenderName, limit: number): Variation => ({
    headline: true,
    drift: 'scattered',
    rivals: [rival],
    goals: [timesRival(rival, limit)],
  })
  return {
    ...pair('everyday', { key: 'uuid', columns: 'everyday', rows: rows / 2 }, 4),
    ...pair('shuffled', { isShuffled: true, rows: rows * 2 }, 5),
    unindexed: { key: 'unindexed', isOneDatabase: true, rows: rows * 2.5, ...byHand('FULL JOIN', 1.3) },
    csv: { csv: true, rows: rows / 2, ...byHand('COPY and FULL JOIN', 2) },
  }
}

function twoEngines(source: Engine, target: Engine): Record<string, Variation> {
  const contested: Variation = {
    headline: true,
    columns: 'mixedWithoutUuid',
    rivals: ['reladiff'],
    goals: [fasterThan('reladiff', 2)],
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
    return Object.entries({ ...variations, ...(prefix === 'postgres' && everydayPostgres(baseRows)) }).map(
      ([name, variation]) => {
        const {
          key = 'dense',
          columns = 'mixed',
          drift = 'none',
          rows = baseRows,
          tables = 1,
          isShuffled,
          ...rest
        } = variation
        const dataset = { key, columns, drift, rows: Math.ceil(rows), tables, isShuffled }
        return { name: `${prefix} ${name}`, source, target, dataset, rivals: [], goals: [], ...rest }
      },
    )
  })
}

/** A bare start of Node is a limit, and stays. */
export function withoutRivals(cell: Cell): Cell {
  return { ...cell, rivals: cell.rivals.filter((name) => name === 'bare Node') }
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
