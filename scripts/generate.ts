import { mkdirSync, writeFileSync } from 'node:fs'
import { stringify } from 'yaml'
import * as z from 'zod'
import { LEFT_OUT } from '../src/action/inputs.js'
import { OUTPUTS } from '../src/action/outputs.js'
import { DEFINITIONS, type OptionDefinition, type OptionName, type Scope } from '../src/config/options.js'

const NOTICE = 'Generated from src/config/options.ts by `npm run generate`. Do not edit.'

function inScope(scope: Scope): [OptionName, OptionDefinition][] {
  return DEFINITIONS.filter(([, option]) => option.scope === scope)
}

function refusingEmpty(what: 'value' | 'item'): string {
  const names = DEFINITIONS.filter(([, option]) => option.refusesEmpty?.includes(what)).map(([name]) => `\`${name}\``)
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names)
}

function actionYml(): string {
  // The runner cannot tell a default from an input, so an option's own default would override the config file.
  const inputs = DEFINITIONS.map(([name, option]) => [
    name,
    {
      description: option.default ? `${option.description} Default: \`${option.default}\`.` : option.description,
      ...(option.refusesEmpty?.includes('value') && { default: LEFT_OUT }),
      // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression for the runner
      ...(name === 'github-token' && { default: '${{ github.token }}' }),
    },
  ])
  const action = {
    name: 'rowgate',
    description:
      'Checks that PostgreSQL, MySQL and ClickHouse tables hold the same rows, and lists the keys that differ.',
    author: 'rowgate',
    branding: { icon: 'database', color: 'green' },
    inputs: Object.fromEntries(inputs),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action/index.js' },
  }
  return `# ${NOTICE}\n${stringify(action, { lineWidth: 120 })}`
}

function markdownTable(titles: string[], rows: string[][]): string {
  return [titles, titles.map(() => '---'), ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n')
}

function optionTable(scope: Scope): string {
  const rows = inScope(scope).map(([name, option]) => [
    `\`${name}\``,
    option.description,
    option.default ? `\`${option.default}\`` : '',
  ])
  return markdownTable(['Option', 'Meaning', 'Default'], rows)
}

function optionsPage(): string {
  const outputs = Object.entries(OUTPUTS).map(([name, description]) => [`\`${name}\``, description])
  return `<!-- ${NOTICE} -->

# Options

Each option has one name as an action input, a CLI flag (\`--name\`) and a key of the config file. Lists take commas or
new lines, and on the command line a repeated flag. A switch is \`--show-values\` or \`--show-values=false\`. An unknown
name is an error. The action passes over a one-word input that resembles no option, since it cannot tell that from a
variable of the workflow's own, such as \`INPUT_DIR\`.

An empty value is an option left out. But an unset secret must not change what is compared, so these are errors:

- An empty ${refusingEmpty('value')}. To leave one out from an expression, give the action \`\${{ inputs.schema || '${LEFT_OUT}' }}\`.
- An empty line or entry in ${refusingEmpty('item')}. One line break at the end is not an empty line, so list shards under \`|\`: under \`|-\`, an empty last one looks just like that line break.

## For the run

${optionTable('run')}

## For each table

These apply to every table, unless the config file gives a table its own.

${optionTable('table')}

## For the action only

${optionTable('action')}

## The config file

\`config-file\` holds any other option, and \`tables\`: a map from a name or glob to that table's own options. Without
\`table\`, it also selects the tables. Inputs and flags beat the file's top level, a table's own options beat both, and
\`exclude\` lists add up. \`\${NAME}\` reads the environment, and an unset name is an error. So is an
empty one, unless it is an option's whole value.

\`\`\`yaml
# yaml-language-server: $schema=https://raw.githubusercontent.com/rowgate/rowgate/v1/rowgate.schema.json
source: \${SOURCE_URL}
target: \${TARGET_URL}
exclude: [updated_at]
tables:
  customers:
  orders:
    where: status <> 'draft'
    tolerance: { total: 0.01 }
\`\`\`

The first line gives editors completion and checks from [rowgate.schema.json](../rowgate.schema.json).

## The action's outputs

They are set when the step fails, too.

${markdownTable(['Output', 'Meaning'], outputs)}
`
}

function propertySchema({ kind, description, default: fallback }: OptionDefinition): object {
  const { $schema: _, ...value } = z.toJSONSchema(kind.schema, { io: 'input', target: 'draft-7' })
  return {
    description,
    ...(fallback && { default: /^(\d+|true|false)$/.test(fallback) ? JSON.parse(fallback) : fallback }),
    anyOf: [...(value.anyOf ?? [value]), { $ref: '#/definitions/fromEnvironment' }],
  }
}

function configSchema(): string {
  const options = DEFINITIONS.filter(([name]) => name !== 'config-file')
  const table = {
    type: ['object', 'null'],
    properties: Object.fromEntries(inScope('table').map(([name]) => [name, { $ref: `#/properties/${name}` }])),
    additionalProperties: false,
  }
  const schema = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    $comment: NOTICE,
    title: 'rowgate config file',
    type: 'object',
    properties: {
      ...Object.fromEntries(options.map(([name, option]) => [name, propertySchema(option)])),
      tables: {
        description: "A map from a table's name or a glob to its own options. Without `table`, it selects the tables.",
        type: 'object',
        additionalProperties: table,
      },
    },
    additionalProperties: false,
    definitions: { fromEnvironment: { type: 'string', pattern: String.raw`\$\{\w+\}` } },
  }
  return `${JSON.stringify(schema, null, 2)}\n`
}

const root = new URL('..', import.meta.url)
mkdirSync(new URL('docs', root), { recursive: true })
writeFileSync(new URL('action.yml', root), actionYml())
writeFileSync(new URL('docs/options.md', root), optionsPage())
writeFileSync(new URL('rowgate.schema.json', root), configSchema())
