import type { Options } from '../config/options.js'
import { isUrl, parseUrl } from '../config/url.js'
import { openFile } from '../engines/file/index.js'
import { ENGINES, openDatabase } from '../engines/index.js'
import type { Endpoint } from '../model/endpoint.js'
import { inContext } from '../model/errors.js'
import type { SideName } from '../model/sides.js'
import type { Store } from '../model/store.js'

/** Masking a shorter one would mangle ordinary text, and so show what it is. */
const SHORTEST_MASKED_PASSWORD = 6
/** A private key is masked line by line, so that it is found however its line breaks are written. */
const KEY_LINE = /[A-Za-z0-9+/]{16,}/g

/** A server, or the path of a file. */
type Place = Endpoint | string

export function placesOf(side: SideName, options: Options): Place[] {
  const overrides = {
    password: options[`${side}-password`],
    ca: options[`${side}-ca`],
    schema: options[`${side}-schema`],
  }
  try {
    return (options[side] ?? []).map((text) => (isUrl(text) ? parseUrl(text, ENGINES, overrides) : text))
  } catch (error) {
    throw inContext(side, error)
  }
}

/**
 * The passwords that are not also a part of their address, as the usual `postgres` is, and the lines of each private
 * key. Each comes as it is and as a URL holds it.
 */
export function secretsOf(places: Place[]): string[] {
  const endpoints = places.filter((place) => typeof place !== 'string')
  const isOrdinary = (password: string): boolean =>
    password === 'password' || endpoints.some(({ label, user }) => `${user} ${label}`.includes(password))
  const passwords = endpoints
    .map(({ password }) => password())
    .filter((password) => password.length >= SHORTEST_MASKED_PASSWORD && !isOrdinary(password))
  const keyLines = endpoints.flatMap(({ clientCertificate }) => clientCertificate?.key().match(KEY_LINE) ?? [])
  return [...new Set([...passwords, ...keyLines].flatMap((secret) => [secret, encodeURIComponent(secret)]))]
}

export function openStores(side: SideName, places: Place[], concurrency: number): Promise<Store[]> {
  const opened = places.map((place) => (typeof place === 'string' ? openFile(place) : openDatabase(place, concurrency)))
  return Promise.all(opened).catch((error) => Promise.reject(inContext(side, error)))
}
