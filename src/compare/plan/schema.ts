import type { Options } from '../../config/options.js'
import type { SchemaDifference } from '../../model/result.js'
import { eachSide, type SideName, type Sides } from '../../model/sides.js'
import type { Column, Table } from '../../model/table.js'
import type { ColumnMatch } from './columns.js'
import { pairForms } from './forms.js'

const spelled = ({ type }: Column): string => (type.storage ? `${type.name} (${type.storage})` : type.name)

export function oneSidedColumns(columns: ColumnMatch[], options: Options): SchemaDifference[] {
  return columns
    .filter(({ source, target }) => !source || !target)
    .map((column) => ({
      aspect: 'column',
      column: column.name,
      ...eachSide((side) => column[side]?.type.name ?? null),
      ...(!column.source && options['allow-extra-columns'] && { allowed: true }),
    }))
}

/** Two engines spell no type alike, so between them a type differs where its values could not be compared. */
function typesDiffer(source: Column, target: Column, isOneEngine: boolean, zone?: string): boolean {
  if (isOneEngine) return spelled(source) !== spelled(target)
  try {
    pairForms(source.type, target.type, { isOneEngine, zone, hasTolerance: false })
    return false
  } catch {
    return true
  }
}

/** Types, nullability and primary key. */
export function definitionDifferences(
  tables: Sides<Table>,
  columns: ColumnMatch[],
  options: Options,
): SchemaDifference[] {
  const differences: SchemaDifference[] = []
  for (const { name: column, source, target } of columns) {
    if (!source || !target) continue
    if (typesDiffer(source, target, tables.source.engine === tables.target.engine, options['time-zone'])) {
      differences.push({ aspect: 'type', column, source: spelled(source), target: spelled(target) })
    }
    if (source.nullable !== target.nullable) {
      const rules = eachSide((side) => ({ source, target })[side].nullable ? 'NULL' : 'NOT NULL')
      differences.push({ aspect: 'nullability', column, ...rules })
    }
  }
  const keyOf = (side: SideName): string | null => {
    const { primaryKey, sortingKey } = tables[side]
    const names = (primaryKey.length > 0 ? primaryKey : sortingKey).map(
      (name) => columns.find((one) => one[side]?.name === name)?.name,
    )
    return names.filter(Boolean).join(', ') || null
  }
  const keys = eachSide(keyOf)
  return keys.source === keys.target ? differences : [...differences, { aspect: 'primary key', ...keys }]
}
