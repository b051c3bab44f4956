import { isDeepStrictEqual } from 'node:util'

/** A value from an untrusted file, short and on one line. */
export function show(value: unknown): string {
  const text = value === undefined ? 'missing' : JSON.stringify(value)
  return text.length > 80 ? `${text.slice(0, 80)}…` : text
}

/** The first field in which `found` departs from `expected`, in words. Null where they are equal. */
export function difference(found: object, expected: object): string | null {
  const [is, shouldBe] = [found, expected] as [Record<string, unknown>, Record<string, unknown>]
  const field = [...Object.keys(shouldBe), ...Object.keys(is)].find(
    (key) => !isDeepStrictEqual(is[key], shouldBe[key]),
  )
  return field === undefined
    ? null
    : `${show(field)} is ${show(is[field])}, and should be ${show(shouldBe[field])}`
}
