import { LONG_TEXTS, quoted, type Sample, type Samples, type Value } from './types-samples.js'

const UUID = '0a000000-0000-0000-0000-00000000000'
const FLOAT_EDGES: Value[] = [['-0.0', '0'], ['nan', '-nan'], 'inf', '-inf']
const state = (aggregate: string, items: string): string => `arrayReduce('${aggregate}State', ${items})`

const SAMPLES: Sample[] = [
  { type: 'Int8', wider: 'Int64', values: ['-128', '-127', '127', '0'], shown: '-128' },
  { type: 'UInt8', wider: 'Int16', values: ['255', '254', '0'] },
  { type: 'Nullable(Int32)', wider: 'Nullable(Decimal(12, 2))', values: ['-1', '100', '0', 'null'] },
  { type: 'UInt64', wider: 'UInt128', values: ['18446744073709551615', '18446744073709551614', '0'] },
  { type: 'Int128', wider: 'Int256', values: quoted(`${-(2n ** 127n)}`, `${1n - 2n ** 127n}`, '0') },
  { type: 'UInt256', values: quoted(`${2n ** 256n - 1n}`, `${2n ** 255n - 1n}`), shown: `${2n ** 256n - 1n}` },
  { type: 'Decimal(9, 1)', wider: 'Decimal(18, 2)', values: ['100', '100.1', '-100.1', '0'], shown: '100' },
  { type: 'Decimal(38, 30)', wider: 'Decimal(76, 40)', values: quoted(`1.${'0'.repeat(29)}1`, '1', '-1') },
  { type: 'Nullable(Bool)', wider: 'Nullable(UInt8)', values: ['true', 'false', 'null'], shown: 'true' },
  { type: 'BFloat16', wider: 'Float32', values: ['256', '258', ...FLOAT_EDGES], shown: '256' },
  { type: 'Float32', wider: 'Float64', values: ['16777216', '16777218', ...FLOAT_EDGES], shown: '16777216' },
  { type: 'Nullable(Float64)', values: ['0.1', '0.10000000000000002', '5e-324', ...FLOAT_EDGES, 'null'], shown: '0.1' },

  {
    type: 'String',
    wider: 'LowCardinality(Nullable(String))',
    values: [...quoted("\\\\\\'`\\n😀", 'a', 'A', 'a ', 'a\\0', ''), ...LONG_TEXTS],
    shown: "\\'`\n😀",
  },
  {
    type: 'LowCardinality(Nullable(String))',
    values: [...quoted('\\xc0\\xff', '\\xc0\\xfe', ''), 'null'],
    shown: '0xc0ff',
  },
  { type: 'FixedString(3)', wider: 'FixedString(5)', values: quoted('a', '\\0a', 'a ', '\\xff', ''), shown: 'a' },
  { type: "Enum8('a' = 1, 'b, \\')' = 2)", wider: "Enum16('b, \\')' = 1, 'a' = 300)", values: quoted('a', "b, \\')") },
  { type: 'UUID', wider: 'String', values: [[`'${UUID}a'`, `'${UUID}A'`], `'${UUID}b'`], shown: `${UUID}a` },
  { type: 'IPv4', wider: 'String', values: quoted('10.0.0.1', '10.0.0.2', '0.0.0.0'), shown: '10.0.0.1' },
  { type: 'Nullable(IPv6)', values: [["'0:0::1'", "'::1'"], ...quoted('::2', '::'), 'null'], shown: '::1' },

  { type: 'Date', wider: 'Date32', values: quoted('2149-06-06', '2149-06-05', '1970-01-01'), shown: '2149-06-06' },
  {
    type: 'Date32',
    values: [
      ...quoted('1900-01-01', '1900-01-02'),
      ...[4e6, 4e6 + 1].map((days) => `toDate32(0) + ${days}`),
      "'2299-12-31'",
    ],
    shown: '1900-01-01',
  },
  // The first two are the same wall-clock time, in the hour that Berlin's clocks repeat.
  {
    type: "DateTime('Europe/Berlin')",
    wider: "DateTime64(3, 'Asia/Tokyo')",
    values: [...[1729989000, 1729992600, 2 ** 32 - 1].map((seconds) => `toDateTime(${seconds})`), '0'],
    shown: '2024-10-27 00:30:00+00',
  },
  {
    type: "DateTime64(3, 'UTC')",
    wider: "DateTime64(6, 'UTC')",
    values: [
      ...quoted('1969-12-31 23:59:59.999', '1969-12-31 23:59:59.001', '1900-01-01 00:00:00'),
      // Past the years that ClickHouse can print.
      ...[4e14, 4e14 + 864e5, -4e14, -4e14 - 864e5].map((ms) => `fromUnixTimestamp64Milli(toInt64(${ms}))`),
      "'2299-12-31 23:59:59.999'",
    ],
    shown: '1969-12-31 23:59:59.999+00',
  },
  { type: "DateTime64(9, 'UTC')", values: quoted('2262-04-11 23:47:16.854775807', '2262-04-11 23:47:16.854775806') },
  {
    type: 'Time',
    wider: 'Time64(3)',
    values: [...quoted('-999:59:59', '00:00:10', '999:59:59'), "'999:59:59'::Time + 1", "'00:00:00'"],
  },
  { type: 'Time64(6)', wider: 'Time64(9)', values: quoted('-00:00:00.000001', '00:00:00.000001', '00:00:00') },
  { type: 'IntervalDay', wider: 'Nullable(IntervalDay)', values: ['1', '-1'] },

  {
    type: 'Array(Nullable(String))',
    values: ["['a', 'b']", "['ab']", "['1:a']", "['-']", '[null]', "['']", '[]'],
  },
  {
    type: 'Array(Array(Int8))',
    wider: 'Array(Array(Int64))',
    values: ['[[1], [2]]', '[[1, 2]]', '[[1, 2], []]', '[[]]', '[]'],
  },
  { type: 'Array(Float64)', values: [['[-0.0]', '[0]'], '[nan]'] },
  { type: 'Array(LowCardinality(String))', wider: 'Array(String)', values: ["['a', 'b']", "['b', 'a']"] },
  {
    type: 'Map(String, Nullable(Int8))',
    wider: 'Map(LowCardinality(String), Nullable(Int64))',
    values: [["{'a': 1, 'b': 2}", "{'b': 2, 'a': 1}"], "{'a': 2, 'b': 1}", "{'a': 0}", "{'a': null}", '{}'],
  },
  {
    type: 'Map(Int8, Map(String, Array(Int8)))',
    values: [["{1: {'a': [], 'b': []}}", "{1: {'b': [], 'a': []}}"], '{1: {}}'],
  },
  {
    type: 'Tuple(a String, `b, c` Tuple(Nullable(String), Int8))',
    wider: 'Tuple(a String, `b, c` Tuple(Nullable(String), Int64))',
    values: ["('ab', ('', 1))", "('a', ('b', 1))", "('a', ('', 1))", "('a', (null, 1))"],
  },
  { type: 'Nested(a Int8, b String)', values: ["[(1, 'a'), (2, 'b')]", "[(1, 'b'), (2, 'a')]", '[]'] },
  {
    type: 'JSON',
    wider: 'String',
    values: [
      [`'{"a":1,"b":{"c":"é/"}}'`, `'{"b": {"c": "é/"}, "a": 1}'`],
      ...quoted('{"a":9007199254740992}', '{"a":9007199254740993}', '{"a":"9007199254740993"}', '{"a":[1,null]}', '{}'),
    ],
  },
  { type: 'Dynamic', wider: 'Dynamic(max_types = 1)', values: ['1', "'1'", "''", '[1]', 'null'] },
  { type: 'Variant(Int64, String)', values: ['1', "'1'", "''", '0', 'null'] },
  { type: 'Array(Dynamic)', values: ['[1]', "['1']", '[null]', '[]'] },

  {
    type: 'Point',
    wider: 'Tuple(Float64, Float64)',
    values: ['(1, 0.1)', '(1, 0.10000000000000002)', ['(-0.0, 0)', '(0, 0)']],
  },
  { type: 'Ring', wider: 'LineString', values: ['[(0, 0), (1, 1)]', '[(1, 1), (0, 0)]', '[]'] },
  { type: 'Polygon', wider: 'MultiLineString', values: ['[[(0, 0)], [(1, 1)]]', '[[(0, 0), (1, 1)]]'] },
  { type: 'MultiPolygon', values: ['[[[(0, 0)]]]', '[[[(0, 0)], []]]'] },
  { type: 'Geometry', values: ['(1, 2)::Point', '(2, 1)::Point', '[(1, 2)]::LineString', 'null'] },
  { type: 'QBit(Float32, 2)', values: ['[1, 16777216]', '[1, 16777218]'] },

  { type: 'SimpleAggregateFunction(max, Nullable(Int8))', wider: 'Nullable(Int64)', values: ['1', '2', '0', 'null'] },
  {
    type: 'AggregateFunction(avg, UInt8)',
    values: [[state('avg', '[1, 3]'), state('avg', '[3, 1]')], state('avg', '[2]')],
  },
  { type: 'AggregateFunction(uniq, UInt8)', values: [state('uniq', '[1, 2]'), state('uniq', '[1, 3]')] },
]

export const clickhouse: Samples = { setup: [], samples: SAMPLES }
