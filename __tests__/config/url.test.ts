// Nothing here connects.
import { inspect } from 'node:util'
import { describe, expect, test } from 'vitest'
import { type Overrides, parseUrl, publicUrl } from '../../src/config/url.js'
import { ENGINES } from '../../src/engines/index.js'

const parse = (url: string, overrides: Overrides = {}) => parseUrl(url, ENGINES, overrides)

// biome-ignore format: one line for each URL
test.each([
  ['Neon', 'postgresql://u:pw@ep-a-1-pooler.neon.example/neondb?sslmode=require&channel_binding=require', { sslMode: 'require', requireChannelBinding: true, port: 5432 }],
  ['Neon, by option', 'postgresql://u:pw@neon.example/db?options=endpoint%3Dep-a-1', { startupOptions: 'endpoint=ep-a-1' }],
  ['Supabase', 'postgres://postgres.abc:pw@pooler.supabase.example:6543/postgres?sslmode=require&supa=base-pooler.x', { user: 'postgres.abc', port: 6543 }],
  ['Supabase, for Prisma', 'postgresql://u:pw@supabase.example:6543/postgres?pgbouncer=true&connection_limit=1&schema=app', { schema: 'app' }],
  ['RDS', 'jdbc:postgresql://db.abc.rds.example:5432/app?user=u&password=pw', { user: 'u', database: 'app', sslMode: 'verify-full' }],
  ['Aiven', 'jdbc:postgresql://pg.aiven.example:12691/defaultdb?ssl=require&user=avnadmin&password=pw', { sslMode: 'require' }],
  ['DigitalOcean', 'mysql://doadmin:pw@db.do.example:25060/defaultdb?ssl-mode=REQUIRED', { engine: 'mysql', sslMode: 'require' }],
  ['PlanetScale', 'mysql://u:pw@psdb.example/app?ssl={"rejectUnauthorized":true}', { sslMode: 'verify-full', port: 3306 }],
  ['PlanetScale, for Prisma', 'mysql://u:pw@psdb.example/app?sslaccept=strict', { sslMode: 'verify-full' }],
  ['PlanetScale Postgres', 'postgresql://u.b:pw@psdb.example:6432/postgres?sslmode=verify-full&sslrootcert=system&sslnegotiation=direct', { sslMode: 'verify-full', ca: undefined }],
  ['Azure', 'postgres://u@server:pw@server.azure.example/postgres?sslmode=require', { user: 'u@server', host: 'server.azure.example' }],
  ['Azure, for JDBC', 'jdbc:postgresql://azure.example:5432/db?user=u@server&password=pw&ssl=true&sslmode=require', { user: 'u@server', sslMode: 'require' }],
  ['Azure MySQL', 'jdbc:mysql://u:pw@azure.example:3306/db?useSSL=true', { sslMode: 'verify-full' }],
  ['ClickHouse Cloud', 'https://default:pw@abc.clickhouse.example:8443', { engine: 'clickhouse', port: 8443, sslMode: 'verify-full' }],
  ['ClickHouse Cloud, for JDBC', 'jdbc:clickhouse://abc.clickhouse.example:8443?user=default&password=pw&ssl=true', { sslMode: 'verify-full' }],
])('a URL in the style of %s', (_, url, expected) => {
  const endpoint = parse(url)
  expect(endpoint).toMatchObject(expected)
  expect(endpoint.password()).toBe('pw')
  expect(publicUrl(url).shown).not.toContain('pw')
})

test.each([
  ['postgres://h/d?sslmod=require', 'Did you mean "sslmode"?'],
  ['mysql://h/d?multipleStatements=true', 'unknown parameter'],
  ['postgres://h/d?sslmode=allow', 'sslmode must be one of'],
  ['postgres://h/d?sslmode=require&sslmode=disable', 'twice'],
  ['postgres://h/d?ssl=true&sslmode=disable', 'twice'],
  ['postgres://h/d?ssl=true&sslmode=prefer', 'twice'],
  ['postgres://h/d?channel_binding=required', 'channel_binding must be'],
  ['postgres://h/d?sslcert=client.pem', 'together'],
  ['postgres://h/d?sslrootcert=absent.pem', 'neither PEM text nor a file'],
  ['http://h?sslmode=require', 'contradicts'],
  ['clickhouse://h:9440', 'native protocol'],
  ['postgres://h/d?schema=', 'schema is empty'],
  ['postgres://h/d?dbname=', 'database is empty'],
  ['postgres://h/d&password=x', 'inside another part'],
  ['postgres://h/d?user=u;password=x', 'inside another part'],
  ['oracle://h/d', 'must start with'],
  ['postgres:///d', 'no host'],
  ['postgres://a/d,postgres://b/d', 'a line of their own'],
])('%s is refused', (url, cause) => {
  expect(() => parse(url)).toThrow(cause)
})

describe.each(['postgres', 'https'])('a password in a %s URL', (scheme) => {
  const urlWith = (password: string) => `${scheme}://u:${password}@db.example/d`

  test.each(['sec@ret', 'sec%ret', 'sec@ret%', '12\\secret', 'sec:r+e t', 'sécret', '[secret]'])(
    'is read as written: %s',
    (password) => {
      const endpoint = parse(urlWith(password))
      expect(endpoint.password()).toBe(password)
      expect(inspect(endpoint) + publicUrl(urlWith(password)).shown).not.toMatch(/s.c|ret/)
    },
  )

  test.each(['sec/ret', '12/secret', 'sec#ret', '12#secret', '12?secret', 'a@sec/ret', '12?secret=1'])(
    'is refused unquoted where it could pass for another part: %s',
    (password) => {
      expect(() => parse(urlWith(password))).toThrow(/^(?!.*sec).*source-password/)
      expect(parse(urlWith(encodeURIComponent(password))).password()).toBe(password)
    },
  )

  test('gives way to the option, which is literal', () => {
    expect(parse(urlWith('other'), { password: 'a%41/#' }).password()).toBe('a%41/#')
  })
})

test.each([
  ['sslmode=require&password=x&application_name=a', '?sslmode=require&application_name=a', false],
  ['sslcert=c.pem&sslkey=k.pem', '?sslcert=c.pem&sslkey=k.pem', false],
  ['options=-c%20search_path%3Dapp', '?options=-c%20search_path%3Dapp', false],
  ['SSL_KEY=%2D----BEGIN%20x', '', true],
  ['options=-c%20app.token%3Dx', '', true],
  ['token=x', '', true],
])('of ?%s only %j is shown', (query, kept, hasOtherSecrets) => {
  expect(publicUrl(`postgres://u@h/d?${query}`)).toMatchObject({ shown: `postgres://u@h/d${kept}`, hasOtherSecrets })
})
