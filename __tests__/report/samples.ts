import { type ChangedColumn, type KeyList, type Report, type TableResult, worst } from '../../src/model/result.js'
import { renderMarkdown, SUMMARY_LIMIT } from '../../src/report/markdown.js'

export const none: KeyList = { count: 0, keys: [] }

export function ids(list: (string | number)[], more: Partial<KeyList> = {}): KeyList {
  return { count: list.length, keys: list.map((id) => [String(id)]), ...more }
}

export function range(first: number, count: number, step = 1): number[] {
  return Array.from({ length: count }, (_, index) => first + index * step)
}

export function column(name: string, changed: number, more: Partial<ChangedColumn> = {}): ChangedColumn {
  return { name, changed, becameNull: 0, wasNull: 0, ...more }
}

/** A table of 1,000 rows, which matches unless it is given differing keys or a result. */
export function table(details: Partial<TableResult> = {}): TableResult {
  const differs = details.missing?.count || details.extra?.count || details.changed?.count
  return {
    name: 'orders',
    result: differs ? 'drift' : 'match',
    key: ['id'],
    keyOrigin: 'primary key',
    sourceRows: 1000,
    targetRows: 1000,
    missing: none,
    extra: none,
    changed: none,
    qualifiers: [],
    schema: [],
    ...details,
  }
}

export function report(tables: TableResult[], details: Partial<Report> = {}): Report {
  return {
    version: 1,
    result: worst(tables.map(({ result }) => result)),
    source: 'postgres://primary/shop',
    target: 'postgres://replica/shop',
    qualifiers: [],
    seconds: 1.25,
    command: 'rowgate --source "$SOURCE" --target "$TARGET" --table orders',
    tables,
    ...details,
  }
}

export const render = (...sample: Parameters<typeof report>) => renderMarkdown(report(...sample), SUMMARY_LIMIT)
export const firstLine = (markdown: string) => markdown.split('\n')[0]
