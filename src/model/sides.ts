import pLimit from 'p-limit'

export const SIDES = ['source', 'target'] as const
export type SideName = (typeof SIDES)[number]
export type Sides<T> = Record<SideName, T>

export function eachSide<T>(make: (side: SideName) => T): Sides<T> {
  return { source: make('source'), target: make('target') }
}

/** Like `Promise.all`, but nothing is still running when it fails, so the caller may retry or clean up. */
export async function allFinished<T>(work: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(work)
  return Promise.all(work)
}

/** Works on `concurrency` items at a time, and starts no more once one has failed. */
export function eachInTurn<T, R>(
  items: T[],
  concurrency: number,
  work: (item: T, index: number) => Promise<R>,
): Promise<R[]> {
  const limit = pLimit(concurrency)
  const failure = new AbortController()
  const unlessFailed = async (item: T, index: number): Promise<R> => {
    try {
      failure.signal.throwIfAborted()
      return await work(item, index)
    } catch (error) {
      failure.abort(error)
      throw error
    }
  }
  return allFinished(items.map((item, index) => limit(unlessFailed, item, index)))
}

export async function onBothSides<T>(work: (side: SideName) => Promise<T>): Promise<Sides<T>> {
  const [source, target] = (await allFinished(SIDES.map(work))) as [T, T]
  return { source, target }
}
