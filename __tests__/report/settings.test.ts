import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { uncounted } from '../../src/model/result.js'
import { renderComment } from '../../src/report/markdown.js'
import { temporaryFolder } from '../support/bundle.js'
import { compare } from '../support/compare.js'
import { createDatabase } from '../support/databases.js'
import { ids, render, report, table } from './samples.js'

const drifted = (name: string) => table({ name, extra: ids([1]), accept: `${name}@1` })
const yamlOf = (markdown: string) => [...markdown.matchAll(/^```yaml\n(.*?)\n```$/gms)].map(([, yaml]) => yaml)

test('each section ends with its own entry, and one line holds all, the accepted ones too', () => {
  const markdown = render([drifted('a'), drifted('b'), { ...drifted('c'), result: 'accepted' }])
  expect(markdown).toMatch(/`accept: a@1`\n\n### .*`accept: b@1`\n\n### /s)
  expect(yamlOf(markdown)).toEqual(['accept: a@1, b@1, c@1'])
})

test('no line is offered once all is accepted, and none is said to pass an error', () => {
  expect(render([{ ...drifted('a'), result: 'accepted' }])).not.toContain('accept:')
  expect(renderComment(report([drifted('a'), uncounted('b', 'error')]))).toContain('It cannot pass an error')
})

const NAMES = [
  'plain',
  'a, b',
  'say "x"',
  'x: #y',
  'p*',
  'a@b',
  `\${HOME}`,
  'back\\slash',
  'zero\u200bwidth',
  'two\nlines',
]

test('the key and accept lines work as they are pasted, whatever the names', async () => {
  const sql = (name: string) => `"${name.replaceAll('"', '""')}"`
  const tables = (amount: number) =>
    NAMES.map((name) => `create table ${sql(name)} as select 1 as ${sql(name)}, ${amount}.5 as amount`)
  const [source, target] = [
    await createDatabase('postgres', ...tables(1)),
    await createDatabase('postgres', ...tables(2)),
  ]
  const path = join(temporaryFolder(), 'rowgate.yml')
  const withConfig = (yaml: string) => {
    writeFileSync(path, yaml)
    return compare(source, target, { table: '*', 'config-file': path })
  }

  const [keys = ''] = yamlOf(renderComment(await withConfig('')))
  const keyed = await withConfig(keys)
  expect(keyed.error).toBeUndefined()
  expect(keyed.tables.map(({ key }) => key[0]).sort()).toEqual(NAMES.toSorted())

  const accepted = await withConfig(`${keys}\n${yamlOf(renderComment(keyed))}`)
  expect(accepted.error).toBeUndefined()
  expect(accepted.tables.map(({ name, result }) => [name, result])).toEqual(
    keyed.tables.map(({ name }) => [name, 'accepted']),
  )
})
