// The canonical forms and portable hashes of docs/equality.md. Saved fingerprints depend on them, so they never change.
import type { Form } from '../../src/model/values.js'
import type { Engine } from '../support/databases.js'

/** A column type, and the SQL of the value where that is not the vector's text in quotes. */
type Holder = string | [type: string, sql: string]

export interface Vector {
  form: Form
  /** As a file spells it. */
  text: string | null
  canonical: string | null
  /** Of a row that holds this value alone. */
  hash: string
  /** An engine that has no type for the value is left out. */
  holders: Partial<Record<Engine, Holder>>
}

type Line = [
  text: string | null,
  canonical: string | null,
  hash: string,
  postgres?: Holder,
  mysql?: Holder,
  clickhouse?: Holder,
]

function of(kind: Form['kind'] | Form, ...lines: Line[]): Vector[] {
  const form = typeof kind === 'string' ? { kind } : kind
  return lines.map(([text, canonical, hash, postgres, mysql, clickhouse]) => ({
    form,
    text,
    canonical,
    hash,
    holders: { postgres, mysql, clickhouse },
  }))
}

const none = undefined
const listOf = (kind: Form['kind']): Form => ({ kind: 'list', items: [{ kind }] })
const WIDE = `-${'9'.repeat(35)}.${'0'.repeat(29)}1`
const UUID = 'a0eebc99-9c0b-4ef8-bb6d-6bb9bd380a11'
const UTF8 = 'text character set utf8mb4'

// biome-ignore format: one line for each vector
export const VECTORS: Vector[] = [
  ...of('number',
    [null, null, 'e3b0c44298fc1c14', 'int', 'int', 'Nullable(Int32)'],
    ['0', '0', '5feceb66ffc86f38', 'numeric(5,2)', 'decimal(5,2)', 'Decimal(5,2)'],
    ['100', '100', 'ad57366865126e55', 'numeric(5,2)', 'decimal(5,0)', 'Decimal(5,2)'],
    ['42', '42', '73475cb40a568e8d', 'smallint', 'int(6) zerofill', 'UInt256'],
    ['-9223372036854775808', '-9223372036854775808', '85386477f3af47e4', 'bigint', 'bigint', 'Int64'],
    ['18446744073709551615', '18446744073709551615', '2cdb26265b4dc65e', 'numeric', 'bigint unsigned', 'UInt64'],
    ['-0.250', '-0.25', 'c39e10a12e907115', 'numeric', 'decimal(9,4)', 'Decimal(9,4)'],
    [WIDE, WIDE, '6464196edbf95541', 'numeric', 'decimal(65,30)', 'Decimal(76,30)'],
    ['NaN', 'NaN', 'd5b592c05dc25b50', 'numeric']),
  ...of('boolean',
    ['true', '1', '6b86b273ff34fce1', 'boolean', ['boolean', 'true'], 'Bool'],
    ['false', '0', '5feceb66ffc86f38', 'boolean', ['bit(1)', 'false'], 'Bool']),
  ...of('float',
    ['0.1', 'f3fb999999999999a', '89691f235d3c5a00', 'float8', 'double', 'Float64'],
    ['0.1', 'f3fb99999a0000000', '8e97b2dfa4276a92', 'float4', 'float', 'Float32'],
    ['-0', 'f0000000000000000', 'dd14809fc242608c', 'float8', 'double', 'Float64'],
    ['5e-324', 'f0000000000000001', '58b30d5fd918c13d', 'float8', 'double', ['Float64', 'reinterpretAsFloat64(toUInt64(1))']],
    ['-1.7976931348623157e308', 'fffefffffffffffff', '777cfa5367bf5e79', 'float8', 'double', ['Float64', '-1.7976931348623157e308']],
    ['NaN', 'f7ff8000000000000', 'a2a29a3ad309df25', 'float4', none, ['Float64', '0 / 0']],
    ['-Infinity', 'ffff0000000000000', '1d0e13b2a2d2a8d8', 'float8', none, ['Float32', '-inf']]),
  ...of('text',
    [null, null, 'd03502c43d74a30b', 'text', 'text', 'Nullable(String)'],
    ['', '', '0a5a2432405b31b9', 'text', 'text', 'String'],
    ['é,😀 ', 'é,😀 ', 'f84ccee46775ca22', 'text', UTF8, 'String'],
    ['é€', 'é€', '2318c4fe5356729b', 'varchar(2)', 'varchar(2) character set latin1', 'LowCardinality(String)'],
    ['ab', 'ab', 'd22d580733a6da3d', 'char(4)', 'char(4)', 'FixedString(4)'],
    ['so so', 'so so', 'adb1468c2d828e7f', 'mood', "enum('bad', 'so so')", "Enum('so so' = 7)"],
    ['é'.repeat(512), 'é'.repeat(512), 'c95c70d3ca7cdf5a', 'text', UTF8, 'String'],
    ['é'.repeat(513), 'é'.repeat(513), '3e6c75fc2e759929', 'text', UTF8, 'String']),
  ...of('uuid',
    [UUID.toUpperCase(), UUID, '66c0851535b7d47e', 'uuid', 'char(36)', 'UUID']),
  ...of('bytes',
    ['\\x', '', '0a5a2432405b31b9', 'bytea', ['blob', "''"], ['String', "''"]],
    ['\\x00FF00', '00ff00', '51b72350e417ee85', 'bytea', ['binary(3)', "x'00ff00'"], ['FixedString(3)', "unhex('00ff00')"]]),
  ...of('date',
    ['1900-01-01', '1900-01-01', '20690df6380f8c51', 'date', 'date', 'Date32'],
    ['9999-12-31', '9999-12-31', '524be55b2827968f', 'date', 'date'],
    ['0044-03-15 BC', '0044-03-15 BC', '2e1c7468c9b62d77', 'date'],
    ['infinity', 'infinity', 'd79987051a2552ac', 'date']),
  ...of('time',
    ['00:00:00', '00:00:00', '1fcd6bedeaf58daa', 'time', 'time(6)'],
    ['23:59:50.000010', '23:59:50.00001', '2fcaace684441298', 'time', 'time(6)'],
    ['-838:59:59', '-838:59:59', '761b7007464b5c39', none, 'time']),
  ...of('timestamp',
    ['1000-01-01 00:00:00', '1000-01-01 00:00:00', 'd9039cba0d70e4e7', 'timestamp', 'datetime(3)'],
    ['9999-12-31 23:59:59.999999', '9999-12-31 23:59:59.999999', '42477486bf2271ee', 'timestamp', 'datetime(6)']),
  ...of('instant',
    ['2038-01-19 12:14:00.120+09', '2038-01-19 03:14:00.12', '71ffa5fc507ff0fe', 'timestamptz', ['timestamp(6) null', 'from_unixtime(2147483640.12)'], ["DateTime64(3, 'Asia/Tokyo')", "'2038-01-19 12:14:00.120'"]],
    ['1900-01-01 00:00:00.000001Z', '1900-01-01 00:00:00.000001', 'c340a487a8428e50', 'timestamptz', none, ["DateTime64(9, 'UTC')", "'1900-01-01 00:00:00.000001'"]]),
  ...of('json',
    ['[12345678901234567890]', '[12345678901234567890]', '073791494524cdfa', 'jsonb', 'json', 'String'],
    ['"é"', '"é"', 'ff5bafac3816e3a7', 'json', 'json', 'String']),
  ...of(listOf('text'),
    ['{}', '', 'cd372fb85148700f', 'text[]', none, ['Array(String)', '[]']],
    ['{é,NULL,"",-}', '2:é-0:1:-', 'ba3b256d5f480f5c', 'text[]', none, ['Array(Nullable(String))', "['é', null, '', '-']"]]),
  ...of(listOf('number'),
    ['{-1.50,2}', '4:-1.51:2', '4721af6bf6e65793', 'numeric[]', none, ['Array(Decimal(5,2))', '[-1.5, 2]']],
    ['{{1},{2}}', '[1:2][1:1]=1:11:2', 'e380f04ba714ecc8', 'int[]']),
]

/** The hash of one row of `number` 7, `text` NULL, `text` "a,b", `number` NULL and `json` `[]`. */
export const ROW_HASH = '7c3cae7036fe95e7'
