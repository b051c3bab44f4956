import type { GameEvent, Log, Undone } from './events.js'
import { kindOf } from './kinds.js'
import { Refusal } from './refusal.js'
import { standingEvents } from './replay.js'
import { notActive, type GameState } from './state.js'

export function undo(state: GameState, log: Log): Undone {
  if (state.settings.dice !== 'PHYSICAL') {
    throw new Refusal('FORBIDDEN', 'Only a game with physical dice allows undo.')
  }
  if (!state.round) throw notActive(state)
  const automatic = kindOf(state.settings).automaticMove !== null
  for (const { seq, event } of standingEvents(log).reverse()) {
    checkCanCross(state, event)
    const finishesTurn = event.type === 'SCORED' || event.type === 'STAKED'
    if (event.type === 'ROLLED' || (finishesTurn && !automatic)) {
      return { type: 'UNDONE', toSeq: seq - 1 }
    }
  }
  throw new Refusal('INVALID_INPUT', 'There is no roll, score or stake to undo.')
}

function checkCanCross(state: GameState, event: GameEvent): void {
  if (event.type === 'RESIGNED') {
    throw new Refusal('INVALID_INPUT', `Undo cannot go back past seat ${event.seat}'s resignation.`)
  }
  if ('reason' in event && event.reason === 'ENDED_EARLY') throw notActive(state)
}
