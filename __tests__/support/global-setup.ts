import type { TestProject } from 'vitest/node'
import { type Servers, startServers } from '../../scripts/servers/index.js'
import {
  mysqlPrograms,
  opensslProgram,
  pgBouncerProgram,
  postgresPrograms,
  zoneFolder,
} from '../../scripts/servers/programs.js'

declare module 'vitest' {
  interface ProvidedContext {
    servers: Pick<Servers, 'urls' | 'versions'>
  }
}

/** Starts the servers once for the whole run. One that does not answer fails the run: nothing is ever skipped. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  // Some tests start servers of their own, and a slow download must not count against their time limit.
  await Promise.all([postgresPrograms(), mysqlPrograms(), pgBouncerProgram(), opensslProgram(), zoneFolder()])
  const { urls, versions, stop } = await startServers()
  project.provide('servers', { urls, versions })
  console.log('Testing against', versions)
  return stop
}
