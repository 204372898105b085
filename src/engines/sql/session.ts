import type { Table } from '../../model/table.js'
import type { Slot } from './slot.js'

/** Queries that should see one moment of some tables. */
export class Session {
  /** The slots inside its snapshot, each with a name by which others can join, so that it outlives any one of them. */
  readonly members = new Map<Slot, string>()
  readonly entering = new Set<Slot>()
  /** Set for a while when joining has failed, as it does once DDL is queued behind the lead. */
  isFull = false
  /** How many snapshots it has taken. */
  generation = 0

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

  /** One slot alone takes the snapshot, and the others wait to join it. */
  get hasRoom(): boolean {
    if (!this.lead) return this.entering.size === 0
    return !this.isFull && this.members.size + this.entering.size < this.mostMembers
  }
}
