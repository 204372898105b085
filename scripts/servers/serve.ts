import { ENGINES } from './connection.js'
import { startServers, urlVariable } from './index.js'

// The servers' processes keep this one alive, and are stopped when it exits.
const { urls } = await startServers()
for (const engine of ENGINES) console.log(`export ${urlVariable(engine)}=${urls[engine]}`)
console.error('Paste these lines where you run the tests or the benchmark. Ctrl-C stops the servers.')
