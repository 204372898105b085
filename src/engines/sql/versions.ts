// Servers that speak an engine's protocol, and that would fail later with some obscure error, or be read wrongly.

export function refuseProduct(product: string, reason: string): never {
  throw new Error(
    `it is ${product}, which is not supported: ${reason}. Export its tables to CSV, and compare the files.`,
  )
}

/** A version that does not start with a number is given the benefit of the doubt. */
export function refuseOlder(product: string, version: string, oldest: string): void {
  const number = /^\d+(\.\d+)*/.exec(version)?.[0]
  if (number && number.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    throw new Error(`it is ${product} ${number}, and rowgate needs ${oldest} or later.`)
  }
}
