import type { GameEvent, Log } from './events.js'
import { evolve, initialState } from './evolve.js'
import type { GameState } from './state.js'
import { outlastsUndo } from './undoable.js'

export interface StandingEvent {
  readonly seq: number
  readonly event: GameEvent
}

/** A log, or its part from `firstSeq`, without its undos and what they took back. */
export function standingEvents(log: Log, firstSeq = 1): StandingEvent[] {
  const standing: StandingEvent[] = []
  log.forEach((event, index) => {
    if (event.type !== 'UNDONE') {
      standing.push({ seq: firstSeq + index, event })
      return
    }
    const undone = standing.splice(1 + standing.findLastIndex(({ seq }) => seq <= event.toSeq))
    standing.push(...undone.filter((each) => outlastsUndo(each.event)))
  })
  return standing
}

export function replay(log: Log): GameState {
  const [first, ...later] = standingEvents(log).map(({ event }) => event)
  if (first?.type !== 'GAME_CREATED') throw new Error('A log starts with GAME_CREATED.')
  return later.reduce(evolve, initialState(first))
}
