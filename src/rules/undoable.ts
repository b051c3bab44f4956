import type { GameEvent } from './events.js'

export function isUndoable({ type }: GameEvent): boolean {
  return type === 'ROLLED' || type === 'SCORED' || type === 'STAKED'
}

/** Why no undo may go back past this event, or null where one may. */
export function barsUndo(event: GameEvent): string | null {
  if (event.type === 'RESIGNED') return `seat ${event.seat}'s resignation`
  if (event.type === 'REMATCH_OPENED') return 'the opening of a rematch'
  if (event.type === 'TABLE_CLOSED') return "the closing of the tournament's table"
  return 'reason' in event && event.reason === 'ENDED_EARLY' ? 'the early end of the game' : null
}

/** A claim is no move, so it stands when the moves before it are taken back. */
export function outlastsUndo({ type }: GameEvent): boolean {
  return type === 'SEAT_CLAIMED'
}
