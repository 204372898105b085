// Whether a name in the source's definition and one in the target's mean the same, given how the run pairs its tables.
import { groupBy } from '../../model/groups.js'
import type { Sides } from '../../model/sides.js'
import type { TableName } from '../../model/table.js'

/** A column and its counterpart. One of the two may be absent. */
export type ColumnNames = Partial<Sides<{ name: string }>>

export interface PairedTable extends Sides<Pick<TableName, 'schema' | 'name'>> {
  /** Every column of both sides, compared or not. */
  columns: ColumnNames[]
}

function isSameColumn({ columns }: PairedTable, source: string, target: string): boolean {
  const counterpart = columns.find((column) => column.source?.name === source)?.target
  if (counterpart?.name === target) return true
  // A word such as `year` may also be a keyword, or a column of another table, and then stays as it is.
  return source === target && !(counterpart && columns.some((column) => column.target?.name === target))
}

/** The tables of a whole run. Make it once, and use it for each of them. */
export class Pairing {
  readonly #bySourceName: Map<string, PairedTable[]>
  readonly #schemas: Set<string>

  constructor(tables: PairedTable[]) {
    this.#bySourceName = groupBy(tables, ({ source }) => source.name)
    this.#schemas = new Set(tables.map(({ source, target }) => JSON.stringify([source.schema, target.schema])))
  }

  /** For two paths in definitions of `owner`. A table that the target calls by the source's name is the same too. */
  isSameReference(owner: PairedTable, source: string[], target: string[]): boolean {
    if (source.length !== target.length) return false
    if (source.length === 1) return this.#isSameWord(owner, source.join(), target.join())
    if (this.#leadsBack(source, target)) return false
    return this.#isSameInSchema(source, target) || this.#isSameQualifiedColumn(owner, source, target)
  }

  /** A copy in another schema or database that still reads the original's table, and not its own copy of that. */
  #leadsBack([schema, name = '']: string[], [theirSchema, theirName]: string[]): boolean {
    const pairs = this.#bySourceName.get(name)?.filter(({ source }) => source.schema === schema) ?? []
    return (
      schema === theirSchema &&
      name === theirName &&
      pairs.length > 0 &&
      pairs.every(({ target }) => target.schema !== schema)
    )
  }

  /** A column, or else a table without its schema. */
  #isSameWord(owner: PairedTable, source: string, target: string): boolean {
    if (isSameColumn(owner, source, target)) return true
    return !owner.columns.some((column) => column.source?.name === source) && !!this.#tableCalled(source, target)
  }

  /** `schema.object` or `schema.table.column`. */
  #isSameInSchema([schema, name = '', ...rest]: string[], [theirSchema, theirName, ...theirRest]: string[]): boolean {
    const [column, theirColumn] = [rest.join('.'), theirRest.join('.')]
    const table = this.#bySourceName
      .get(name)
      ?.find(
        ({ source, target }) => source.schema === schema && target.schema === theirSchema && target.name === theirName,
      )
    if (table) return isSameColumn(table, column, theirColumn)
    // With two parts and equal first ones, it may as well be a column behind an alias, and is judged as that.
    const isSameSchema =
      (schema === theirSchema && rest.length > 0) || this.#schemas.has(JSON.stringify([schema, theirSchema]))
    return isSameSchema && name === theirName && column === theirColumn
  }

  /** `table.column`, or a column behind an alias such as a trigger's `new`. */
  #isSameQualifiedColumn(owner: PairedTable, source: string[], target: string[]): boolean {
    const [[alias = '', column = ''], [theirAlias = '', theirColumn = '']] = [source, target]
    const table = this.#tableCalled(alias, theirAlias) ?? (alias === theirAlias ? owner : undefined)
    return source.length === 2 && !!table && isSameColumn(table, column, theirColumn)
  }

  /** A server calls a table `orders_1` where a query reads it a second time. */
  #tableCalled(source: string, target: string): PairedTable | undefined {
    const find = (name: string, suffix: string): PairedTable | undefined =>
      this.#bySourceName.get(name)?.find((table) => table.target.name + suffix === target)
    const [, name = source, suffix = ''] = /^(.+)(_\d+)$/s.exec(source) ?? []
    return find(source, '') ?? find(name, suffix)
  }
}
