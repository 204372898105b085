// How a script finds the rows of many keys: through an index, or else with one scan for all of them.
import { portableHash, sha256 } from '../../model/portable.js'
import type { Field, Read } from '../../model/reader.js'
import type { Batches } from '../../model/repair.js'
import type { Table } from '../../model/table.js'
import type { Cell } from '../../model/values.js'
import { exactlyKeys, isSearchable } from './conditions.js'
import type { Dialect, RepairDialect } from './engine.js'
import { identityOf } from './hashes.js'

const KEYS_IN_A_STATEMENT = 200

/** The rows of one key, and how many there should be. With `identities`, only the rows that have one of those. */
export interface Sought {
  key: Cell[]
  rows: number
  identities?: string[]
}

/** Turns a condition, and the number of rows that should meet it, into statements. */
type Action = (condition: string, rows: number) => string

export interface Finder {
  /** `identified` are the fields that the `identities` were made of. */
  each(purpose: string, action: Action, identified?: Field[]): Batches<Sought>
  /** Must come before `one` is run for these keys. `filters` say which rows are meant. */
  singled(filters: string[]): Batches<Sought>
  one(key: Cell[]): string
}

interface Target {
  dialect: Dialect
  repair: RepairDialect
  table: Table
  read: Read
}

export function finderOf(target: Target): Finder {
  const { table, read } = target
  const searchable = read.key.filter(isSearchable).map(({ column }) => column.name)
  // An index on a part of the key may leave most of the table to be scanned, unless it is unique.
  const indexes = [...table.uniqueKeys, ...(read.key.length === 1 ? table.indexed.map((name) => [name]) : [])]
  const hasIndex = indexes.some((index) => index.every((name) => searchable.includes(name)))
  return hasIndex ? byIndex(target) : byScan(target)
}

function inStatements<T>(items: T[], statement: (some: T[]) => string): string[] {
  return Array.from({ length: Math.ceil(items.length / KEYS_IN_A_STATEMENT) }, (_, index) =>
    statement(items.slice(index * KEYS_IN_A_STATEMENT, (index + 1) * KEYS_IN_A_STATEMENT)),
  )
}

const rowsOf = (sought: Sought[]): number => sought.reduce((sum, { rows }) => sum + rows, 0)

function byIndex({ dialect, read }: Target): Finder {
  return {
    each: (_purpose, action, identified) => ({
      add: (sought) =>
        inStatements(sought, (some) => {
          const keys = exactlyKeys(
            dialect,
            read.key,
            some.map(({ key }) => key),
          )
          if (!identified) return action(keys, rowsOf(some))
          const identities = some.flatMap(({ identities = [] }) => identities).join("', '")
          return action(`${keys}\n  and ${identityOf(dialect, identified)} in ('${identities}')`, rowsOf(some))
        }),
      end: () => [],
    }),
    singled: () => ({ add: () => [], end: () => [] }),
    one: (key) => exactlyKeys(dialect, read.key, [key]),
  }
}

/** The hashes of the keys go into a temporary table, in which one scan looks up the hash of each row's key. */
function byScan({ dialect, repair, table, read }: Target): Finder {
  const target = repair.tableName(table)
  const temporary = (purpose: string): ReturnType<RepairDialect['temporary']> =>
    repair.temporary(table, `rowgate_${purpose}_${sha256(target).slice(0, 12)}`)
  const keyFields = read.key.length > 0 ? read.key : read.fields
  const forms = read.key.map(({ form }) => form)
  const idOf = (key: Cell[]): string => (forms.length > 0 ? portableHash(forms, key).slice(0, 32) : (key[0] as string))

  const each: Finder['each'] = (purpose, action, identified = keyFields) => {
    const { name, create } = temporary(purpose)
    let rows = 0
    let isCreated = false
    return {
      add(sought) {
        if (sought.length === 0) return []
        const first = isCreated ? [] : [create()]
        isCreated = true
        rows += rowsOf(sought)
        const ids = sought.flatMap(({ key, identities }) => identities ?? idOf(key))
        return [...first, ...inStatements(ids, (some) => `insert into ${name} values ('${some.join("'), ('")}');`)]
      },
      end() {
        if (!isCreated) return []
        const { prepare, condition } = repair.lookUp(identityOf(dialect, identified), name)
        return [...prepare, action(condition, rows)]
      },
    }
  }

  // A row that is changed on its own is found by a unique key of the target, whose values the scan notes down.
  // Each column has its own table, since MySQL cannot open a temporary table twice in one statement.
  const isNeverNull = (name: string): boolean => table.columns.some((one) => one.name === name && !one.nullable)
  const handle = table.uniqueKeys
    .find((names) => names.every(isNeverNull))
    ?.map((name, index) => ({ column: dialect.name(name), noted: temporary(`found${index}`) }))

  return {
    each,
    singled: (filters) =>
      each('singled', (condition) => {
        const from = `from ${target} where ${[condition, ...filters].join(' and ')}`
        const id = identityOf(dialect, keyFields)
        return (handle ?? [])
          .map(({ column, noted }) => noted.create(`select ${id} as id, ${column} as found ${from}`))
          .join('\n')
      }),
    one(key) {
      if (!handle) {
        throw new Error(
          'repair-sql cannot go on: rows must be changed one by one, and no index of the target finds them. Give it a primary key.',
        )
      }
      return handle
        .map(({ column, noted }) => `${column} = (select found from ${noted.name} where id = '${idOf(key)}')`)
        .join(' and ')
    },
  }
}
