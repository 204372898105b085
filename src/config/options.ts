import type { ValueKind } from './values.js'
import * as kind from './values.js'

/** `table` options may also be set for single tables in the config file; `action` options have no CLI flag. */
export type Scope = 'run' | 'table' | 'action'

export interface OptionDefinition<T = unknown> {
  kind: ValueKind<T>
  scope: Scope
  /** One or two sentences of Markdown, for action.yml, `--help`, the JSON Schema and the docs. */
  description: string
  /** As a user would type it. */
  default?: string
  /**
   * Set where an unset secret or variable would silently change what is compared. An empty `value` is then an error,
   * and so is an empty `item` of a list.
   */
  refusesEmpty?: readonly ('value' | 'item')[]
}

/** Every option, defined once: each name is an action input, a CLI flag and a key of the config file. */
export const OPTIONS = {
  source: {
    kind: kind.lines,
    refusesEmpty: ['value', 'item'],
    scope: 'run',
    description:
      'The side that is taken as right: a `postgres://`, `mysql://`, `mariadb://`, `clickhouse://` or `http(s)://` (ClickHouse) URL, or the path of a `.csv` or `.tsv` file, which may end in `.gz`, or of a fingerprint `.json` file. Several URLs, one a line, are shards. Required.',
  },
  target: {
    kind: kind.lines,
    refusesEmpty: ['value', 'item'],
    scope: 'run',
    description: 'The side to check, in the same forms as `source`. Required, except with `save-fingerprint`.',
  },
  'source-password': {
    kind: kind.verbatim,
    scope: 'run',
    description: "The source's password, taken literally. It replaces one in the URL.",
  },
  'target-password': {
    kind: kind.verbatim,
    scope: 'run',
    description: "The target's password, taken literally. It replaces one in the URL.",
  },
  'source-ca': {
    kind: kind.text('PEM|PATH'),
    scope: 'run',
    description: "The CA certificate that signed the source's, as PEM text or a path, in place of the system's roots.",
  },
  'target-ca': {
    kind: kind.text('PEM|PATH'),
    scope: 'run',
    description: "The CA certificate that signed the target's, as PEM text or a path, in place of the system's roots.",
  },
  'source-schema': {
    kind: kind.text('NAME'),
    refusesEmpty: ['value'],
    scope: 'run',
    description: "Where the source's unqualified table names are looked up, in place of the connection's own schema.",
  },
  'target-schema': {
    kind: kind.text('NAME'),
    refusesEmpty: ['value'],
    scope: 'run',
    description: "Where the target's unqualified table names are looked up, in place of the connection's own schema.",
  },
  table: {
    kind: kind.names,
    refusesEmpty: ['item'],
    scope: 'run',
    description:
      'Table names, optionally schema-qualified, or globs such as `*`. A glob is matched on both sides, and takes in views, but not partitions. Required, unless the config file has `tables`.',
  },
  'exclude-table': { kind: kind.names, scope: 'run', description: 'Tables to leave out, by name or glob.' },
  'target-table': {
    kind: kind.text('NAME'),
    refusesEmpty: ['value'],
    scope: 'table',
    description:
      "The target's name for a table: a template such as `{table}_v2` or `{schema}_{table}`, or one name, of which several source tables are then the shards.",
  },
  key: {
    kind: kind.names,
    scope: 'table',
    description:
      "The columns that identify a row. Otherwise the primary key, a NOT NULL unique index, a column named `id`, ClickHouse's sorting key or the whole row, in that order.",
  },
  include: {
    kind: kind.names,
    refusesEmpty: ['item'],
    scope: 'table',
    description: 'Compare only these columns, by name or glob, and the key.',
  },
  exclude: {
    kind: kind.names,
    scope: 'table',
    description: 'Columns to leave out, by name or glob. They are never read, printed or chosen as key.',
  },
  'allow-extra-columns': {
    kind: kind.toggle,
    scope: 'table',
    description: 'A column that only the target has is reported, but is not drift.',
    default: 'false',
  },
  'allow-missing-rows': {
    kind: kind.toggle,
    scope: 'table',
    description:
      'The target may be a subset: missing keys are counted, but are not drift. An empty target of a source with rows still is.',
    default: 'false',
  },
  'allow-null-as-default': {
    kind: kind.toggle,
    scope: 'table',
    description:
      "NULL equals the other side's zero value (`''`, `0`, `1970-01-01`, `[]`) where that column cannot hold NULL. In MySQL's dates it equals the zero date instead.",
    default: 'false',
  },
  where: { kind: kind.text('SQL'), scope: 'table', description: 'A SQL row filter for both sides.' },
  'source-where': {
    kind: kind.text('SQL'),
    scope: 'table',
    description: 'A SQL row filter for the source, joined to `where` with AND.',
  },
  'target-where': {
    kind: kind.text('SQL'),
    scope: 'table',
    description: 'A SQL row filter for the target, joined to `where` with AND.',
  },
  'source-expr': {
    kind: kind.expressions,
    scope: 'table',
    description: "`column=SQL`, one a line: the source's column is read as this expression.",
  },
  'target-expr': {
    kind: kind.expressions,
    scope: 'table',
    description: "`column=SQL`, one a line: the target's column is read as this expression.",
  },
  'column-map': {
    kind: kind.renames,
    scope: 'table',
    description: 'Renamed columns, as `source_name=target_name` pairs.',
  },
  tolerance: {
    kind: kind.tolerances,
    scope: 'table',
    description:
      'How far apart values may be and still be equal: `price=0.01`, `score=0.1%`, `seen_at=5ms`. `*=0.0001%` is for every float, and `*=5ms` for every time. Not on keys.',
  },
  'time-zone': {
    kind: kind.zone,
    scope: 'table',
    description: 'The zone of wall-clock columns that pair with instants: `UTC`, `Europe/Paris` or `+02:00`.',
  },
  'group-by': {
    kind: kind.text('COLUMN'),
    scope: 'table',
    description: 'A column by whose values the differences are also tallied. Timestamps are tallied by day.',
  },
  check: {
    kind: kind.oneOf('rows', 'checksums', 'schema', 'all'),
    scope: 'table',
    description:
      '`rows`; `checksums` (digests only, listing segments in place of keys); `schema` (columns, keys, indexes, constraints, defaults, triggers and more); or `all` (rows and schema).',
    default: 'rows',
  },
  accept: {
    kind: kind.names,
    scope: 'table',
    description:
      "`table@id` entries, as the report prints them. That table's drift passes if it is exactly the one that the id names.",
  },
  'segment-size': {
    kind: kind.whole(1, 100_000_000),
    scope: 'table',
    description:
      'Rows in a segment, at most about. A query covers up to 25 segments, and drift is narrowed to a hundredth of one or less before rows are read.',
    default: '10000',
  },
  concurrency: {
    kind: kind.whole(1, 64),
    scope: 'run',
    description: 'Queries in flight on each server of a side.',
    default: '4',
  },
  slice: {
    kind: kind.share,
    scope: 'table',
    description:
      "This job's share of the rows, such as `3/8` in a job matrix or `1/100` as a sample. A row's slice depends on its key alone.",
  },
  recheck: {
    kind: kind.duration,
    scope: 'table',
    description: 'How long to keep re-reading differing keys while a replica catches up, such as `30s`.',
  },
  timeout: {
    kind: kind.duration,
    scope: 'run',
    description:
      'A limit for the whole comparison, such as `10m`. Past it, queries are cancelled and the result is `error`.',
  },
  checkpoint: {
    kind: kind.text('PATH'),
    scope: 'run',
    description:
      'A file that lets a stopped run go on. It is bound to the endpoints, options and schema, expires after a day, and is removed when the run completes.',
  },
  'max-listed': {
    kind: kind.whole(0, 100_000),
    scope: 'table',
    description: 'Keys listed for each kind of difference and each table; 0 lists none. Counts are always exact.',
    default: '100',
  },
  'show-values': {
    kind: kind.toggle,
    scope: 'table',
    description: 'Show the differing cells of listed rows. Whoever can read the report then sees those values.',
    default: 'false',
  },
  report: {
    kind: kind.text('PATH'),
    scope: 'run',
    description: "Where to write the JSON report. The action otherwise writes it to the runner's temp folder.",
  },
  'keys-file': {
    kind: kind.text('PATH'),
    scope: 'run',
    description: 'Where to write every differing key, as JSON Lines.',
  },
  'repair-sql': {
    kind: kind.text('PATH'),
    scope: 'run',
    description: 'Where to write SQL that makes a PostgreSQL or MySQL target equal the source. rowgate never runs it.',
  },
  'save-fingerprint': {
    kind: kind.text('PATH'),
    scope: 'run',
    description: "Where to store the source's digests, as a `.json` file that can later be a side.",
  },
  'merge-reports': {
    kind: kind.names,
    scope: 'run',
    description:
      'Paths or globs of JSON reports, in place of `source`, `target` and `table`. It gives the verdict, summary, outputs and comment of the one run that they add up to.',
  },
  'config-file': {
    kind: kind.text('PATH'),
    refusesEmpty: ['value'],
    scope: 'run',
    description: 'A YAML file that holds any of these options, and options for single tables under `tables`.',
  },
  'warn-only': {
    kind: kind.toggle,
    scope: 'action',
    description: 'Drift does not fail the step; an error still does.',
    default: 'false',
  },
  comment: {
    kind: kind.oneOf('never', 'on-drift', 'always'),
    scope: 'action',
    description:
      'When to comment on the pull request: `never`; `on-drift` (on errors too, and an earlier comment is updated once all matches); or `always`.',
    default: 'never',
  },
  'github-token': {
    kind: kind.text('TOKEN'),
    scope: 'action',
    description: "The token that posts the comment, in place of the workflow's own. It needs `pull-requests: write`.",
  },
  'comment-key': {
    kind: kind.text('TEXT'),
    scope: 'action',
    description:
      'Tells this comment from others on the pull request. Otherwise made from workflow, job, step, sides, tables and filters. Each slice has its own comment either way.',
  },
  'pull-request': {
    kind: kind.whole(1, 2 ** 31 - 1),
    scope: 'action',
    description: "The number of the pull request to comment on, in place of the event's own.",
  },
} as const satisfies Record<string, OptionDefinition>

type Definitions = typeof OPTIONS
export type OptionName = keyof Definitions
type ValueOf<Name extends OptionName> = Definitions[Name]['kind'] extends ValueKind<infer T> ? T : never
type Defaulted = { [Name in OptionName]: Definitions[Name] extends { default: string } ? Name : never }[OptionName]

export type SomeOptions = { [Name in OptionName]?: ValueOf<Name> }
export type Options = SomeOptions & { [Name in Defaulted]: ValueOf<Name> }

/** Options as the user typed them. An empty string is an option left out, unless the option refuses it. */
export type GivenOptions = Partial<Record<OptionName, string>>

export const DEFINITIONS = Object.entries(OPTIONS) as [OptionName, OptionDefinition][]
