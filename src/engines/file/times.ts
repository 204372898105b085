// Dates and times as files spell them. Fractions of a second are kept as text, to their last digit.
import { fractionOf } from './numbers.js'

const DAY = /(\d{4,7})[-/](0\d|1[0-2])[-/]([0-2]\d|3[01])/
const CLOCK = /([01]?\d|2[0-3]):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?/
const OFFSET = /Z|UTC|[+-]\d\d(?::?[0-5]\d){0,2}/
const MOMENT = new RegExp(`^${DAY.source}(?:[T ]${CLOCK.source} ?(${OFFSET.source})?)?( BC)?$`, 'i')
/** MySQL's and ClickHouse's times of day are spans, which may be negative or pass 24 hours. */
const TIME = /^(-?)(\d{1,3}):([0-5]\d)(?::([0-5]\d)(?:\.(\d+))?)?$/
/** The usual spellings, which are the canonical form but for an offset of zero, and need not be taken apart. */
const PLAIN_DATE = /^[1-9]\d{3}-(?:0\d|1[0-2])-(?:[0-2]\d|3[01])/
const PLAIN_CLOCK = / (?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d*[1-9])?/
const [IS_DATE, IS_TIMESTAMP, IS_IN_UTC] = ['', PLAIN_CLOCK.source, `${PLAIN_CLOCK.source}\\+00`].map(
  (rest) => new RegExp(`${PLAIN_DATE.source}${rest}$`),
) as [RegExp, RegExp, RegExp]
const ENDLESS = /^-?infinity$/i
const DAY_MS = 86_400_000
/** The calendar repeats after this many years, which brings every year within the reach of Date. */
const CYCLE_YEARS = 400

interface Moment {
  /** Year 0 is 1 BC. */
  year: number
  /** `MM-DD` */
  day: string
  /** `HH:MM:SS` */
  clock: string
  /** With its point, or empty. */
  fraction: string
  offset?: string
}

function parseMoment(text: string): Moment {
  const parts = MOMENT.exec(text)
  if (!parts) throw new Error('is not a date. Write dates as 2024-01-31, and times as 2024-01-31 23:59:00.')
  const [, year, month, day, hours = '00', minutes = '00', seconds = '00', fraction, offset, era] = parts
  return {
    year: era ? 1 - Number(year) : Number(year),
    day: `${month}-${day}`,
    clock: `${hours.padStart(2, '0')}:${minutes}:${seconds}`,
    fraction: fractionOf(fraction),
    offset,
  }
}

/** MySQL's zero dates have a year 0 too, which is not 1 BC. */
const isZeroDate = ({ day }: Moment): boolean => day.startsWith('00') || day.endsWith('00')

function spell(moment: Moment, time = ` ${moment.clock}${moment.fraction}`): string {
  const isBc = moment.year < 1 && !isZeroDate(moment)
  return `${String(isBc ? 1 - moment.year : moment.year).padStart(4, '0')}-${moment.day}${time}${isBc ? ' BC' : ''}`
}

/** Applies `move` to the moment's milliseconds since 1970, as if it were in UTC. */
function moved(moment: Moment, move: (ms: number) => number): Moment {
  const near = Math.min(Math.max(moment.year, 1000), 9000)
  const yearsAway = Math.trunc((moment.year - near) / CYCLE_YEARS) * CYCLE_YEARS
  const before = new Date(`${String(moment.year - yearsAway).padStart(4, '0')}-${moment.day}T${moment.clock}Z`)
  if (before.getUTCDate() !== Number(moment.day.slice(3))) throw new Error('is not a day of the calendar.')
  const after = new Date(move(before.getTime())).toISOString()
  const year = Number(after.slice(0, 4)) + yearsAway
  return { year, day: after.slice(5, 10), clock: after.slice(11, 19), fraction: moment.fraction }
}

function offsetMs(offset: string): number {
  const [hours = 0, minutes = 0, seconds = 0] = offset.match(/\d\d/g)?.map(Number) ?? []
  return (offset.includes('-') ? -1000 : 1000) * (hours * 3600 + minutes * 60 + seconds)
}

/** How far a zone's clocks are ahead of UTC at an instant. */
type Zone = (ms: number) => number

export function zoneNamed(name: string): Zone {
  if (/^([+-]|utc$)/i.test(name)) {
    const offset = offsetMs(name)
    return () => offset
  }
  const format = new Intl.DateTimeFormat('en-US', { timeZone: name, timeZoneName: 'longOffset' })
  const lookUp: Zone = (ms) => offsetMs(format.format(ms).split('GMT')[1] ?? '')
  // Intl is slow, and on most days the offset ends as it began.
  const atMidnight = new Map<number, number>()
  const onDay = (day: number): number => {
    if (!atMidnight.has(day)) atMidnight.set(day, lookUp(day * DAY_MS))
    return atMidnight.get(day) as number
  }
  return (ms) => {
    const day = Math.floor(ms / DAY_MS)
    return onDay(day) === onDay(day + 1) ? onDay(day) : lookUp(ms)
  }
}

function instantShowing(wall: number, zone: Zone): number {
  const offsets = new Set([zone(wall - DAY_MS), zone(wall + DAY_MS)])
  const [only, another] = [...offsets].filter((offset) => zone(wall - offset) === offset)
  if (only !== undefined && another === undefined) return wall - only
  throw new Error(
    `is a time that the zone's clocks ${only === undefined ? 'skip' : 'show twice'}. Write it with its offset, or export in UTC.`,
  )
}

export function dateCell(text: string): string {
  if (IS_DATE.test(text)) return text
  if (ENDLESS.test(text)) return text.toLowerCase()
  const moment = parseMoment(text)
  if (moment.offset || moment.clock + moment.fraction !== '00:00:00')
    throw new Error('has a time, and the column holds dates.')
  return spell(moment, '')
}

export function timeCell(text: string): string {
  const [, sign, hours, minutes, seconds = '00', fraction] = TIME.exec(text) ?? []
  if (!hours) throw new Error('is not a time. Write times as 23:59:00.')
  return `${sign}${hours.padStart(2, '0')}:${minutes}:${seconds}${fractionOf(fraction)}`
}

export function timestampCell(text: string, zone?: Zone): string {
  if (IS_TIMESTAMP.test(text)) return text
  if (ENDLESS.test(text)) return text.toLowerCase()
  const moment = parseMoment(text)
  if (!moment.offset) return spell(moment)
  if (!zone) throw new Error('has an offset, and the column holds wall-clock times. Set time-zone to their zone.')
  const offset = offsetMs(moment.offset)
  return spell(moved(moment, (ms) => ms - offset + zone(ms - offset)))
}

export function instantCell(text: string, zone?: Zone): string {
  if (IS_IN_UTC.test(text)) return text.slice(0, -'+00'.length)
  if (ENDLESS.test(text)) return text.toLowerCase()
  const moment = parseMoment(text)
  if (isZeroDate(moment)) return spell(moment)
  if (moment.offset) {
    const offset = offsetMs(moment.offset)
    return spell(offset === 0 ? moment : moved(moment, (ms) => ms - offset))
  }
  if (!zone) throw new Error('has no offset, and the column holds instants. Set time-zone to the zone of the file.')
  return spell(moved(moment, (wall) => instantShowing(wall, zone)))
}
