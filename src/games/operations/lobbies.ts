import { Api } from '../../http/api.js'
import type { Lobbies } from '../lobbies.js'
import {
  AddSeedInput,
  CreateGameInput,
  GamePayload,
  JoinGameInput,
  LeaveGameInput,
  StartGameInput,
} from '../types/calls.js'
import { gameAction } from './game-route.js'

export const lobbiesApi = new Api<{ lobbies: Lobbies }>('Lobby')

lobbiesApi.mutation('createGame', {
  description: 'Opens a lobby, with the caller as its host.',
  access: 'player',
  input: CreateGameInput,
  output: GamePayload,
  route: { method: 'POST', path: '/v1/games', status: 201 },
  run: (input, caller, { lobbies }) => lobbies.create(caller, input),
})

lobbiesApi.mutation('joinGame', {
  description: 'Takes the next seat. Joining twice gives the same seat and no second event.',
  access: 'player',
  input: JoinGameInput,
  output: GamePayload,
  route: { method: 'POST', path: '/v1/games/join' },
  run: (input, caller, { lobbies }) => lobbies.join(caller, input),
})

lobbiesApi.mutation('leaveGame', {
  description: "Gives up the caller's seat in the lobby. The host may name any `seat`.",
  access: 'player',
  input: LeaveGameInput,
  output: GamePayload,
  route: gameAction('leave'),
  run: (input, caller, { lobbies }) => lobbies.leave(caller, input),
})

lobbiesApi.mutation('addSeed', {
  description: 'Mixes a seed into the dice. Each seated player may do so once, in the lobby.',
  access: 'player',
  input: AddSeedInput,
  output: GamePayload,
  route: gameAction('seed'),
  run: (input, caller, { lobbies }) => lobbies.addSeed(caller, input),
})

lobbiesApi.mutation('startGame', {
  description: 'Closes the lobby and rolls off who starts. Host only.',
  access: 'player',
  input: StartGameInput,
  output: GamePayload,
  route: gameAction('start'),
  run: (input, caller, { lobbies }) => lobbies.start(caller, input),
})
