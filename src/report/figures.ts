const exact = new Intl.NumberFormat('en-US')

export function sum(counts: number[]): number {
  return counts.reduce((total, count) => total + count, 0)
}

export function figure(value: number): string {
  return exact.format(value)
}

/** `1.2M`, for figures that change too fast to read. */
export function roughly(value: number): string {
  return Math.round(value).toLocaleString('en-US', { notation: 'compact', maximumFractionDigits: 1 })
}

/** A decimal number, which may have more digits than a JavaScript number holds. */
export function withSeparators(decimal: string): string {
  return decimal.replace(/(?<=^-?)\d+/, (whole) => exact.format(BigInt(whole)))
}

/** `2,469 (4.9%)`. A part is never rounded to 0% or 100%. */
export function withShare(count: number, whole: number | null): string {
  if (!count || !whole) return figure(count)
  const share = count < whole ? Math.min(count / whole, 0.999) : 1
  const digits = share < 0.01 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 1 }
  return `${figure(count)} (${share.toLocaleString('en-US', { style: 'percent', ...digits })})`
}

export function counted(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`
}

export function duration(seconds: number): string {
  if (seconds < 9.95) return `${Math.max(seconds, 0.1).toFixed(1)} s`
  const whole = Math.round(seconds)
  if (whole < 60) return `${whole} s`
  const minutes = Math.floor(whole / 60)
  return minutes < 60 ? `${minutes} min ${whole % 60} s` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`
}

/** `2027-01-02 14:03 UTC` */
export function utcMinute(isoTime: string): string {
  return `${new Date(isoTime).toISOString().slice(0, 16).replace('T', ' ')} UTC`
}

/** The items under each label, the commonest label first. */
export function grouped<T>(pairs: (readonly [label: string, item: T])[]): [label: string, items: T[]][] {
  const groups = new Map<string, T[]>()
  for (const [label, item] of pairs) {
    const group = groups.get(label) ?? []
    group.push(item)
    groups.set(label, group)
  }
  return [...groups].sort(([, a], [, b]) => b.length - a.length)
}
