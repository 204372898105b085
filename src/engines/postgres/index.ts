import type { Engine } from '../sql/engine.js'
import { catalog } from './catalog.js'
import { connect } from './connection.js'
import { dialect, tuned } from './dialect.js'
import { repair } from './repair.js'

export const engine: Engine = { connect, catalog, dialect, tuned, repair }
