import type { Engine } from '../sql/engine.js'
import { withAccessChecks } from './access.js'
import { catalog } from './catalog.js'
import { connect } from './connection.js'
import { dialect } from './dialect.js'

export const engine: Engine = { connect, catalog: withAccessChecks(catalog), dialect }
