// Counts the queries in what a client sends over one unencrypted connection.
import type { Engine } from '../scripts/servers/connection.js'

/** Reads the message at the start of `bytes`, or returns nothing if too little of it has arrived to tell. */
type Framing = (bytes: Buffer) => { length: number; isQuery: boolean } | undefined

const COM_QUERY = 0x03
const COM_STMT_EXECUTE = 0x17

const FRAMINGS: Record<Engine, Framing> = {
  postgres(bytes) {
    if (bytes.length < 5) return undefined
    // Start-up messages have no type, and so begin with the high byte of their length.
    if (bytes[0] === 0) return { length: bytes.readUInt32BE(0), isQuery: false }
    return { length: 1 + bytes.readUInt32BE(1), isQuery: /[QE]/.test(bytes.toString('latin1', 0, 1)) }
  },
  mysql(bytes) {
    if (bytes.length < 5) return undefined
    const startsCommand = bytes[3] === 0
    const isQuery = startsCommand && (bytes[4] === COM_QUERY || bytes[4] === COM_STMT_EXECUTE)
    return { length: 4 + bytes.readUIntLE(0, 3), isQuery }
  },
  // Line by line; a request line can follow the previous request's body with no break between them.
  clickhouse(bytes) {
    const length = bytes.indexOf('\n') + 1
    if (length === 0) return undefined
    return { length, isQuery: /POST \S+ HTTP\/1\.1\r\n$/.test(bytes.toString('latin1', 0, length)) }
  },
}

export function queryTap(engine: Engine, onQuery: () => void): (chunk: Buffer) => void {
  let pending = Buffer.alloc(0)
  return (chunk) => {
    pending = Buffer.concat([pending, chunk])
    for (;;) {
      const message = FRAMINGS[engine](pending)
      if (!message || message.length > pending.length) return
      if (message.isQuery) onQuery()
      pending = pending.subarray(message.length)
    }
  }
}
