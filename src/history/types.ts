import { z } from 'zod'
import { gameId } from '../games/types/calls.js'
import { GameStatus, Seat } from '../games/types/game.js'
import { Round, Turn } from '../games/types/play.js'
import { DiceSource, GameKind } from '../games/types/settings.js'
import { IdempotencyKey as idempotencyKey } from '../http/idempotency.js'
import { DateTimeInput, Id, Int } from '../http/scalars.js'
import { inputType, objectType, type Of } from '../http/types.js'
import { playerId, Reason } from '../players/accounts/types.js'

export const RollFilter = inputType(
  'RollFilter',
  'Which rolls to take. A roll must match every field that is given.',
  {
    gameId: gameId.optional(),
    playerId: Id.optional().describe('The player whose seat rolled.'),
    kind: GameKind.optional(),
    source: DiceSource.optional(),
    rolledAfter: DateTimeInput.optional().describe('The start of the range, included.'),
    rolledBefore: DateTimeInput.optional().describe('The end of the range, not included.'),
  },
)
export type RollFilter = Of<typeof RollFilter>

export const GameSnapshot = objectType(
  'GameSnapshot',
  "A game as it once stood. It has no id, so that a client's cache does not take it for the live game.",
  {
    seq: Int.describe('The last event that it includes.'),
    status: GameStatus,
    seats: z.array(Seat).describe('The seats, with the names that their players have now.'),
    turn: Turn.nullable().describe('Null unless the game was active. It has no deadline.'),
    rounds: z.array(Round).describe('Every round begun by then.'),
  },
)
export type GameSnapshot = Of<typeof GameSnapshot>

export const Verification = objectType(
  'Verification',
  "The outcome of checking a game's log and all that is stored beside it.",
  {
    ok: z.boolean().describe('Whether nothing is wrong.'),
    problems: z.array(z.string()).describe('What is wrong, in plain words.'),
    checked: z.array(z.string()).describe('What was found to hold.'),
    unchecked: z.array(z.string()).describe('What could not be checked. That alone is no failure.'),
  },
)

export const ErasePlayerInput = inputType('ErasePlayerInput', 'A player to erase.', {
  playerId,
  reason: Reason.optional(),
})
export type ErasePlayerInput = Of<typeof ErasePlayerInput>

export const EraseGuestInput = inputType('EraseGuestInput', 'A guest to erase.', {
  guestId: Id.describe("The `guestId` of the guest's seat."),
  reason: Reason.optional(),
})
export type EraseGuestInput = Of<typeof EraseGuestInput>

export const GuestPayload = objectType('GuestPayload', 'A guest after a call.', {
  guestId: Id.describe("The guest's id."),
  name: z.string().describe('What their seats show now.'),
})

export const EndAnyGameInput = inputType('EndAnyGameInput', 'A game for an admin to end.', {
  gameId,
  reason: Reason,
  idempotencyKey,
})
export type EndAnyGameInput = Of<typeof EndAnyGameInput>

export const VoidGameInput = inputType('VoidGameInput', 'A game that is not to count.', {
  gameId,
  voided: z.boolean().default(true).describe('False lets the game count again.'),
  reason: Reason,
  idempotencyKey,
})
export type VoidGameInput = Of<typeof VoidGameInput>
