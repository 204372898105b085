# Generated from src/config/options.ts by `npm run generate`. Do not edit.
name: rowgate
description: Checks that PostgreSQL, MySQL and ClickHouse tables hold the same rows, and lists the keys that differ.
author: rowgate
branding:
  icon: database
  color: green
inputs:
  source:
    description: "The side that is taken as right: a `postgres://`, `mysql://`, `mariadb://`, `clickhouse://` or
      `http(s)://` (ClickHouse) URL, or the path of a `.csv` or `.tsv` file, which may end in `.gz`, or of a fingerprint
      `.json` file. Several URLs, one a line, are shards. Required."
    default: (not set)
  target:
    description: The side to check, in the same forms as `source`. Required, except with `save-fingerprint`.
    default: (not set)
  source-password:
    description: The source's password, taken literally. It replaces one in the URL.
  target-password:
    description: The target's password, taken literally. It replaces one in the URL.
  source-ca:
    description: The CA certificate that signed the source's, as PEM text or a path, in place of the system's roots.
  target-ca:
    description: The CA certificate that signed the target's, as PEM text or a path, in place of the system's roots.
  source-schema:
    description: Where the source's unqualified table names are looked up, in place of the connection's own schema.
    default: (not set)
  target-schema:
    description: Where the target's unqualified table names are looked up, in place of the connection's own schema.
    default: (not set)
  table:
    description: Table names, optionally schema-qualified, or globs such as `*`. A glob is matched on both sides, and takes
      in views, but not partitions. Required, unless the config file has `tables`.
  exclude-table:
    description: Tables to leave out, by name or glob.
  target-table:
    description: "The target's name for a table: a template such as `{table}_v2` or `{schema}_{table}`, or one name, of
      which several source tables are then the shards."
    default: (not set)
  key:
    description: The columns that identify a row. Otherwise the primary key, a NOT NULL unique index, a column named `id`,
      ClickHouse's sorting key or the whole row, in that order.
  include:
    description: Compare only these columns, by name or glob, and the key.
  exclude:
    description: Columns to leave out, by name or glob. They are never read, printed or chosen as key.
  allow-extra-columns:
    description: "A column that only the target has is reported, but is not drift. Default: `false`."
  allow-missing-rows:
    description: "The target may be a subset: missing keys are counted, but are not drift. An empty target of a source with
      rows still is. Default: `false`."
  allow-null-as-default:
    description: "NULL equals the other side's zero value (`''`, `0`, `1970-01-01`, `[]`) where that column cannot hold
      NULL. In MySQL's dates it equals the zero date instead. Default: `false`."
  where:
    description: A SQL row filter for both sides.
  source-where:
    description: A SQL row filter for the source, joined to `where` with AND.
  target-where:
    description: A SQL row filter for the target, joined to `where` with AND.
  source-expr:
    description: "`column=SQL`, one a line: the source's column is read as this expression."
  target-expr:
    description: "`column=SQL`, one a line: the target's column is read as this expression."
  column-map:
    description: Renamed columns, as `source_name=target_name` pairs.
  tolerance:
    description: "How far apart values may be and still be equal: `price=0.01`, `score=0.1%`, `seen_at=5ms`. `*=0.0001%` is
      for every float, and `*=5ms` for every time. Not on keys."
  time-zone:
    description: "The zone of wall-clock columns that pair with instants: `UTC`, `Europe/Paris` or `+02:00`."
  group-by:
    description: A column by whose values the differences are also tallied. Timestamps are tallied by day.
  check:
    description: "`rows`; `checksums` (digests only, listing segments in place of keys); `schema` (columns, keys, indexes,
      constraints, defaults, triggers and more); or `all` (rows and schema). Default: `rows`."
  accept:
    description: "`table@id` entries, as the report prints them. That table's drift passes if it is exactly the one that the
      id names."
  segment-size:
    description: "Rows in a segment, at most about. A query covers up to 25 segments, and drift is narrowed to a hundredth
      of one or less before rows are read. Default: `10000`."
  concurrency:
    description: "Queries in flight on each server of a side. Default: `4`."
  slice:
    description: This job's share of the rows, such as `3/8` in a job matrix or `1/100` as a sample. A row's slice depends
      on its key alone.
  recheck:
    description: How long to keep re-reading differing keys while a replica catches up, such as `30s`.
  timeout:
    description: A limit for the whole comparison, such as `10m`. Past it, queries are cancelled and the result is `error`.
  checkpoint:
    description: A file that lets a stopped run go on. It is bound to the endpoints, options and schema, expires after a
      day, and is removed when the run completes.
  max-listed:
    description: "Keys listed for each kind of difference and each table; 0 lists none. Counts are always exact. Default: `100`."
  show-values:
    description: "Show the differing cells of listed rows. Whoever can read the report then sees those values. Default: `false`."
  report:
    description: Where to write the JSON report. The action otherwise writes it to the runner's temp folder.
  keys-file:
    description: Where to write every differing key, as JSON Lines.
  repair-sql:
    description: Where to write SQL that makes a PostgreSQL or MySQL target equal the source. rowgate never runs it.
  save-fingerprint:
    description: Where to store the source's digests, as a `.json` file that can later be a side.
  merge-reports:
    description: Paths or globs of JSON reports, in place of `source`, `target` and `table`. It gives the verdict, summary,
      outputs and comment of the one run that they add up to.
  config-file:
    description: A YAML file that holds any of these options, and options for single tables under `tables`.
    default: (not set)
  warn-only:
    description: "Drift does not fail the step; an error still does. Default: `false`."
  comment:
    description: "When to comment on the pull request: `never`; `on-drift` (on errors too, and an earlier comment is updated
      once all matches); or `always`. Default: `never`."
  github-token:
    description: "The token that posts the comment, in place of the workflow's own. It needs `pull-requests: write`."
    default: ${{ github.token }}
  comment-key:
    description: Tells this comment from others on the pull request. Otherwise made from workflow, job, step, sides, tables
      and filters. Each slice has its own comment either way.
  pull-request:
    description: The number of the pull request to comment on, in place of the event's own.
outputs:
  result:
    description: "`match`, `drift` or `error`; `accepted` where `accept` names all drift; or `saved` for a run that only
      saves a fingerprint."
  missing:
    description: How many keys are in the source only. Like the other counts, a total over the tables, and empty if none was
      counted.
  extra:
    description: How many keys are in the target only.
  changed:
    description: How many keys are on both sides, with rows that differ.
  source-rows:
    description: How many rows were compared in the source.
  target-rows:
    description: How many rows were compared in the target.
  report:
    description: The path of the JSON report.
  comment-url:
    description: The address of the pull request comment, if one was posted or updated.
runs:
  using: node24
  main: dist/action/index.js
