import type { Row } from '../sql/engine.js'
import { refuseOlder } from '../sql/versions.js'
import { dialect } from './dialect.js'

/** Any other value could hide rows, bring replaced ones back, or change how values are spelled. */
const REQUIRED: Record<string, string> = {
  read_overflow_mode: 'throw',
  read_overflow_mode_leaf: 'throw',
  group_by_overflow_mode: 'throw',
  sort_overflow_mode: 'throw',
  result_overflow_mode: 'throw',
  timeout_overflow_mode: 'throw',
  timeout_overflow_mode_leaf: 'throw',
  set_overflow_mode: 'throw',
  join_overflow_mode: 'throw',
  transfer_overflow_mode: 'throw',
  distinct_overflow_mode: 'throw',
  extremes: '0',
  additional_table_filters: '{}',
  additional_result_filter: '',
  skip_unavailable_shards: '0',
  use_query_cache: '0',
  apply_deleted_mask: '1',
  apply_patch_parts: '1',
  optimize_move_to_prewhere_if_final: '0',
  do_not_merge_across_partitions_select_final: '0',
  enable_positional_arguments: '1',
  aggregate_functions_null_for_empty: '0',
  output_format_decimal_trailing_zeros: '0',
  // A definition, which reports show, may hold the password of another server.
  format_display_secrets_in_show_and_select: '0',
  date_time_output_format: 'simple',
}

/** Each of these has JSON print some numbers as strings. */
export const QUOTING = ['64bit_integers', '64bit_floats', 'decimals'].map((kind) => `output_format_json_quote_${kind}`)

/** Sent where the account may. The catalog refuses what would be read wrongly without them. */
const WANTED: Record<string, string> = {
  final: '1',
  use_skip_indexes_if_final: '0',
  apply_row_policy_after_final: '1',
  ...Object.fromEntries(QUOTING.map((name) => [name, '0'])),
  output_format_json_quote_denormals: '1',
  // Keeps load balancers from dropping a query that is silent for minutes.
  send_progress_in_http_headers: '1',
  http_headers_progress_interval_ms: '30000',
  cancel_http_readonly_queries_on_client_close: '1',
}

/**
 * Sent with every query, because system.settings shows these as 0 whatever they are. An account that may change no
 * setting can still send the value that it has, and so fails exactly where its results would be cut.
 */
export const UNCUT: Record<string, string> = { limit: '0', offset: '0' }

/**
 * Each query may reach another replica, which without this can lack the latest rows. It is for the Shared engines of
 * ClickHouse Cloud alone: with it, a ReplicatedMergeTree can fail, or leave out rows.
 */
const REQUIRED_OF_SHARED: Record<string, string> = { select_sequential_consistency: '1' }

const READ = [
  ...Object.keys({ ...REQUIRED, ...REQUIRED_OF_SHARED, ...WANTED }),
  'readonly',
  'cloud_mode',
  'cloud_mode_engine',
]

export const refuseOldVersion = (version: string): void => refuseOlder('ClickHouse', version, '24.8')

// One row, so that a profile's `max_result_rows` cannot cut it.
export const SETTINGS_QUERY = `
  select toJSONString(groupArray([name, value, toString(readonly)])), version() from system.settings
  where name in (${READ.map(dialect.text)})`

export function settingsToSend([row]: Row[]): Record<string, string> {
  refuseOldVersion(row?.[1] ?? '')
  const current: [name: string, value: string, isLocked: string][] = JSON.parse(row?.[0] ?? '[]')
  const currentValue = (setting: string): string | undefined => current.find(([name]) => name === setting)?.[1]
  const readonly = currentValue('readonly')
  if (readonly === undefined) {
    throw new Error("the account's profile hides rows from results. Use one with no filter or overflow mode.")
  }
  // From 2 on, the engine of every MergeTree table is a Shared one.
  const isShared = currentValue('cloud_mode') === '1' && Number(currentValue('cloud_mode_engine')) >= 2
  const required = { ...REQUIRED, ...(isShared && REQUIRED_OF_SHARED) }
  const settings = { ...UNCUT }
  for (const [name, value, isLocked] of current) {
    const wanted = name === 'readonly' && value === '0' ? '2' : (required[name] ?? WANTED[name] ?? value)
    if (value === wanted) continue
    if (readonly !== '1' && isLocked === '0') settings[name] = wanted
    else if (name in required) {
      throw new Error(
        `the account is locked to ${name}=${value}, which could give a wrong result. Set it to '${wanted}', or use readonly=2.`,
      )
    }
  }
  return settings
}
