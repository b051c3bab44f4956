import { v7 } from 'uuid'

/** A UUIDv7: it starts with the time, so ordering by id is ordering by creation. */
export function newId(): string {
  return v7()
}

export function timeOf(id: string): Date {
  return new Date(parseInt(id.slice(0, 8) + id.slice(9, 13), 16))
}

/** The lowest id of an instant, which turns a range of times into a range on the primary key. */
export function firstIdAt(time: Date): string {
  const hex = Math.max(0, time.getTime()).toString(16).padStart(12, '0')
  return `${hex.slice(0, 8)}-${hex.slice(8)}-0000-0000-000000000000`
}
