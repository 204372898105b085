import { hash } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import type { Plan } from '../compare/plan/plan.js'
import type { FinishedRange, Journal } from '../compare/scan/walk.js'
import type { Stored } from '../compare/select/listing.js'
import type { OptionName } from '../config/options.js'
import type { Report } from '../model/result.js'
import { SIDES } from '../model/sides.js'
import { OutputFile } from './output-file.js'

const FORMAT = 'rowgate checkpoint'
const VERSION = 2
const LIFETIME_MS = 24 * 3600 * 1000
const SAVE_EVERY_MS = 2000
const MOST_ENTRIES = 200_000
const LOOKS_UP = /\b(select|table)\b|\b(dict|join)(Get|Has)|\bin\s+[^\s([]/i

/** Besides the plan's columns and filters, these decide what a finished range has found. */
const BINDING_OPTIONS: OptionName[] = [
  'check',
  'segment-size',
  'slice',
  'recheck',
  'group-by',
  'show-values',
  'allow-missing-rows',
  'allow-null-as-default',
]

interface Content {
  startedAt: number
  /** By a hash of all that the work depends on, so that a table is resumed only as the very same comparison. */
  tables: Record<string, { cut: Journal['cut']; finished: [number, FinishedRange][] }>
}

const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? { integer: String(item) } : item))
const fromJson = (text: string): Content => JSON.parse(text, (_, item) => (item?.integer ? BigInt(item.integer) : item))

const headOf = (body: string, version = VERSION): string =>
  JSON.stringify({ format: FORMAT, version, checksum: hash('sha256', body) })

/** Made of named facts, and not of whole objects, so that a later release arrives at the same. */
function bindingOf({ tables, key, columns, reads, options, stored }: Plan): string {
  const sides = SIDES.map((side) => ({
    places: tables[side].map(({ store, table, incarnation }) => [
      store.label,
      store.version,
      table.schema,
      table.name,
      incarnation,
    ]),
    shapes: tables[side].map(({ table }) =>
      table.columns.map(({ name, type, sorting }) => [name, type.name, type.storage, sorting]),
    ),
    fields: reads[side].fields.map(({ column: { name, expression } }) =>
      expression ? [name, expression.given] : name,
    ),
    filters: reads[side].filters,
  }))
  const tolerances = columns.map(({ tolerance }) => tolerance?.text)
  const settings = [...BINDING_OPTIONS, 'time-zone' as const].map((name) => options[name])
  return hash('sha256', toJson([sides, key.map(({ name }) => name), tolerances, settings, stored]))
}

/** A table that an expression looks values up in could be rebuilt unseen. */
const showsRebuilds = ({ incarnation, table }: Stored): boolean =>
  incarnation !== undefined && !table.columns.some(({ expression }) => LOOKS_UP.test(expression?.given ?? ''))

/** The file's content, or why it is not trusted. */
function load(path: string): Content | string {
  const [head = '', body = ''] = readFileSync(path, 'utf8').split('\n')
  if (head === headOf(body, 1)) return 'is of format 1, which cannot show whether its tables have been rebuilt'
  if (head !== headOf(body)) return 'is damaged, or is of another kind or version'
  const content = fromJson(body)
  const age = Date.now() - content.startedAt
  return age >= 0 && age < LIFETIME_MS ? content : 'is more than a day old'
}

/** The finished ranges of a run, saved as it goes. */
export class Checkpoint {
  private readonly startedAt = Date.now()
  private readonly earlier?: Content
  private readonly journals = new Map<string, Journal>()
  private readonly timer: NodeJS.Timeout
  private readonly distrust?: string
  private isResumed = false
  private hasBegun = false

  constructor(private readonly path: string) {
    new OutputFile(path).discard()
    const loaded = existsSync(path) ? load(path) : undefined
    if (typeof loaded === 'string') this.distrust = loaded
    else this.earlier = loaded
    this.timer = setInterval(() => this.trySaving(), SAVE_EVERY_MS).unref()
  }

  /** Says from when the run was resumed, or why a file that was there went unused. */
  note(report: Report): void {
    if (this.isResumed) report.resumedFrom = new Date((this.earlier as Content).startedAt).toISOString()
    const unused =
      this.earlier && !this.isResumed && 'is for other endpoints, options or columns, or its tables were rebuilt'
    const reason = this.distrust ?? unused
    if (reason) report.qualifiers.push(`started afresh, since the checkpoint ${reason}`)
  }

  /** None for a table that could be rebuilt without our knowing. */
  journalOf(plan: Plan): Journal | undefined {
    this.hasBegun = true
    const binding = bindingOf(plan)
    this.journals.delete(binding)
    if (plan.isUncut || !plan.tables.source.concat(plan.tables.target).every(showsRebuilds)) return undefined
    const saved = this.earlier?.tables[binding]
    const journal = { cut: saved?.cut, finished: new Map(saved?.finished) }
    this.isResumed ||= journal.finished.size > 0
    this.journals.set(binding, journal)
    return journal
  }

  /** After any other error, people mend things and run again, and expect every row to be read. */
  close(wasInterrupted: boolean): void {
    clearInterval(this.timer)
    if (wasInterrupted) this.save()
    else rmSync(this.path, { force: true })
  }

  private trySaving(): void {
    try {
      this.save()
    } catch {
      // A full disk must not end the comparison. Should the run stop, the last save reports it.
    }
  }

  private save(): void {
    // A run that ends before it has planned any table must not wipe out an earlier one's work.
    if (!this.hasBegun) return
    let room = MOST_ENTRIES
    const fits = ([, { differences, digests }]: [number, FinishedRange]): boolean => {
      const entries = differences.length + (digests?.source.length ?? 0)
      room -= entries
      return entries === 0 || room >= 0
    }
    const tables = [...this.journals].map(([binding, { cut, finished }]) => [
      binding,
      { cut, finished: [...finished].filter(fits) },
    ])
    const startedAt = this.isResumed ? (this.earlier as Content).startedAt : this.startedAt
    const body = toJson({ startedAt, tables: Object.fromEntries(tables) })
    new OutputFile(this.path).write(`${headOf(body)}\n${body}\n`).keep()
  }
}
