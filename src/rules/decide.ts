import { cast } from './cast.js'
import type { Command, FinishTurn, Resign, Roll } from './commands.js'
import type { DiceCup } from './dice.js'
import type { GameEvent } from './events.js'
import { evolve } from './evolve.js'
import { kindOf } from './kinds.js'
import { addSeed, join, leave, start } from './lobby.js'
import { invalid } from './refusal.js'
import { closing, withConsequences } from './rounds.js'
import { isOver, notActive, requireRoundInPlay, requireSeat, type GameState } from './state.js'
import { undo } from './undo.js'

/** The events that a command causes. Throws a `Refusal` where the rules forbid it. */
export function decide(state: GameState, command: Command, cup: DiceCup): GameEvent[] {
  switch (command.type) {
    case 'join':
      return join(state, command)
    case 'leave':
      return leave(state, command)
    case 'addSeed':
      return addSeed(state, command)
    case 'start':
      return start(state, command, cup)
    case 'roll':
      return roll(state, command, cup)
    case 'score':
    case 'stake':
      return finishTurn(state, command)
    case 'resign':
      return resign(state, command)
    case 'undo':
      return [undo(state, command.log)]
    case 'end':
      if (isOver(state)) throw notActive(state)
      return [closing(state, 'ENDED_EARLY')]
  }
}

function roll(state: GameState, command: Roll, cup: DiceCup): GameEvent[] {
  const rolled = cast(state, command, cup)
  const { automaticMove } = kindOf(state.settings)
  return automaticMove ? [rolled, ...finishTurn(evolve(state, rolled), automaticMove)] : [rolled]
}

function finishTurn(state: GameState, move: FinishTurn): GameEvent[] {
  const { play, turn } = requireRoundInPlay(state)
  return withConsequences(state, [kindOf(state.settings).finishTurn(play, turn, move)])
}

function resign(state: GameState, { seat }: Resign): GameEvent[] {
  requireRoundInPlay(state)
  if (requireSeat(state, seat, 'seat').resigned) {
    throw invalid('seat', `Seat ${seat} has already resigned.`)
  }
  return withConsequences(state, [{ type: 'RESIGNED', seat }])
}
