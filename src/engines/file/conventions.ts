// Numbers and dates as people write them. What `1,234` or `01/02/2024` means is settled by the rest of its column.
import type { Column } from '../../model/table.js'
import type { Kind } from '../../model/values.js'
import type { Header } from './header.js'
import { faultAt, type Records } from './records.js'

/** `either decimal mark` stands for a column that shows none, beside one that has decimal commas. */
export type Convention =
  'a decimal point' | 'a decimal comma' | 'either decimal mark' | 'the day first' | 'the month first'

/** A sort of value that is written in more than one way. */
interface Subject {
  /** False of what databases print, wherever that has one meaning. */
  needsRespelling: RegExp
  /** The one convention under which the text makes sense. */
  shownBy(text: string): Convention | undefined
  /** As databases write it. What fits no convention stays as it is, for its type to refuse. */
  respell(text: string, convention: Convention | undefined): string
}

/** Besides the other mark: a blank, an apostrophe, and the UTF-8 bytes of two no-break spaces. */
const grouped = (mark: string, separator: string): RegExp =>
  new RegExp(
    `^([+-]?(?:\\d*|[1-9]\\d{0,2}([${separator} ']|\xc2\xa0|\xe2\x80\xaf)\\d{3}(?:\\2\\d{3}){0,99}))(?:[${mark}](\\d*))?([eE][+-]?\\d+)?$`,
  )
const WITH_POINT = grouped('.', ',')
const WITH_COMMA = grouped(',', '.')
const THOUSANDS_OR_FRACTION = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/

function numbers(isInteger: boolean): Subject {
  return {
    needsRespelling: /[, '\xc2\xe2]|^[+-]?[1-9]\d{0,2}\.\d{3}(?:\.|$)/,
    shownBy(text) {
      const fitsPoint = WITH_POINT.test(text)
      if (fitsPoint === WITH_COMMA.test(text)) return undefined
      return fitsPoint ? 'a decimal point' : 'a decimal comma'
    },
    respell(text, convention) {
      const isSettled = convention === 'a decimal point' || convention === 'a decimal comma'
      // Databases write 1.234 for a fraction, so that needs no proof unless something speaks against it.
      const isInDoubt = isInteger || convention === 'either decimal mark' || text.includes(',')
      if (!isSettled && isInDoubt && THOUSANDS_OR_FRACTION.test(text)) {
        throw new Error(
          'could hold thousands or a fraction, and no row of the column shows which. Write numbers with a decimal point, and without separators.',
        )
      }
      const parts = (convention === 'a decimal comma' ? WITH_COMMA : WITH_POINT).exec(text)
      if (!parts) return text
      const [, whole = '', , fraction, exponent = ''] = parts
      return `${whole.replace(/[^\d+-]/g, '')}${fraction ? `.${fraction}` : ''}${exponent}`
    },
  }
}

const IN_FIGURES = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b,?(.*)$/
const DAY_THEN_NAME = /^(?<day>\d\d?)\.?[ -](?<name>[a-z]{3,9})\.?,?[ -](?<year>\d{4}|\d\d)\b,?(?<clock>.*)$/i
const NAME_THEN_DAY = /^(?<name>[a-z]{3,9})\.? (?<day>\d\d?),? (?<year>\d{4}|\d\d)\b,?(?<clock>.*)$/i
const TWELVE_HOURS = /^ (0?[1-9]|1[0-2])(:[\d:.]+) ?([ap])m\b/i
const MONTHS = 'january february march april may june july august september october november december'.split(' ')

function isoDate(year: string, month: number, day: number, clock: string): string {
  if (year.length < 4) throw new Error('has no year of four digits. Write dates as 2024-01-31.')
  if (month < 1 || month > 12 || day < 1 || day > 31) throw new Error('is not a day of the calendar.')
  const [mm, dd] = [month, day].map((part) => String(part).padStart(2, '0'))
  const in24Hours = clock.replace(
    TWELVE_HOURS,
    (_, hour, rest, half) => ` ${(Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)}${rest}`,
  )
  return `${year}-${mm}-${dd}${in24Hours}`
}

function withMonthByName(text: string): string {
  const { day, name, year = '', clock = '' } = (DAY_THEN_NAME.exec(text) ?? NAME_THEN_DAY.exec(text))?.groups ?? {}
  const month = name ? MONTHS.findIndex((full) => full.startsWith(name.toLowerCase())) + 1 : 0
  return month > 0 ? isoDate(year, month, Number(day), clock) : text
}

const DATES: Subject = {
  needsRespelling: /^(?:\d\d?\D|[a-z]+\.? )/i,
  shownBy(text) {
    const [, first, , second, year] = IN_FIGURES.exec(text) ?? []
    const [isFirstADay, isSecondADay] = [Number(first) > 12, Number(second) > 12]
    if (year?.length !== 4 || isFirstADay === isSecondADay) return undefined
    return isFirstADay ? 'the day first' : 'the month first'
  },
  respell(text, convention) {
    const [, one, , other, year, clock = ''] = IN_FIGURES.exec(text) ?? []
    if (!year) return withMonthByName(text)
    const [first, second] = [Number(one), Number(other)]
    const date =
      convention === 'the day first' ? isoDate(year, second, first, clock) : isoDate(year, first, second, clock)
    if (convention || first === second) return date
    throw new Error(
      'could have its day or its month first, and no row of the column shows which. Write dates as 2024-01-31.',
    )
  },
}

const FRACTIONS = numbers(false)
export const SUBJECTS: Partial<Record<Kind, Subject>> = {
  integer: numbers(true),
  decimal: FRACTIONS,
  float: FRACTIONS,
  date: DATES,
  timestamp: DATES,
  instant: DATES,
}

/** Thrown at the first cell that needs its column's convention. Most files have none, and are spared a read. */
export class NotLearned extends Error {}

const AS_DATABASES_WRITE = /^-?\d+\.\d+$/
/** Enough for most columns of fractions to show their decimal point. */
const FIRST_LINES = 1000

/** The conventions of a file's columns. They rest on its own rows, and never on a slice or on the other side's values. */
export class Conventions {
  private readonly learned = new Map<string, Convention | undefined>()
  /** The columns whose first lines show a decimal point. That settles `1.234`, and spares most files a whole read. */
  private pointed?: Set<string>

  constructor(private readonly header: Header) {}

  of({ name }: Column, text: string): Convention | undefined {
    if (this.pointed?.has(name) && AS_DATABASES_WRITE.test(text)) return 'a decimal point'
    if (!this.learned.has(name)) throw new NotLearned()
    return this.learned.get(name)
  }

  /** Reads the first lines at first, and all of them when it is called again. */
  async learn(columns: Column[], eachRow: Records): Promise<void> {
    const isFirst = !this.pointed
    const watched = columns.flatMap(({ name, type }) => {
      const subject = SUBJECTS[type.kind]
      return subject ? [{ name, subject, index: this.header.names.indexOf(name) }] : []
    })
    const firstShown = new Map<string, { convention: Convention; line: number }>()
    await eachRow(({ line, values }) => {
      for (const { name, subject, index } of watched) {
        const convention = subject.shownBy((values[index] as string).trim())
        if (!convention) continue
        const first = firstShown.get(name)
        if (!first) firstShown.set(name, { convention, line })
        else if (first.convention !== convention) {
          const cause = `the value has ${convention}, and line ${first.line} has ${first.convention}.`
          throw faultAt(line, name, `${cause} Write the whole column in one way.`)
        }
      }
      return isFirst && line > FIRST_LINES ? 'enough' : undefined
    })
    if (isFirst) {
      this.pointed = new Set(
        [...firstShown].flatMap(([name, { convention }]) => (convention === 'a decimal point' ? [name] : [])),
      )
      return
    }
    const hasCommas = [...firstShown.values()].some(({ convention }) => convention === 'a decimal comma')
    for (const { name, subject } of watched) {
      const unshown = hasCommas && subject !== DATES ? 'either decimal mark' : undefined
      this.learned.set(name, firstShown.get(name)?.convention ?? unshown)
    }
  }
}
