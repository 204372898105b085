import type { Table } from '../../model/table.js'
import type { Slot } from './slot.js'

const SMALL_LOCK_SHARE = 1 / 100

/** Queries that should see one moment of some tables. */
export class Session {
  /** The slots inside its snapshot, each with a name by which others can join, so that it outlives any one of them. */
  readonly members = new Map<Slot, string>()
  readonly entering = new Set<Slot>()
  /** Set for a while when joining has failed, as it does once DDL is queued behind the lead. */
  isFull = false
  /** How many snapshots it has taken. */
  generation = 0
  /** Set while a snapshot is being taken along with a query. It gives the snapshot's name, unless that fails. */
  taking?: Promise<string | undefined>

  constructor(
    readonly tables: Table[],
    private readonly mostMembers: number,
    /** Gives the name of another session's snapshot, to be shared in place of taking a new one. */
    readonly shared?: () => Promise<string | undefined>,
  ) {}

  /** The oldest member, which serves no other session. */
  get lead(): Slot | undefined {
    return this.members.keys().next().value
  }

  /** Whether it holds so few locks that the next table may take its own before they are released. */
  get isLight(): boolean {
    const lockShare = this.tables.reduce((sum, table) => sum + (table.lockShare ?? 0), 0)
    return this.members.size * lockShare < SMALL_LOCK_SHARE
  }

  /** One slot alone takes the snapshot, and the others wait to join it. */
  get hasRoom(): boolean {
    if (!this.lead) return this.entering.size === 0
    return !this.isFull && this.members.size + this.entering.size < this.mostMembers
  }
}
