// Node trusts a list of CAs of its own, and so not one that a company has installed on its machines.
import { readFileSync } from 'node:fs'
import tls from 'node:tls'

/** Debian and Alpine, Red Hat, SUSE, and the BSDs. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
]

function readIfPresent(path: string): string {
  try {
    return readFileSync(path, 'utf8')
  } catch {
    return ''
  }
}

/** The CAs that the operating system trusts, as PEM text. */
export function systemRoots(): string {
  if (process.env.SSL_CERT_FILE) return readIfPresent(process.env.SSL_CERT_FILE)
  // New in Node 22.15. It also reads the stores of Windows and macOS, which are not files.
  const { getCACertificates } = tls as { getCACertificates?: (kind: 'system') => string[] }
  return [...(getCACertificates?.('system') ?? []), ...BUNDLES.map(readIfPresent)].join('\n').trim()
}
