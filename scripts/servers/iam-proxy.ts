import { once } from 'node:events'
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { TLSSocket } from 'node:tls'
import mysql from 'mysql2'
import type { Certificates } from './certificates.js'
import { HOST, type Server } from './server.js'

const HEADER_BYTES = 4
const CLIENT_SSL = 0x800
const AUTH_SWITCH = Buffer.from('\xfemysql_clear_password\0', 'latin1')
const OK = Buffer.from([0, 0, 0, 2, 0, 0, 0])

export function mysqlPacket(sequence: number, payload: Buffer): Buffer {
  const header = Buffer.alloc(HEADER_BYTES, sequence)
  header.writeUIntLE(payload.length, 0, 3)
  return Buffer.concat([header, payload])
}

async function take(socket: Socket, bytes: number): Promise<Buffer> {
  for (;;) {
    const chunk = socket.read(bytes)
    if (chunk) return chunk
    await once(socket, 'readable')
  }
}

async function readPacket(socket: Socket): Promise<{ next: number; payload: Buffer }> {
  const header = await take(socket, HEADER_BYTES)
  return { next: header.readUInt8(3) + 1, payload: await take(socket, header.readUIntLE(0, 3)) }
}

/** Logs clients in to a MySQL server as RDS does an IAM account: it asks for the token in clear text, TLS or not. */
export async function startIamProxy(serverUrl: string, tls: Certificates): Promise<Server & { tokens: string[] }> {
  const { hostname, port, username, password, pathname } = new URL(serverUrl)
  const tokens: string[] = []
  const sockets: Socket[] = []

  async function accept(plain: Socket): Promise<void> {
    const server = connect(Number(port), hostname)
    for (const socket of [plain, server]) sockets.push(socket.on('error', () => undefined))
    const login = {
      stream: server,
      user: username,
      password,
      database: pathname.slice(1),
      allowPublicKeyRetrieval: true,
    }
    const loggedIn = once(
      mysql.createConnection(login).on('error', () => undefined),
      'connect',
    )
    const [greeting] = (await once(server, 'data')) as [Buffer]
    await loggedIn
    const offered = Buffer.from(greeting)
    // After the version come a connection id, 8 bytes of salt and a filler.
    const flagsAt = offered.indexOf(0, HEADER_BYTES + 1) + 14
    offered.writeUInt16LE(offered.readUInt16LE(flagsAt) | CLIENT_SSL, flagsAt)
    plain.write(offered)

    const first = await readPacket(plain)
    const isTls = first.payload.readUInt16LE() & CLIENT_SSL
    const client = isTls ? new TLSSocket(plain, { isServer: true, cert: tls.cert, key: tls.key }) : plain
    client.on('error', () => undefined)
    client.write(mysqlPacket((isTls ? await readPacket(client) : first).next, AUTH_SWITCH))
    const { next, payload } = await readPacket(client)
    tokens.push(payload.subarray(0, -1).toString())
    client.write(mysqlPacket(next, OK))
    client.pipe(server.removeAllListeners('data')).pipe(client)
  }

  const listener = createServer((socket) => accept(socket).catch(() => socket.destroy())).listen(0, HOST)
  await once(listener, 'listening')
  return {
    url: `mysql://iam@${HOST}:${(listener.address() as AddressInfo).port}${pathname}`,
    tokens,
    async stop() {
      for (const socket of sockets) socket.destroy()
      await once(listener.close(), 'close')
    },
  }
}
