import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { PassingError } from '../../model/errors.js'
import type { Connection, Row } from './engine.js'
import type { Session } from './session.js'
import { Slot, type Statement } from './slot.js'

const STOP_WITHIN_MS = 2500
const TICK_MS = 1000
/** If no query has run for this long and no connection can be opened, the tables are waiting for each other. */
const STANDSTILL_MS = 30_000

interface Request extends Statement {
  session?: Session
  resolve(): void
  reject(error: unknown): void
}

/**
 * At most `size` connections, opened on demand. A query goes to whichever is ready for it first, and never waits for
 * a particular one: a server may refuse another connection, and a pooler may keep it waiting until the rest are done.
 * A connection that fails is not used again.
 *
 *            open            take or join             query
 *   (none) -------> spare ---------------> member <-----------> busy
 *                     ^                       |
 *                     +-------- leave --------+
 *
 * A member is inside one session's snapshot. The session's oldest member is its lead, and stays until the session
 * ends. The others are helpers, which leave when they are idle or needed elsewhere. On an engine without snapshots,
 * and for the catalog, a spare slot runs the query itself.
 *
 * When a session ends, its members linger in its snapshot for one turn of the event loop. If the next table's first
 * query comes by then, leaving, taking and that query share one round trip.
 */
export class Pool {
  private readonly tag = `/* rowgate ${randomUUID()}`
  private readonly slots = new Set<Slot>()
  private readonly sessions = new Set<Session>()
  private readonly stopping: Promise<unknown>[] = []
  private readonly ticker = setInterval(() => this.tick(), TICK_MS).unref()
  private readonly waiting = new Set<Request>()
  /** By their SQL, the queries that failed in passing, and so may be asked for again. */
  private readonly failed = new Map<string, Statement['tries']>()
  /** Below `size` after the server has refused a connection. */
  private limit: number
  private opened = 0
  private lastActive = performance.now()
  private closed?: Error

  constructor(
    private readonly connect: () => Promise<Connection>,
    private readonly size: number,
  ) {
    this.limit = size
  }

  query(sql: string, onRow: (row: Row) => void, session?: Session): Promise<void> {
    if (this.closed) return Promise.reject(this.closed)
    if (session) this.sessions.add(session)
    const tries = this.failed.get(sql) ?? { id: randomUUID(), slots: [] }
    this.failed.delete(sql)
    return new Promise<void>((resolve, reject) => {
      this.waiting.add({ sql, onRow, tries, session, resolve, reject })
      this.dispatch()
    }).catch((error) => {
      if (error instanceof PassingError) this.failed.set(sql, tries)
      throw error
    })
  }

  /** Lets go of the session's snapshot and locks. None of its queries may be running. */
  async end(session: Session): Promise<void> {
    this.sessions.delete(session)
    const members = [...session.members.keys()]
    if (session.isLight && !this.isKeptWaiting()) {
      for (const slot of members) this.linger(slot, session)
      this.dispatch()
    } else {
      await Promise.all(members.map((slot) => this.leave(slot, session)))
    }
  }

  async close(): Promise<void> {
    this.closed ??= new Error('The run was stopped.')
    clearInterval(this.ticker)
    this.reject(this.closed)
    for (const slot of this.slots) this.discard(slot, this.closed)
    await Promise.race([Promise.all(this.stopping), sleep(STOP_WITHIN_MS, undefined, { ref: false })])
  }

  private dispatch(): void {
    this.startQueries()
    this.prepareSlots()
  }

  private startQueries(): void {
    for (const request of this.waiting) {
      const slot = this.idle().find(
        (one) => !one.connection?.snapshots || (!one.isLingering && this.sessionOf(one) === request.session),
      )
      if (!slot) continue
      this.waiting.delete(request)
      void this.attend(slot, slot.query(request).then(request.resolve), request.reject)
    }
  }

  /** For each waiting query, opens a slot or moves one into its session, unless one is on its way already. */
  private prepareSlots(): void {
    const coming = new Set([...this.slots].filter(({ task }) => task && task !== 'query'))
    const claim = (suits: (slot: Slot) => boolean): boolean => coming.delete([...coming].find(suits) as Slot)
    for (const request of this.waiting) {
      const { session } = request
      if (session && claim((slot) => session.entering.has(slot))) continue
      const spare = this.spare(session)
      if (spare) {
        if (!session?.hasRoom) continue
        const isFirst = !session.lead && !session.shared && request.tries.slots.length === 0
        if (isFirst && spare.snapshots.mayQueueBehindTake(session.tables)) this.enterWith(request, spare, session)
        else this.enter(spare, session)
      } else if (!claim(({ task }) => task === 'open' || task === 'leave') && this.slots.size < this.limit) {
        this.open()
      }
    }
  }

  private idle(): Slot[] {
    return [...this.slots].filter(({ task }) => !task)
  }

  private sessionOf(slot: Slot): Session | undefined {
    return [...this.sessions].find(({ members }) => members.has(slot))
  }

  private isHelper(slot: Slot): boolean {
    return (this.sessionOf(slot)?.lead ?? slot) !== slot
  }

  /** Another session's helper is taken only where no more connections can be had. */
  private spare(session?: Session): Slot | undefined {
    const mayBorrow = session && this.slots.size >= this.limit
    const idle = this.idle()
    return (
      idle.find(({ isLingering }) => isLingering) ??
      idle.find((slot) => !this.sessionOf(slot)) ??
      idle.find((slot) => mayBorrow && this.isHelper(slot))
    )
  }

  private open(): void {
    const slot = new Slot(this.connect, `${this.tag} ${++this.opened} */`)
    this.slots.add(slot)
    void this.attend(slot, slot.open(), (error) => {
      this.limit = Math.max(1, this.slots.size)
      const connected = [...this.slots].filter(({ connection }) => connection)
      const isStill = connected.every(({ task }) => !task) && performance.now() - this.lastActive > STANDSTILL_MS
      if (connected.length === 0 || isStill) this.reject(error)
    })
  }

  private enter(slot: Slot, session: Session): void {
    const { snapshots, isLingering } = slot
    const [[lead, name] = []] = session.members
    this.sessionOf(slot)?.members.delete(slot)
    session.entering.add(slot)
    const entered = slot.perform(name ? 'join' : 'take', async () => {
      if (!name) session.generation += 1
      const sharing = name ? undefined : session.shared?.()
      // The other side may be waiting for a migration, which in turn waits for the last table's locks.
      const [shared] = await Promise.all([sharing, sharing && isLingering && snapshots.leave()])
      const own = name
        ? await snapshots.join(session.tables, name)
        : await snapshots.take(session.tables, slot.tag, shared)
      session.entering.delete(slot)
      // Meanwhile the session may have ended, or lost its snapshot and taken another.
      const isCurrent = this.sessions.has(session) && this.slots.has(slot) && (!lead || session.members.has(lead))
      if (isCurrent) session.members.set(slot, own)
      else await snapshots.leave()
    })
    void this.attend(slot, entered, (error) => {
      session.entering.delete(slot)
      if (lead) session.isFull = true
      else this.reject(error, session)
    })
  }

  /** Makes the slot the session's lead, and sends the query without waiting for that. */
  private enterWith(request: Request, slot: Slot, session: Session): void {
    this.waiting.delete(request)
    this.sessionOf(slot)?.members.delete(slot)
    session.entering.add(slot)
    session.generation += 1
    session.taking = new Promise((settle) => {
      const finish = (name?: string): void => {
        session.taking = undefined
        settle(name)
      }
      const onTaken = (name: string): void => {
        session.entering.delete(slot)
        session.members.set(slot, name)
        finish(name)
        this.dispatch()
      }
      void this.attend(slot, slot.takeAndQuery(session.tables, onTaken, request).then(request.resolve), (error) => {
        request.reject(error)
        if (!session.entering.delete(slot)) return
        this.reject(error, session)
        finish()
      })
    })
  }

  private linger(slot: Slot, session: Session): void {
    session.members.delete(slot)
    slot.isLingering = true
    setImmediate(() => slot.isLingering && this.leave(slot))
  }

  /** A pooler that is short of connections gets one back only when a slot leaves. */
  private isKeptWaiting(): boolean {
    const entering = [...this.slots].filter(({ task }) => task === 'take' || task === 'join')
    return entering.some(({ since }) => performance.now() - since > TICK_MS)
  }

  private async leave(slot: Slot, session?: Session): Promise<void> {
    session?.members.delete(slot)
    if (this.slots.has(slot)) await this.attend(slot, slot.perform('leave', slot.snapshots.leave))
  }

  private async attend(slot: Slot, task: Promise<void>, onFailure?: (error: unknown) => void): Promise<void> {
    try {
      await task
      this.lastActive = performance.now()
    } catch (error) {
      this.discard(slot, error)
      onFailure?.(error)
    }
    this.dispatch()
  }

  /** Allows another try at a refused connection or join, and frees idle helpers, which a pooler may need elsewhere. */
  private tick(): void {
    this.limit = Math.min(this.size, this.limit + 1)
    for (const session of this.sessions) session.isFull = false
    for (const slot of this.idle()) if (this.isHelper(slot)) void this.leave(slot, this.sessionOf(slot))
    this.dispatch()
  }

  private reject(error: unknown, only?: Session): void {
    for (const request of this.waiting) {
      if (only && request.session !== only) continue
      this.waiting.delete(request)
      request.reject(error)
    }
  }

  private discard(slot: Slot, reason: unknown): void {
    if (!this.slots.delete(slot)) return
    this.sessionOf(slot)?.members.delete(slot)
    this.stopping.push(slot.abandon(reason))
  }
}
