import type { ComponentChildren, VNode } from 'preact'
import type { EventViewFragment, SeatViewFragment } from '../generated/api.js'
import { Dice } from '../ui/die.js'
import { ROW_NAMES, STAKE_TOLD, texts } from './texts.js'

/** An event of play as a sentence. Null for one of the lobby or the clock. */
export function told(event: EventViewFragment, seats: readonly SeatViewFragment[]): VNode | null {
  const of = (seat: number, deed: ComponentChildren): VNode => (
    <>
      <bdi>{seats[seat]?.name}</bdi> {deed}
    </>
  )
  switch (event.__typename) {
    case 'Rolled':
      return of(event.seat, [
        event.turn === 0 ? texts.rollsOff : texts.casts,
        ' ',
        <Dice faces={event.dice} />,
      ])
    case 'Scored':
      return of(event.seat, texts.scores(ROW_NAMES[event.row], event.points + event.extra))
    case 'Staked':
      return of(event.seat, STAKE_TOLD[event.stake.action](event.stake.room, event.stake.coins))
    case 'Resigned':
      return of(event.seat, texts.resigns)
    case 'TurnTimedOut':
      return of(event.seat, texts.isLate)
    case 'RoundStarted':
      return of(event.firstSeat, texts.starts(event.round))
    case 'RoundFinished':
      return <>{texts.roundOver(event.round)}</>
    case 'Undone':
      return <>{texts.undone}</>
    default:
      return null
  }
}
