const DECIMAL = /^(-?\d+)(?:\.(\d+))?(?:e([+-]\d+))?$/

/** An exact sum, so that it is the same in any order, and over any slices. */
export class DecimalSum {
  private digits = 0n
  /** How many of the digits follow the point. */
  private scale = 0
  /** The sum of any NaN and infinities. */
  private endless = 0

  add(number: string): this {
    const [, whole, fraction = '', exponent = '0'] = DECIMAL.exec(number) ?? []
    if (whole === undefined) {
      this.endless += Number(number)
      return this
    }
    const scale = fraction.length - Number(exponent)
    if (scale > this.scale) {
      this.digits *= 10n ** BigInt(scale - this.scale)
      this.scale = scale
    }
    this.digits += BigInt(whole + fraction) * 10n ** BigInt(this.scale - scale)
    return this
  }

  toString(): string {
    if (this.endless !== 0) return String(this.endless)
    const magnitude = String(this.digits < 0n ? -this.digits : this.digits).padStart(this.scale + 1, '0')
    const point = magnitude.length - this.scale
    const fraction = `.${magnitude.slice(point)}`.replace(/\.?0*$/, '')
    return (this.digits < 0n ? '-' : '') + magnitude.slice(0, point) + fraction
  }
}
