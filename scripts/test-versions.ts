// Runs the suite on the oldest and the newest supported servers, and on MariaDB. Arguments go to Vitest.
import { spawnSync } from 'node:child_process'

const LINEUPS = {
  oldest: { POSTGRES_VERSION: '14', MYSQL_VERSION: '8.0' },
  newest: { POSTGRES_VERSION: '18', MYSQL_VERSION: '9.6' },
  MariaDB: { POSTGRES_VERSION: '18', MYSQL_VERSION: 'mariadb' },
}

const verdicts: string[] = []
for (const [name, versions] of Object.entries(LINEUPS)) {
  console.log(`\n=== ${name} ===`)
  // A URL would win over the version.
  const env = { ...process.env, ...versions, POSTGRES_URL: '', MYSQL_URL: '' }
  const { status } = spawnSync('npm', ['test', '--', ...process.argv.slice(2)], { env, stdio: 'inherit' })
  verdicts.push(`${name}: ${status === 0 ? 'passed' : 'FAILED'}`)
  if (status !== 0) process.exitCode = 1
}
console.log(`\n${verdicts.join('\n')}`)
