import { progressBar, progressLine } from '../report/progress.js'
import { sparsely, startTicker, type Ticker } from '../run/ticker.js'

const REDRAW_SECONDS = 0.2
const CLEAR_LINE = '\r\x1b[K'

/** picocolors would also colour any output under `CI`, even when it goes to a file. */
export function wantsColor(stream: NodeJS.WriteStream): boolean {
  const { NO_COLOR, FORCE_COLOR } = process.env
  if (NO_COLOR) return false
  return FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isTerminal(stream)
}

function isTerminal(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb'
}

/** A bar that is redrawn in place on a terminal, and sparse lines anywhere else. */
export function showProgress(stream: NodeJS.WriteStream): Ticker {
  if (!isTerminal(stream)) {
    return startTicker(sparsely, (progress, seconds) => stream.write(`${progressLine(progress, seconds)}\n`))
  }
  const ticker = startTicker(
    () => REDRAW_SECONDS,
    // A line that wrapped could not be cleared.
    (progress, seconds) =>
      stream.write(CLEAR_LINE + progressBar(progress, seconds).slice(0, (stream.columns || 80) - 1)),
  )
  const stop = (): void => {
    ticker.stop()
    stream.write(CLEAR_LINE)
  }
  return { ...ticker, stop }
}
