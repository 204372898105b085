import { once } from 'node:events'
import { createServer, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { text } from 'node:stream/consumers'
import { HOST, type Server } from './server.js'

export interface Exchange {
  sql: string
  parameters: URLSearchParams
  response: ServerResponse
  /** Passes the query on, or another in its place, and gives the server's answer to the client. */
  forward(sql?: string): Promise<void>
}

/** Stands before a ClickHouse server, to play the habits of another. Like a load balancer, it hides a client's going. */
export async function startHttpProxy(serverUrl: string, play: (exchange: Exchange) => unknown): Promise<Server> {
  const listener = createServer(async (request, response) => {
    const url = new URL(request.url ?? '', new URL(serverUrl).origin)
    const sql = await text(request)
    async function forward(body = sql): Promise<void> {
      const headers = { authorization: request.headers.authorization ?? '' }
      const answer = await fetch(url, { method: 'POST', body, headers })
      response.writeHead(answer.status).end(await answer.text())
    }
    try {
      await play({ sql, parameters: url.searchParams, response, forward })
    } catch {
      response.destroy()
    }
  }).listen(0, HOST)
  await once(listener, 'listening')
  return {
    url: Object.assign(new URL(serverUrl), { port: (listener.address() as AddressInfo).port }).href,
    async stop() {
      listener.close().closeAllConnections()
      await once(listener, 'close')
    },
  }
}
