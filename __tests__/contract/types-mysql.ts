import { isMariaDb, serverIsAtLeast } from '../support/databases.js'
import { LONG_TEXTS, quoted, type Sample, type Samples } from './types-samples.js'

const UUID = '0a000000-0000-1000-8000-00000000000'
const shape = (text: string, srid = 0): string => `st_geomfromtext('${text}', ${srid})`
const LARGEST_UNSIGNED = ['18446744073709551615', '18446744073709551614']

const SHARED: Sample[] = [
  { type: 'tinyint(1)', wider: 'int', values: ['1', '2', '-128', '0'], shown: '1' },
  { type: 'smallint unsigned', wider: 'decimal(9,2)', values: ['65535', '65534', '100', '0'] },
  { type: 'mediumint', wider: 'bigint', values: ['-8388608', '8388607', '0'] },
  { type: 'int(6) zerofill', wider: 'int', values: ['42', '420', '0'], shown: '42' },
  {
    type: 'bigint',
    wider: 'decimal(30)',
    values: ['-9223372036854775808', '-9223372036854775807', '9223372036854775807'],
  },
  { type: 'bigint unsigned', wider: 'decimal(30,1)', values: [...LARGEST_UNSIGNED, '0'], shown: LARGEST_UNSIGNED[0] },
  { type: 'bit(1)', wider: 'tinyint', values: ['1', '0'], shown: '1' },
  { type: 'bit(64)', wider: 'bigint unsigned', values: [...LARGEST_UNSIGNED, '44', '0'], shown: LARGEST_UNSIGNED[0] },
  { type: 'year', wider: 'smallint', values: ['2155', '2154', '2000', '0'], shown: '2155' },
  { type: 'decimal(9,2) zerofill', wider: 'decimal(12,4)', values: ['100', '100.01', '0.1', '0'], shown: '100' },
  {
    type: 'decimal(65,0)',
    values: ['9'.repeat(65), `${'9'.repeat(64)}8`, `-${'9'.repeat(65)}`],
    shown: '9'.repeat(65),
  },
  { type: 'decimal(60,30)', wider: 'decimal(65,30)', values: [`1.${'0'.repeat(29)}1`, '1', '-1', ['0', '-0.0']] },
  { type: 'float', wider: 'double', values: ['16777216', '16777218', ['-0e0', '0']], shown: '16777216' },
  { type: 'float(7,2)', values: ['1.25', '1.26', '0'], shown: '1.25' },
  { type: 'double', values: ['0.1', '0.10000000000000002', '5e-324', '1.7976931348623157e308', ['-0e0', '0']] },

  { type: 'char(5)', wider: 'char(9)', values: [["'a'", "'a  '"], ...quoted(' a', 'A', '')], shown: 'a' },
  { type: 'varchar(9)', wider: 'text', values: quoted("\\\\''\\0😀", '7', 'a', 'A', 'á', 'a ', ''), shown: "\\'\0😀" },
  { type: 'varchar(9) collate utf8mb4_bin', wider: 'tinytext', values: quoted('007', '7', 'a', 'a ') },
  { type: 'varchar(9) charset latin1', wider: 'varchar(9)', values: quoted('é€', 'é$', 'e€', ''), shown: 'é€' },
  { type: 'varchar(9) charset utf8mb3', wider: 'varchar(9) charset utf16', values: quoted('日本', '日木', '') },
  { type: 'char(4) charset utf32', wider: 'char(4) charset utf16le', values: quoted('😀', 'a', '😁', ''), shown: '😀' },
  { type: 'varchar(9) charset sjis', wider: 'varchar(9) charset ucs2', values: quoted('表', '能', '?'), shown: '表' },
  // Neither of the two bytes has a character, so both convert to "?".
  { type: 'varchar(9) charset cp1250', wider: 'text charset cp1250', values: ["x'81'", "x'83'", "'?'"] },
  { type: 'text charset cp1250', values: ["x'81'", "x'83'", "repeat(x'81', 1025)", "repeat(x'83', 1025)"] },
  { type: 'text charset utf8mb3', wider: 'text collate utf8mb4_bin', values: LONG_TEXTS },
  { type: 'text charset utf16', values: [...quoted('Ā', '\u0001'), ...LONG_TEXTS] },
  { type: 'text', wider: 'longtext charset utf16', values: [...LONG_TEXTS, "''"] },
  { type: 'mediumtext charset latin1', wider: 'text', values: [...LONG_TEXTS, "repeat('é', 1025)"] },
  { type: "enum('2', '1', 'a', '')", wider: "enum('', 'a', '1', '2')", values: quoted('1', '2', 'a', ''), shown: '1' },
  { type: "set('a', 'b')", wider: 'varchar(9)', values: [["'b,a'", "'a,b'"], ...quoted('a', 'b', '')], shown: 'a,b' },

  { type: 'binary(2)', wider: 'blob', values: ["x'2700'", "x'2720'", "x'0000'"], shown: '0x2700' },
  { type: 'varbinary(9)', wider: 'tinyblob', values: ["x'c0ff'", "x'c0fe'", "x'00'", "x'0000'", "''"] },
  { type: 'blob', wider: 'longblob', values: ["x'c0ff'", "x'c0fe'", ...LONG_TEXTS, "''"] },
  {
    type: 'json',
    wider: 'text',
    values: [
      [`'{"a":1,"bb":[2.0,"é"]}'`, `'{ "bb": [2, "é"], "a": 1 }'`],
      ...quoted('9007199254740992', '9007199254740993', '"9007199254740993"', 'null', '{}', '[]'),
    ],
  },

  {
    type: 'date',
    values: quoted('2024-02-30', '2024-03-01', '2024-00-00', '0000-00-00', '9999-12-31'),
    shown: '2024-02-30',
  },
  {
    type: 'time',
    wider: 'time(6)',
    values: quoted('-838:59:59', '838:59:59', '00:00:10', '00:00:00'),
    shown: '-838:59:59',
  },
  { type: 'time(3)', wider: 'time(6)', values: quoted('-00:00:00.001', '00:00:00.001', '00:00:00.1', '00:00:00') },
  { type: 'datetime', wider: 'datetime(3)', values: quoted('1000-01-01 00:00:10', '1000-01-01', '0000-00-00') },
  { type: 'datetime(6)', values: quoted('2024-01-01 00:00:00.000001', '2024-01-01', '2024-02-31 10:00:00') },
  {
    type: 'timestamp(3) null',
    wider: 'timestamp(6) null',
    values: quoted('2038-01-18 00:00:00.1', '2038-01-18 00:00:00.101', '0000-00-00'),
  },

  {
    type: 'point',
    wider: 'geometry',
    values: [shape('point(1 0.1)'), shape('point(1 0.10000000000000002)'), shape('point(1 0.10000000000000002)', 3857)],
  },
  { type: 'linestring', values: [shape('linestring(0 0,1 1)'), shape('linestring(1 1,0 0)')] },
  { type: 'polygon', values: [shape('polygon((0 0,1 1,1 0,0 0))'), shape('polygon((0 0,1 1,2 0,0 0))')] },
  { type: 'multipoint', values: [shape('multipoint(0 0)'), shape('multipoint(0 0,0 0)')] },
  { type: 'multilinestring', values: [shape('multilinestring((0 0,1 1))'), shape('multilinestring((0 0,1 2))')] },
  { type: 'multipolygon', values: [1, 2].map((x) => shape(`multipolygon(((0 0,1 1,${x} 0,0 0)))`)) },
  { type: 'geometrycollection', values: [1, 2].map((x) => shape(`geometrycollection(point(${x} 0))`)) },
]

const MARIADB: Sample[] = [
  { type: 'uuid', wider: 'char(36)', values: [[`'${UUID}a'`, `'${UUID}A'`], `'${UUID}b'`], shown: `${UUID}a` },
  { type: 'inet4', wider: 'text', values: quoted('10.0.0.1', '10.0.0.2', '0.0.0.0'), shown: '10.0.0.1' },
  { type: 'inet6', wider: 'text', values: [["'0:0::1'", "'::1'"], ...quoted('::2', '::')], shown: '::1' },
]

const MYSQL_9: Sample[] = [
  {
    type: 'vector(2)',
    wider: 'vector(3)',
    values: ['1,16777216', '1,16777218', '1'].map((items) => `to_vector('[${items}]')`),
  },
]

const own = isMariaDb ? MARIADB : serverIsAtLeast('mysql', '9') ? MYSQL_9 : []

export const mysql: Samples = {
  setup: ["set sql_mode = 'ALLOW_INVALID_DATES'"],
  samples: [...SHARED, ...own].map((sample) => ({ ...sample, values: [...sample.values, 'null'] })),
}
