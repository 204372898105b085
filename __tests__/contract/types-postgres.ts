import { queryOnce } from '../../scripts/servers/connection.js'
import { serverUrls } from '../support/databases.js'
import { LONG_TEXTS, quoted, type Sample, type Samples, type Value } from './types-samples.js'

const icuCollations = await queryOnce(
  'postgres',
  serverUrls.postgres,
  "select 1 from pg_collation where collprovider = 'i' limit 1",
)
/** Some builds lack ICU, and so have no collation that takes two texts for equal. */
export const CREATE_LOOSE_COLLATION =
  icuCollations.length > 0
    ? "create collation loose (provider = icu, locale = 'und-u-ks-level2', deterministic = false)"
    : 'create collation loose from "POSIX"'

const UUID = '0a000000-0000-0000-0000-00000000000'
const JSON_VALUES: Value[] = [
  [`'{"a":1,"bb":[2.0]}'`, `'{ "bb": [2], "a": 1e0 }'`],
  ...quoted('{"a":-1,"bb":[2]}', '9007199254740992', '9007199254740993', '"9007199254740993"', 'null', '{}', '[]'),
]
const FLOAT_EDGES: Value[] = [
  ["'-0'", '0'],
  ["'NaN'", "'infinity'::float8 - 'infinity'"],
  ...quoted('infinity', '-infinity'),
]

const SAMPLES: Sample[] = [
  { type: 'smallint', wider: 'bigint', values: ['-32768', '-32767', '32767', '0'], shown: '-32768' },
  { type: 'integer', wider: 'numeric(12,2)', values: ['1', '-1', '2147483647', '0'] },
  { type: 'bigint', wider: 'numeric', values: ['1', '4294967296', '9007199254740992', '9007199254740993', '0'] },
  {
    type: 'numeric',
    wider: 'any_number',
    values: [['7.50', '7.5'], '-7.5', '75000', '1e-40', ['0', '-0.00'], ...quoted('NaN', 'infinity', '-infinity')],
    shown: '7.5',
  },
  { type: 'numeric(9,2)', wider: 'numeric(20,6)', values: ['100', '100.01', '-100.01', '0', "'NaN'"], shown: '100' },
  { type: 'money', wider: 'numeric', values: ['1234.5', '1234.51', '-1234.51', '0'], shown: '1234.5' },
  { type: 'boolean', wider: 'flag', values: ['true', 'false'], shown: 'true' },
  { type: 'real', wider: 'float8', values: ['16777216', '16777218', ...FLOAT_EDGES], shown: '16777216' },
  { type: 'float8', values: ['0.1', '0.10000000000000002', "'5e-324'", ...FLOAT_EDGES], shown: '0.1' },

  { type: 'text', wider: 'varchar', values: [...quoted(`\\ "é"'' 😀`, 'a', 'A', 'a ', ''), ...LONG_TEXTS] },
  { type: 'varchar(5)', wider: 'text', values: quoted('é', 'e\u0301', 'e', 'e ', ''), shown: 'é' },
  { type: 'char(5)', wider: 'char(9)', values: [["'a'", "'a  '"], ...quoted(' a', 'a\t', '')], shown: 'a' },
  { type: 'text collate loose', wider: 'text', values: quoted('a', 'b', 'A', '') },
  { type: 'name', wider: 'text', values: quoted('a', 'A', '') },
  { type: '"char"', values: quoted('a', 'A', ' ', '') },
  { type: 'mood', wider: 'text', values: quoted('ok', 'OK', ''), shown: 'ok' },
  { type: 'xml', wider: 'text', values: quoted('<a>é</a>', '<a>e</a>', ''), shown: '<a>é</a>' },
  { type: 'bytea', values: [...quoted('\\x27ff', '\\x27fe', '\\x00', '\\x0000', '')], shown: '0x27ff' },
  { type: 'uuid', wider: 'text', values: [[`'${UUID}a'`, `'${UUID}A'`], `'${UUID}b'`], shown: `${UUID}a` },
  { type: 'json', wider: 'jsonb', values: JSON_VALUES },
  { type: 'jsonb', wider: 'text', values: JSON_VALUES },
  { type: 'jsonpath', values: quoted('$.a', '$.b', 'strict $.b') },

  {
    type: 'date',
    values: quoted('0044-03-15 BC', '0044-03-15', '5874897-12-31', 'infinity', '-infinity'),
    shown: '0044-03-15 BC',
  },
  { type: 'time(3)', wider: 'time', values: quoted('10:00:00.001', '10:00:00', '00:00:00', '24:00:00') },
  { type: 'timetz', values: quoted('10:00+01', '09:00+00', '09:00:00.000001+00') },
  {
    type: 'timestamp',
    wider: 'timestamp(6)',
    // The last two differ in both halves of their 64 bits, which PostgreSQL's own hash would fold together.
    values: quoted(
      '0001-01-01 BC',
      '0001-01-01',
      'infinity',
      '-infinity',
      '2000-01-01 00:00:00.000001',
      '2000-01-01 01:11:34.967296',
    ),
  },
  {
    type: 'timestamptz',
    wider: 'timestamptz(6)',
    values: [
      ["'2024-10-27 02:30+02'", "'2024-10-27 00:30+00'"],
      ...quoted('2024-10-27 02:30+01', '2024-10-27 02:30:00.000001+01', '0044-03-15 12:00+00 BC', 'infinity'),
    ],
    shown: '2024-10-27 00:30:00+00',
  },
  {
    type: 'interval',
    wider: 'interval(6)',
    values: ["'1 day'", ["'24 hours'", "'1440 minutes'"], ...quoted('24:00:00.000001', '1 mon', '30 days', '0')],
  },

  { type: 'inet', values: [["'10.0.0.1'", "'10.0.0.1/32'"], ...quoted('10.0.0.1/31', '::ffff:10.0.0.1')] },
  { type: 'cidr', values: quoted('10.0.0.0/8', '10.0.0.0/9', '::/0') },
  { type: 'macaddr', values: [["'08:00:2b:01:02:03'", "'08002B010203'"], "'08:00:2b:01:02:04'"] },
  { type: 'macaddr8', values: quoted('08:00:2b:01:02:03:04:05', '08:00:2b:01:02:03:04:06') },
  { type: 'bit(3)', wider: 'varbit', values: quoted('101', '100', '000'), shown: '101' },
  { type: 'varbit', values: quoted('10', '100', '010', '') },
  { type: 'tsvector', values: [["'a b'", "'b a'"], ...quoted('a:1 b', 'a:1A b', '')] },
  { type: 'tsquery', values: quoted('a & b', 'a | b', 'a:* | b') },

  { type: 'point', values: quoted('(0.1,1)', '(0.10000000000000002,1)', '(1,0.1)', '(0,0)') },
  { type: 'line', values: quoted('{1,2,3}', '{1,2,3.0000000000000004}') },
  { type: 'lseg', values: quoted('(0,0),(1,1)', '(0,0),(1,1.0000000000000002)') },
  // `=` on boxes and circles compares areas, and on paths the number of points.
  { type: 'box', values: [["'(0,0),(1,2)'", "'(1,2),(0,0)'"], "'(0,0),(2,1)'"] },
  { type: 'circle', values: quoted('<(0,0),1>', '<(0,1),1>') },
  { type: 'path', values: quoted('[(0,0),(1,1)]', '((0,0),(1,1))', '((0,0),(1,2))') },
  { type: 'polygon', values: quoted('(0,0),(1,1),(1,0)', '(0,0),(1,1),(2,0)') },

  { type: 'oid', values: ['4294967295', '4294967294', '0'], shown: '4294967295' },
  { type: 'regclass', values: quoted('pg_class', 'pg_type'), shown: 'pg_class' },
  { type: 'regtype', values: [["'int4'", "'integer'"], "'int8'"] },
  { type: 'xid', values: quoted('1', '2') },
  { type: 'xid8', values: quoted('1', '4294967296') },
  { type: 'tid', values: quoted('(0,1)', '(1,0)') },
  { type: 'pg_lsn', values: quoted('0/1', '1/0') },
  { type: 'pg_snapshot', values: quoted('10:20:11', '10:20:12') },
  { type: 'int2vector', values: quoted('1 2', '2 1', '') },

  {
    type: 'int[]',
    wider: 'bigint[]',
    values: quoted('{1,2}', '[0:1]={1,2}', '{{1,2}}', '{{1},{2}}', '{12}', '{12,NULL}', '{NULL,12}', '{NULL}', '{}'),
  },
  {
    type: 'text[]',
    wider: 'varchar[]',
    values: quoted('{a,b}', '{"a,b"}', '{"1:a"}', '{-}', '{"NULL"}', '{NULL}', '{""}'),
  },
  { type: 'numeric[]', values: [["'{7.50}'", "'{7.5}'"], "'{-7.5}'"] },
  { type: 'float8[]', values: [["'{-0}'", "'{0}'"], "'{NaN}'"] },
  { type: 'timestamptz[]', values: [["'{2024-01-01 01:00+01}'", "'{2024-01-01 00:00+00}'"], "'{infinity}'"] },
  { type: 'jsonb[]', values: [["array['1.0'::jsonb]", "array['1'::jsonb]"], "array['null'::jsonb]", "'{NULL}'"] },
  { type: 'mood[]', wider: 'text[]', values: quoted('{ok}', '{OK}', '{}') },
  { type: 'box[]', values: quoted('{(0,0),(1,2);(0,0),(1,1)}', '{(0,0),(2,1);(0,0),(1,1)}') },
  {
    type: 'int4range',
    wider: 'int8range',
    values: [["'[1,2]'", "'[1,3)'"], ...quoted('[1,4)', '[1,)', '(,)', 'empty')],
  },
  { type: 'numrange', values: [["'[1.0,2]'", "'[1,2.00]'"], ...quoted('[1,2)', '(1,2)', '(1,infinity)', '(1,)')] },
  { type: 'daterange', values: quoted('[2024-01-01,infinity)', '[2024-01-01,)', 'empty') },
  { type: 'tstzrange', values: quoted('[2024-01-01 00:00+00,)', '(2024-01-01 00:00+00,)') },
  { type: 'int4multirange', values: [["'{[1,2),[2,3)}'", "'{[1,3)}'"], ...quoted('{[1,2),[3,4)}', '{(,)}', '{}')] },
  { type: 'price', values: [["'(7.50,a)'", "'(7.5,a)'"], ...quoted('(7.5,"")', '(7.5,)', '(,)')] },
  { type: 'price[]', values: quoted('{"(1,a)"}', '{"(,)"}', '{NULL}', '{}') },
  { type: 'basket', values: ["row('{\"(1,a)\"}', '[1,2)')", "row('{\"(1,b)\"}', '[1,2)')", "row('{}', 'empty')"] },
  { type: 'any_number', values: [['1.0', '1'], '-1', ...quoted('NaN', 'infinity')] },
  { type: 'flag', values: ['false', 'true'], shown: 'false' },
  { type: 'sizes[]', values: quoted('{"{1}","{2}"}', '{"{1,2}"}', '{"{}"}', '{NULL}') },
]

export const postgres: Samples = {
  setup: [
    CREATE_LOOSE_COLLATION,
    "create type mood as enum ('ok', 'OK', '')",
    'create type price as (value numeric, "the ""unit""" text)',
    'create type basket as (element price[], days int4range)',
    'create domain any_number as numeric',
    'create domain flag as boolean',
    'create domain sizes as int[]',
  ],
  samples: SAMPLES.map((sample) => ({ ...sample, values: [...sample.values, 'null'] })),
}
