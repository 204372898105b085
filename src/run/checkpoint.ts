import { hash } from 'node:crypto'
import { existsSync, readFileSync, rmSync } from 'node:fs'
import type { Plan } from '../compare/plan/plan.js'
import type { FinishedSpan, Journal } from '../compare/scan/walk.js'
import type { OptionName } from '../config/options.js'
import { SIDES } from '../model/sides.js'
import { OutputFile } from './output-file.js'

const FORMAT = 'rowgate checkpoint'
const VERSION = 1
const LIFETIME_MS = 24 * 3600 * 1000
const SAVE_EVERY_MS = 2000
const MOST_DIFFERENCES = 200_000

/** Besides the plan's columns and filters, these decide what a finished span has found. */
const BINDING_OPTIONS: OptionName[] = ['check', 'segment-size', 'slice', 'recheck', 'group-by']

interface Content {
  startedAt: number
  /** By a hash of all that the work depends on, so that a table is resumed only as the very same comparison. */
  tables: Record<string, { layout: Journal['layout']; finished: [number, FinishedSpan][] }>
}

const toJson = (value: unknown): string =>
  JSON.stringify(value, (_, item) => (typeof item === 'bigint' ? { integer: String(item) } : item))
const fromJson = (text: string): Content => JSON.parse(text, (_, item) => (item?.integer ? BigInt(item.integer) : item))

function bindingOf({ tables, key, columns, reads, options }: Plan): string {
  const places = SIDES.map((side) =>
    tables[side].map(({ store, table }) => [store.label, store.version, table.schema, table.name, table.columns]),
  )
  const settings = BINDING_OPTIONS.map((name) => options[name])
  return hash(
    'sha256',
    toJson([places, key.map(({ name }) => name), columns, SIDES.map((side) => reads[side].filters), settings]),
  )
}

/** The file's content, or why it is not trusted. */
function load(path: string): Content | string {
  const [head = '', body = ''] = readFileSync(path, 'utf8').split('\n')
  if (head !== headOf(body)) return 'is damaged, or is of another kind or version'
  const content = fromJson(body)
  const age = Date.now() - content.startedAt
  return age >= 0 && age < LIFETIME_MS ? content : 'is more than a day old'
}

const headOf = (body: string): string =>
  JSON.stringify({ format: FORMAT, version: VERSION, checksum: hash('sha256', body) })

/** The finished spans of a run, saved as it goes. */
export class Checkpoint {
  private readonly startedAt = Date.now()
  private readonly earlier?: Content
  private readonly journals = new Map<string, Journal>()
  private readonly timer: NodeJS.Timeout
  private distrust?: string
  private isResumed = false

  constructor(private readonly path: string) {
    new OutputFile(path).discard()
    const loaded = existsSync(path) ? load(path) : undefined
    if (typeof loaded === 'string') this.distrust = loaded
    else this.earlier = loaded
    this.timer = setInterval(() => this.trySaving(), SAVE_EVERY_MS).unref()
  }

  /** Says why a file that was there went unused. */
  get qualifiers(): string[] {
    const reason = this.distrust ?? (this.earlier && !this.isResumed && 'is for other endpoints, options or columns')
    return reason ? [`started afresh, since the checkpoint ${reason}`] : []
  }

  journalOf(plan: Plan): Journal {
    const binding = bindingOf(plan)
    const found = this.earlier?.tables[binding]
    const order = found?.layout?.keyOrder
    // Under another collation, the finished spans would stand for other rows.
    const saved = !order || SIDES.every((side) => plan.shapes[side].keyOrder === order) ? found : undefined
    const journal = { layout: saved?.layout, finished: new Map(saved?.finished) }
    this.isResumed ||= saved !== undefined
    this.journals.set(binding, journal)
    return journal
  }

  close(isComplete: boolean): void {
    clearInterval(this.timer)
    if (isComplete) rmSync(this.path, { force: true })
    else this.save()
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
    if (this.journals.size === 0) return
    let room = MOST_DIFFERENCES
    const fits = ([, { differences }]: [number, FinishedSpan]): boolean => {
      room -= differences.length
      return differences.length === 0 || room >= 0
    }
    const tables = [...this.journals].map(([binding, { layout, finished }]) => [
      binding,
      { layout, finished: [...finished].filter(fits) },
    ])
    const startedAt = this.isResumed ? (this.earlier as Content).startedAt : this.startedAt
    const body = toJson({ startedAt, tables: Object.fromEntries(tables) })
    new OutputFile(this.path).write(`${headOf(body)}\n${body}\n`).keep()
  }
}
