import { gameAction } from '../../games/operations/game-route.js'
import { GamePayload } from '../../games/types/calls.js'
import { Api } from '../../http/api.js'
import type { Oversight } from '../oversight.js'
import { EndAnyGameInput, VoidGameInput } from '../types.js'

export const oversightApi = new Api<{ oversight: Oversight }>('History')

oversightApi.mutation('endAnyGame', {
  description: 'Ends a game as its host could. Admin only.',
  access: 'admin',
  input: EndAnyGameInput,
  output: GamePayload,
  route: gameAction('end-as-admin'),
  run: (input, caller, { oversight }) => oversight.end(caller, input),
})

oversightApi.mutation('voidGame', {
  description:
    'Takes a game out of all statistics, and ends it if it is open. Admin only. Its log stays.',
  access: 'admin',
  input: VoidGameInput,
  output: GamePayload,
  route: gameAction('void'),
  run: (input, caller, { oversight }) => oversight.setVoided(caller, input),
})
