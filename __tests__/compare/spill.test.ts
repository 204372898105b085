import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { afterEach, expect, test, vi } from 'vitest'
import { Spill } from '../../src/compare/spill.js'
import { temporaryFolder } from '../support/bundle.js'

afterEach(() => vi.unstubAllEnvs())

test('each part gives back its texts whole and in order, from memory and from the file', () => {
  const text = fc
    .tuple(fc.string({ unit: fc.constantFrom('a', '\n', '\xff') }), fc.constantFrom(1, 5000, 50_000))
    .map(([s, n]) => s.repeat(n))
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(3), text), { maxLength: 60, size: 'max' }), (added) => {
      const spill = new Spill(4)
      for (const [part, text] of added) spill.add(part, `${text}\0`)
      for (const part of [0, 1, 2, 3]) {
        const found = [...spill.batches(part)].flatMap((batch) => batch.split('\0').slice(0, -1))
        expect(found).toEqual(added.filter(([own]) => own === part).map(([, text]) => text))
      }
      spill.discard()
    }),
    { seed: 20270102, numRuns: 30 },
  )
})

test('nothing from before a discard comes back', () => {
  const spill = new Spill(1)
  for (const text of ['a'.repeat(1e6), 'b']) spill.add(0, text)
  spill.discard()
  spill.add(0, 'c'.repeat(1e6))
  expect([...spill.batches(0)].join('')).toBe('c'.repeat(1e6))
  spill.discard()
})

function spillInto(folder: string): Spill {
  vi.stubEnv('TMPDIR', folder)
  const spill = new Spill(1)
  for (const text of ['a'.repeat(1e6), 'b']) spill.add(0, text)
  return spill
}

test('a spill in use has no name in the temp folder, so none can be left behind', () => {
  const folder = temporaryFolder()
  const spill = spillInto(folder)
  expect(readdirSync(folder)).toEqual([])
  spill.discard()
})

test('a temp folder that takes no more is named', () => {
  const folder = join(temporaryFolder(), 'absent')
  expect(() => spillInto(folder)).toThrow(`the temp folder ${folder} cannot be written (ENOENT). Set TMPDIR`)
})
