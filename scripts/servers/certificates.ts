import { readFileSync } from 'node:fs'
import { opensslProgram } from './programs.js'
import { Sandbox } from './server.js'

export interface Certificates {
  ca: string
  cert: string
  key: string
}

/** A private CA, and a server certificate from it for one name, such as `DNS:localhost` or `IP:127.0.0.1`. */
export async function issueCertificates(name: string): Promise<Certificates> {
  const openssl = await opensslProgram()
  const sandbox = new Sandbox('certificates', { allowRoot: true })
  const request = (flags: string) =>
    sandbox.run(openssl, `req -x509 -newkey rsa:2048 -nodes -days 2 ${flags}`.split(' '))
  const read = (file: string) => readFileSync(sandbox.path(file), 'utf8')
  try {
    await request('-subj /CN=rowgate-test-ca -keyout ca.key -out ca')
    const extensions = `-addext subjectAltName=${name} -addext basicConstraints=CA:FALSE`
    await request(`-subj /CN=rowgate-test-server -CA ca -CAkey ca.key ${extensions} -keyout key -out cert`)
    return { ca: read('ca'), cert: read('cert'), key: read('key') }
  } finally {
    await sandbox.close()
  }
}
