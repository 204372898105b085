import type { Engine } from '../../scripts/servers/connection.js'

export interface Side {
  engine: Engine
  url: string
}

export interface Task {
  method: 'scan' | 'dbDiff' | 'bisection'
  source: Side
  target: Side
  tables: string[]
  columns: string[]
}
