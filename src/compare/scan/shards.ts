import { addDigest, type Digests } from '../../model/digest.js'
import { inContext } from '../../model/errors.js'
import { spanning } from '../../model/grid.js'
import type { Reader, Survey } from '../../model/reader.js'
import { allFinished, type SideName } from '../../model/sides.js'
import type { Stored } from '../select/listing.js'

export interface SideReader extends Reader {
  close(): Promise<void>
}

/** One reader over all of a side's shards. Digests add, so nothing else needs to know of them. Errors name the side. */
export function openSide(side: SideName, shards: Stored[]): SideReader {
  const stores = [...new Set(shards.map(({ store }) => store))]
  const views = stores.map((store) =>
    store.view(shards.filter((shard) => shard.store === store).map(({ table }) => table)),
  )
  const readers = views.flatMap((view) => view.readers)
  const each = <Part, T>(parts: Part[], work: (part: Part) => Promise<T>): Promise<T[]> =>
    allFinished(parts.map(async (part) => work(part))).catch((error) => Promise.reject(inContext(side, error)))

  const surveys = readers.flatMap((reader) => reader.survey ?? [])
  const survey: Survey = {
    count: async (read) => (await each(surveys, (one) => one.count(read))).reduce((sum, count) => sum + count, 0),
    extent: async (field) => spanning(await each(surveys, (one) => one.extent(field))),
    sample: async (field, share) => (await each(surveys, (one) => one.sample(field, share))).flat(),
  }
  return {
    async digests(read) {
      const [total, ...rest] = (await each(readers, (reader) => reader.digests(read))) as [Digests, ...Digests[]]
      for (const digests of rest) for (const [segment, digest] of digests) addDigest(total, segment, digest)
      return total
    },
    async rows(read, outputs, onRow) {
      await each(readers, (reader) => reader.rows(read, outputs, onRow))
    },
    survey: surveys.length === readers.length ? survey : undefined,
    query: readers[0]?.query && ((read) => [...new Set(readers.map((reader) => reader.query?.(read)))].join('\n')),
    async close() {
      await each(views, (view) => view.close())
    },
  }
}
