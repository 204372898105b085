import { parse } from 'csv-parse/sync'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { eachRecord } from '../../../src/engines/file/records.js'
import { fileOf } from './files.js'

const CHUNK_BYTES = 2 ** 16

/** Each value as `[text, isQuoted]`. */
async function ours(text: string) {
  const records = []
  const syntax = { isTsv: false, offset: 0, line: 1, delimiter: ',', protection: 'quotes' } as const
  await eachRecord(fileOf(text), syntax, ({ values, quoted }) => {
    records.push(values.map((value, index) => [value, quoted[index] === true]))
  })
  return records
}

const strict = async (text: string) =>
  parse(text, {
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    cast: (value, { quoting }) => [value, quoting],
  })

test('agrees with a strict parser on values, quotes and refusals, wherever a chunk ends', async () => {
  const piece = fc.constantFrom('a', ' ', ',', ',', '"', '""', '"a"', '","', '"\r\n"', '\n', '\r\n', '\r')
  const texts = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''))
  const property = fc.asyncProperty(texts, fc.nat(12), async (text, beforeTheCut) => {
    const filler = `${'x'.repeat(CHUNK_BYTES - beforeTheCut - 1)}\n`
    const read = await ours(filler + text).then(
      (records) => records.slice(1),
      () => 'refused',
    )
    expect(read).toEqual(await strict(text).catch(() => 'refused'))
  })
  await fc.assert(property, { seed: 1, numRuns: 500 })
})
