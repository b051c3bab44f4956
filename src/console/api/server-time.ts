// The Date header counts whole seconds and takes a while to arrive.
const NOISE_MS = 3_000

let offset = 0

export function noteServerTime({ headers }: Response): void {
  const difference = Date.parse(headers.get('date') ?? '') - Date.now()
  offset = Math.abs(difference) > NOISE_MS ? difference : 0
}

/** Deadlines go by the service's clock, and a device's own may be minutes off. */
export function serverNow(): number {
  return Date.now() + offset
}
