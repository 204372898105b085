import pRetry from 'p-retry'
import type { Table } from '../../model/table.js'
import type { Connection, Row, Snapshots } from './engine.js'

const STOPPING = { retries: 2, minTimeout: 0 }

export interface Statement {
  sql: string
  onRow(row: Row): void
  /** Shared by all tries of the query: their id, and the slots that they were sent on. */
  tries: { id: string; slots: Slot[] }
}

/** One place in a pool: a connection that does one thing at a time, and can be abandoned in the middle of it. */
export class Slot {
  connection?: Connection
  task?: 'open' | 'take' | 'join' | 'leave' | 'query'
  /** When the task began. */
  since = 0
  /** Still inside the snapshot of a session that has ended. */
  isLingering = false
  private interrupt?: (error: unknown) => void
  private isAbandoned = false
  /** Whether the server has been told to stop what it was abandoned in. */
  private isStopped = false

  constructor(
    private readonly connect: () => Promise<Connection>,
    /** The comment that starts its statements, by which they are found and stopped. */
    readonly tag: string,
  ) {}

  /** Only for an engine that has them. */
  get snapshots(): Snapshots {
    return (this.connection as Required<Connection>).snapshots
  }

  open(): Promise<void> {
    return this.perform('open', async () => {
      const connection = await this.connect()
      if (this.isAbandoned) connection.close()
      else this.connection = connection
    })
  }

  /** An earlier try may still be running. Unless that can be stopped, this one is not sent. */
  query(statement: Statement): Promise<void> {
    return this.perform('query', async () => {
      for (const earlier of statement.tries.slots)
        if (!earlier.isStopped) await earlier.stopThrough(this.connection as Connection)
      await this.send(statement)
    })
  }

  /** Takes a snapshot and runs a query in it, in one round trip. */
  takeAndQuery(tables: Table[], onTaken: (name: string) => void, statement: Statement): Promise<void> {
    return this.perform('take', async () => {
      const taking = this.snapshots.take(tables, this.tag)
      const reading = this.send(statement)
      // Where both fail, the first has the cause.
      reading.catch(() => undefined)
      const name = await taking
      this.task = 'query'
      if (!this.isAbandoned) onTaken(name)
      await reading
    })
  }

  /** After a failure the slot stays busy, since the server may still be at work. */
  async perform<T>(task: Slot['task'], work: () => Promise<T>): Promise<T> {
    this.task = task
    this.since = performance.now()
    this.isLingering = false
    const result = await new Promise<T>((resolve, reject) => {
      this.interrupt = reject
      work().then(resolve, (error) => this.fail(error))
    })
    this.task = undefined
    return result
  }

  /** Fails the task in hand and hangs up. Resolves once the server has been told to stop, or cannot be told. */
  async abandon(reason: unknown): Promise<void> {
    this.isAbandoned = true
    this.fail(reason)
    this.connection?.close()
    // Servers go on with a query, or a wait for a lock, whose client has gone.
    if (this.task !== 'query' && this.task !== 'take') return
    await pRetry(() => this.stopOnServer(), STOPPING).catch(() => undefined)
  }

  private send({ sql, onRow, tries }: Statement): Promise<void> {
    const guarded = (row: Row): void => {
      // Thrown from within a driver's event handler, an error would end the process.
      try {
        if (this.interrupt) onRow(row)
      } catch (error) {
        this.fail(error)
      }
    }
    tries.slots.push(this)
    return (this.connection as Connection).query(`${this.tag} ${sql}`, guarded, tries.id)
  }

  private fail(error: unknown): void {
    this.interrupt?.(error)
    this.interrupt = undefined
  }

  private async stopThrough(other: Connection): Promise<void> {
    await other.stopQueries(this.tag)
    this.isStopped = true
  }

  private async stopOnServer(): Promise<void> {
    const other = await this.connect()
    try {
      await this.stopThrough(other)
    } finally {
      other.close()
    }
  }
}
