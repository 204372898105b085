import type { ConnectionOptions } from 'node:tls'
import type { Endpoint } from '../../model/endpoint.js'

export type TlsOptions = Pick<ConnectionOptions, 'rejectUnauthorized' | 'checkServerIdentity'> & {
  ca?: string
  cert?: string
  key?: string
}

const UNKNOWN_ISSUER = /self.signed certificate|unable to (get (local )?issuer|verify the first) certificate/i

const withoutTls = new WeakSet<Endpoint>()
/** For the servers whose CA Node does not know. Parsing the system's list would slow every other login down. */
const fallbackRoots = new WeakMap<Endpoint, string>()

/** Opens a connection as libpq would for the endpoint's `sslmode`. Only `prefer` ever falls back to plain text. */
export async function negotiateTls<T>(
  endpoint: Endpoint,
  open: (tls?: TlsOptions) => Promise<T>,
  meansNoTls: (error: NodeJS.ErrnoException) => boolean,
): Promise<T> {
  const { sslMode, ca = fallbackRoots.get(endpoint), clientCertificate } = endpoint
  if (sslMode === 'disable' || withoutTls.has(endpoint)) return open()
  try {
    return await open({
      rejectUnauthorized: sslMode.startsWith('verify'),
      ...(sslMode !== 'verify-full' && { checkServerIdentity: () => undefined }),
      ...(ca && { ca }),
      ...(clientCertificate && { cert: clientCertificate.cert, key: clientCertificate.key() }),
    })
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException
    if (meansNoTls(error as Error)) {
      if (sslMode !== 'prefer') {
        throw new Error(`the server offers no TLS, which sslmode=${sslMode} needs. To go without, add sslmode=disable.`)
      }
      withoutTls.add(endpoint)
      return open()
    }
    if (ca === undefined && UNKNOWN_ISSUER.test(message)) {
      const { systemRoots } = await import('./system-roots.js')
      fallbackRoots.set(endpoint, systemRoots())
      return negotiateTls(endpoint, open, meansNoTls)
    }
    if (/altnames/i.test(message)) {
      throw new Error(
        `${message}. Use the host name that it was issued for, or give its own CA with sslmode=verify-ca.`,
      )
    }
    if (!/certificate/i.test(message) || /^\d|^ER_/.test(code)) throw error
    throw new Error(`${message}. Give its CA in source-ca or target-ca, and use the host name that it was issued for.`)
  }
}
