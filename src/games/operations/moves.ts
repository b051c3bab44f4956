import { Api } from '../../http/api.js'
import type { Moves } from '../moves.js'
import { GamePayload, MoveInput, ResignInput, RollInput, ScoreInput } from '../types/calls.js'
import { gameAction } from './game-route.js'

export const movesApi = new Api<{ moves: Moves }>('Moves')

const MOVE = { access: 'player', output: GamePayload } as const

movesApi.mutation('roll', {
  ...MOVE,
  description: 'Casts the dice for the seat on turn.',
  input: RollInput,
  route: gameAction('roll'),
  run: (input, caller, { moves }) => moves.roll(caller, input),
})

movesApi.mutation('score', {
  ...MOVE,
  description: 'Takes a row in Würfelmeister. A row that the dice do not meet is crossed out.',
  input: ScoreInput,
  route: gameAction('score'),
  run: (input, caller, { moves }) => moves.score(caller, input),
})

movesApi.mutation('stake', {
  ...MOVE,
  description: 'Carries out what the roll demands in Glückshaus.',
  input: MoveInput,
  route: gameAction('stake'),
  run: (input, caller, { moves }) => moves.stake(caller, input),
})

movesApi.mutation('resign', {
  ...MOVE,
  description: "Gives up the caller's seat for the rest of the game. The host may name any `seat`.",
  input: ResignInput,
  route: gameAction('resign'),
  run: (input, caller, { moves }) => moves.resign(caller, input),
})

movesApi.mutation('undo', {
  ...MOVE,
  description:
    "Takes back the last call's roll, score or stake. Host only, and only with physical dice. The log keeps both.",
  input: MoveInput,
  route: gameAction('undo'),
  run: (input, caller, { moves }) => moves.undo(caller, input),
})

movesApi.mutation('endGame', {
  ...MOVE,
  description: 'Ends the game now. Host only. Finished rounds count; an unfinished one does not.',
  input: MoveInput,
  route: gameAction('end'),
  run: (input, caller, { moves }) => moves.end(caller, input),
})

movesApi.mutation('pauseClock', {
  ...MOVE,
  description: 'Stops the turn clock. Host only. Moves can still be made.',
  input: MoveInput,
  route: gameAction('pause'),
  run: (input, caller, { moves }) => moves.setClock(caller, input, 'pauseClock'),
})

movesApi.mutation('resumeClock', {
  ...MOVE,
  description: 'Starts the turn clock again, with a full turn on it. Host only.',
  input: MoveInput,
  route: gameAction('resume'),
  run: (input, caller, { moves }) => moves.setClock(caller, input, 'resumeClock'),
})
