import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8'

const YOUNG_BYTES = 24 * 2 ** 20
const CROWDED_BYTES = 180e6
const WATCH_EVERY_MS = 25

/**
 * On a large machine, V8 lets garbage pile up to several times what rowgate keeps. An action cannot pass Node flags,
 * and the size limits are read only at start-up, but these take effect at any time.
 */
export function keepHeapSmall(): void {
  setFlagsFromString('--heap-growing-percent=15')
  // A part's keys would otherwise be taken for long-lived, and be born in the old generation.
  setFlagsFromString('--no-allocation-site-pretenuring')
  let factor = 2
  setInterval(() => {
    const young = getHeapSpaceStatistics().find((space) => space.space_name === 'new_space')?.space_size ?? 0
    const wanted = young < YOUNG_BYTES ? 2 : 1
    if (wanted !== factor) setFlagsFromString(`--semi-space-growth-factor=${wanted}`)
    factor = wanted
    // A last resort, since it makes collecting garbage much slower.
    if (process.memoryUsage.rss() > CROWDED_BYTES) setFlagsFromString('--optimize-for-size')
  }, WATCH_EVERY_MS).unref()
}
