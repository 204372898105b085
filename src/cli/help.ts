import { OPTION_FLAGS, OUTPUT_FLAGS } from './flags.js'

const INTRODUCTION = `rowgate checks whether database tables hold the same rows, and lists the keys that differ.

Usage: rowgate --source URL --target URL --table NAMES [options]

Exit code: 0 for a match, accepted drift or a saved fingerprint, 1 for drift,
2 for an error.

Examples:
  Compare one table, and show the cells that differ:
    rowgate --source "$PRODUCTION" --target "$REBUILT" --table orders --show-values

  Compare every table across two engines, without a volatile column:
    rowgate --source postgres://app@db/shop --target clickhouse://reader@warehouse/shop \\
      --table '*' --exclude updated_at

  Give a replica time to catch up, and print the missing keys:
    rowgate --source "$PRIMARY" --target "$REPLICA" --table orders --recheck 30s --json \\
      | jq '.tables[].missing.keys'

Options (lists take commas, or the flag again):`

/** Breaks at spaces, into lines of at most 74 characters behind the indent. */
function wrapped(text: string): string {
  return text.replace(/(\S.{0,73})(?: |$)/g, '      $1\n').trimEnd()
}

export function help(): string {
  const options = [...OPTION_FLAGS].map(([name, { kind, description, default: fallback }]) => {
    const usage = kind.placeholder ? `--${name} ${kind.placeholder}` : `--${name}`
    const meaning = kind.placeholder && fallback ? `${description} Default: ${fallback}.` : description
    return `  ${usage}\n${wrapped(meaning.replaceAll('`', ''))}`
  })
  const outputs = Object.entries(OUTPUT_FLAGS).map(
    ([name, flag]) => `  --${name}${'short' in flag ? `, -${flag.short}` : ''}\n${wrapped(flag.description)}`,
  )
  return [INTRODUCTION, ...options, ...outputs].join('\n')
}
