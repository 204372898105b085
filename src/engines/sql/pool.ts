import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import type { Table } from '../../model/table.js'
import type { Connection, Row } from './engine.js'

const STOP_WITHIN_MS = 2500

/** Queries that should see one moment of some tables. */
export interface Session {
  tables: Table[]
  /** The connection that took the snapshot keeps it alive, and so serves no other session. */
  snapshot?: { lead: Slot; name: Promise<string> }
  /** Set once joining has failed, which means that DDL is queued behind the lead: it must finish alone. */
  solo?: true
}

interface Slot {
  connection?: Connection
  /** The comment that starts its queries, by which they are found and stopped. */
  tag: string
  isBusy: boolean
  session?: Session
  interrupt?: (error: unknown) => void
}

/** At most `size` connections, opened on demand. A connection whose query fails is not used again. */
export class Pool {
  private readonly tag = `/* rowgate ${randomUUID()}`
  private readonly slots = new Set<Slot>()
  private readonly stopping: Promise<unknown>[] = []
  private waiting: { session?: Session; resolve: (slot: Slot) => void; reject: (error: Error) => void }[] = []
  private opened = 0
  private closed?: Error

  constructor(
    private readonly connect: () => Promise<Connection>,
    private readonly size: number,
  ) {}

  async query(sql: string, onRow: (row: Row) => void, session?: Session): Promise<void> {
    const slot = await new Promise<Slot>((resolve, reject) => {
      this.waiting.push({ session, resolve, reject })
      this.dispatch()
    })
    const isDone = await this.use(slot, async (connection) => {
      if (!(await this.enter(slot, connection, session))) return false
      await connection.query(`${slot.tag} ${sql}`, (row) => {
        // Thrown from within a driver's event handler, an error would end the process.
        try {
          if (slot.interrupt) onRow(row)
        } catch (error) {
          slot.interrupt?.(error)
        }
      })
      return true
    })
    if (!isDone) await this.query(sql, onRow, session)
  }

  /** Lets go of the session's snapshot and locks. None of its queries may be running. */
  async end(session: Session): Promise<void> {
    const held = [...this.slots].filter((slot) => slot.session === session && !slot.isBusy)
    await Promise.allSettled(held.map((slot) => this.use(slot, (connection) => this.enter(slot, connection))))
  }

  async close(): Promise<void> {
    this.closed ??= new Error('The run was stopped.')
    for (const slot of this.slots) {
      if (slot.isBusy) slot.interrupt?.(this.closed)
      else slot.connection?.close()
    }
    this.dispatch()
    // Interrupted queries start their cancellation first.
    await sleep(0)
    await Promise.race([Promise.all(this.stopping), sleep(STOP_WITHIN_MS, undefined, { ref: false })])
  }

  private dispatch(): void {
    this.waiting = this.waiting.filter(({ session, resolve, reject }) => {
      const slot = this.closed ? undefined : this.slotFor(session)
      if (this.closed) reject(this.closed)
      if (!slot) return !this.closed
      slot.isBusy = true
      resolve(slot)
      return false
    })
  }

  private slotFor(session?: Session): Slot | undefined {
    const idle = [...this.slots].filter((slot) => !slot.isBusy)
    const ready = idle.find((slot) => slot.session === session)
    if (ready || (session?.solo && session.snapshot)) return ready
    const free = idle.find((slot) => !slot.session)
    if (free || this.slots.size >= this.size) return free ?? idle.find((slot) => slot.session?.snapshot?.lead !== slot)
    const slot = { tag: `${this.tag} ${++this.opened} */`, isBusy: false }
    this.slots.add(slot)
    return slot
  }

  private async use<T>(slot: Slot, work: (connection: Connection) => Promise<T>): Promise<T> {
    slot.isBusy = true
    try {
      if (this.closed) throw this.closed
      return await new Promise<T>((resolve, reject) => {
        slot.interrupt = (error) => {
          slot.interrupt = undefined
          reject(error)
        }
        this.connectionOf(slot).then(work).then(resolve, reject)
      })
    } catch (error) {
      this.discard(slot)
      throw error
    } finally {
      slot.isBusy = false
      slot.interrupt = undefined
      this.dispatch()
    }
  }

  private async connectionOf(slot: Slot): Promise<Connection> {
    slot.connection ??= await this.connect()
    if (this.slots.has(slot)) return slot.connection
    slot.connection.close()
    throw this.closed
  }

  /** Brings a connection into a session's snapshot, or out of any. False where it could not join. */
  private async enter(slot: Slot, { snapshots }: Connection, session?: Session): Promise<boolean> {
    if (!snapshots || slot.session === session) return true
    slot.session = session
    if (!session) {
      await snapshots.leave()
    } else if (!session.snapshot) {
      session.snapshot = { lead: slot, name: snapshots.take(session.tables) }
      await session.snapshot.name
    } else {
      const name = await session.snapshot.name
      try {
        await snapshots.join(session.tables, name)
      } catch {
        session.solo = true
        slot.session = undefined
        await snapshots.leave()
        return false
      }
    }
    return true
  }

  private discard(slot: Slot): void {
    this.slots.delete(slot)
    // The snapshot goes with its lead. The next query takes a new one.
    if (slot.session?.snapshot?.lead === slot) slot.session.snapshot = undefined
    if (!slot.connection) return
    slot.connection.close()
    // Servers go on with a query whose client has gone.
    this.stopping.push(this.stop(slot.tag).catch(() => undefined))
  }

  private async stop(tag: string): Promise<void> {
    const connection = await this.connect()
    try {
      await connection.stopQueries(tag)
    } finally {
      connection.close()
    }
  }
}
