import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { Transform } from 'node:stream'
import { pipeline } from 'node:stream/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { HOST, type Server } from './server.js'

/** `cut` closes the connection cleanly, `reset` aborts it, `stall` goes silent for good, `delay` for a while. */
export const FAULT_KINDS = ['cut', 'reset', 'stall', 'delay'] as const

/** As the client sees it. */
type Direction = 'sent' | 'received'

export interface Fault {
  kind: (typeof FAULT_KINDS)[number]
  direction: Direction
  afterBytes: number
  delayMs: number
}

export interface FaultPlan {
  /** The fault of the nth connection depends on nothing but the seed and n. */
  seed: number
  /** The share of connections that get a fault. One that ends before reaching its fault is spared. */
  rate: number
  kinds?: readonly Fault['kind'][]
  /** Once so many have struck, no more do. */
  most?: number
  withinBytes?: number
  maxDelayMs?: number
}

export interface ProxyOptions {
  port?: number
  roundTripMs?: number
  faults?: FaultPlan
  /** Called for each connection; what it returns is shown all that the client sends. */
  tap?: () => (chunk: Buffer) => void
  /** Changes what the server sends, to play another server. */
  rewrite?: (chunk: Buffer) => Buffer
}

export interface RunningProxy extends Server {
  readonly bytes: Record<Direction, number>
  /** The faults that have struck so far. */
  readonly faults: Fault[]
  /** How often a client has spoken after it had heard from the server, over all connections. */
  roundTrips(): number
}

/** Room for enough chunks under way that a long round trip does not also limit the throughput. */
const CHUNKS_IN_FLIGHT = 256

/** Stands between a client and the server at `serverUrl`. Its own URL differs from that only in host and port. */
export async function startProxy(serverUrl: string, options: ProxyOptions = {}): Promise<RunningProxy> {
  const { hostname, port } = new URL(serverUrl)
  const { roundTripMs = 0 } = options
  const bytes = { sent: 0, received: 0 }
  const faults: Fault[] = []
  const sockets = new Set<Socket>()
  let connections = 0
  let roundTrips = 0

  function mayStrike(fault: Fault): boolean {
    if (faults.length >= (options.faults?.most ?? Number.POSITIVE_INFINITY)) return false
    faults.push(fault)
    return true
  }

  function accept(client: Socket): void {
    const server = connect({ host: hostname, port: Number(port), noDelay: true, allowHalfOpen: true })
    for (const socket of [client, server]) sockets.add(socket.on('close', () => sockets.delete(socket)))
    const fault = options.faults && drawFault(options.faults, connections++)
    const tap = options.tap?.()
    let lastDirection: Direction | undefined
    // TCP's handshake takes a round trip too.
    const connectedAt = performance.now() + roundTripMs

    function relay(from: Socket, to: Socket, direction: Direction): Promise<void> {
      const stamp = new Transform({
        readableObjectMode: true,
        readableHighWaterMark: CHUNKS_IN_FLIGHT,
        transform(chunk: Buffer, _encoding, done) {
          bytes[direction] += chunk.length
          if (direction === 'sent') tap?.(chunk)
          if (direction === 'sent' && lastDirection !== 'sent') roundTrips += 1
          lastDirection = direction
          const passed = (direction === 'received' && options.rewrite?.(chunk)) || chunk
          done(null, { chunk: passed, dueAt: Math.max(performance.now(), connectedAt) + roundTripMs / 2 })
        },
      })
      const sabotage = (chunks: AsyncIterable<Buffer>) =>
        fault?.direction === direction ? inflict(fault, chunks, client, mayStrike) : chunks
      return pipeline(from, stamp, deliverWhenDue, sabotage, to)
    }

    Promise.all([relay(client, server, 'sent'), relay(server, client, 'received')]).catch(() => {
      client.destroy()
      server.destroy()
    })
  }

  const listener = createServer({ noDelay: true, allowHalfOpen: true }, accept).listen(options.port ?? 0, HOST)
  await once(listener, 'listening')
  const host = `${HOST}:${(listener.address() as AddressInfo).port}`
  return {
    url: Object.assign(new URL(serverUrl), { host }).href,
    bytes,
    faults,
    roundTrips: () => roundTrips,
    async stop() {
      for (const socket of sockets) socket.destroy()
      await once(listener.close(), 'close')
    },
  }
}

async function* deliverWhenDue(parcels: AsyncIterable<{ chunk: Buffer; dueAt: number }>): AsyncIterable<Buffer> {
  for await (const { chunk, dueAt } of parcels) {
    const wait = dueAt - performance.now()
    if (wait > 0) await sleep(wait)
    yield chunk
  }
}

async function* inflict(
  fault: Fault,
  chunks: AsyncIterable<Buffer>,
  client: Socket,
  mayStrike: (fault: Fault) => boolean,
) {
  let bytesLeft = fault.afterBytes
  let isStalled = false
  for await (const chunk of chunks) {
    if (bytesLeft >= 0 && bytesLeft < chunk.length && mayStrike(fault)) {
      yield chunk.subarray(0, bytesLeft)
      if (fault.kind === 'reset') client.resetAndDestroy()
      if (fault.kind === 'reset' || fault.kind === 'cut') throw new Error('The connection was cut on purpose.')
      isStalled = fault.kind === 'stall'
      if (fault.kind === 'delay') {
        await sleep(fault.delayMs)
        yield chunk.subarray(bytesLeft)
      }
    } else if (!isStalled) {
      yield chunk
    }
    bytesLeft -= chunk.length
  }
}

function drawFault(plan: FaultPlan, connection: number): Fault | undefined {
  const { seed, rate, kinds = FAULT_KINDS, withinBytes = 100_000, maxDelayMs = 1000 } = plan
  const random = (purpose: string) =>
    createHash('sha256').update(`${seed} ${connection} ${purpose}`).digest().readUInt32BE() / 2 ** 32

  if (random('rate') >= rate) return undefined
  return {
    kind: kinds[Math.floor(random('kind') * kinds.length)] as Fault['kind'],
    direction: random('direction') < 0.5 ? 'sent' : 'received',
    // Evenly over orders of magnitude, so that logins, short answers and long results all get their share.
    afterBytes: Math.floor(withinBytes ** random('offset')) - 1,
    delayMs: Math.floor(random('delay') * maxDelayMs),
  }
}
