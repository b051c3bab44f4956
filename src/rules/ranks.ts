import type { Seat } from './state.js'

type Ranked = Pick<Seat, 'total' | 'resigned'>

/** Equal totals share a rank (1, 1, 3). A seat that resigned is behind all that did not. */
export function rankOf(seat: Ranked, seats: readonly Ranked[]): number {
  const isAhead = (other: Ranked): boolean =>
    other.resigned === seat.resigned ? other.total > seat.total : seat.resigned
  return 1 + seats.filter(isAhead).length
}
