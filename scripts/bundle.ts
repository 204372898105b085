import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'

type Ncc = (entry: string, options: object) => Promise<{ code: string; assets: Record<string, { source: Buffer }> }>

const ncc: Ncc = createRequire(import.meta.url)('@vercel/ncc')

const TRANSPILED = 'dist/.transpiled'
const SHEBANG = '#!/usr/bin/env node\n'

async function bundle(name: string, { executable = false } = {}): Promise<void> {
  // The assets are the licences and a chunk for each dynamic import, so that a run loads only the drivers it uses.
  const { code, assets } = await ncc(resolve(TRANSPILED, 'src', name, 'main.js'), {
    cache: false,
    license: 'licenses.txt',
    quiet: true,
  })

  const folder = join('dist', name)
  rmSync(folder, { recursive: true, force: true })
  const needsShebang = executable && !code.startsWith('#!')
  write(join(folder, 'index.js'), needsShebang ? SHEBANG + code : code, executable ? 0o755 : 0o644)
  for (const [file, { source }] of Object.entries(assets)) write(join(folder, file), source, 0o644)
}

function write(path: string, content: string | Buffer, mode: number): void {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content, { mode })
}

// Module ids are hashes of paths relative to the working directory, so it must be the same for every build.
process.chdir(fileURLToPath(new URL('..', import.meta.url)))
try {
  // Under `module: NodeNext`, ncc's own transpiling makes CommonJS, which has no top-level await.
  execFileSync('npx', ['tsc', '--noCheck', '--noEmit', 'false', '--outDir', TRANSPILED], { stdio: 'inherit' })
  await bundle('action')
  await bundle('cli', { executable: true })
} catch (error) {
  // Left uncaught, it would come with the line that threw it: all of ncc, minified.
  console.error((error as Error).message)
  process.exitCode = 1
} finally {
  rmSync(TRANSPILED, { recursive: true, force: true })
}
