import type { Queries } from '../../database/database.js'
import type { Prisma } from '../../database/generated/client.js'
import { newId, timeOf } from '../../database/ids.js'
import { EMPTY_CHAIN } from '../../fairness/chain.js'
import { commitmentTo, drawSecret } from '../../fairness/server-dice.js'
import { create, type NewGame } from '../../rules/lobby.js'
import { replay } from '../../rules/replay.js'
import type { Occupant } from '../../rules/state.js'
import { changeOf, type Cause, type Change } from './change.js'
import { writeChanges } from './write.js'

export interface GamePlan extends Omit<NewGame, 'gameId' | 'commitment'> {
  readonly occupants: readonly Occupant[]
  readonly joinCode: string | null
}

/** Draws the game's id and secret, and gives its first change. Nothing is stored yet. */
export function openingOf({ occupants, joinCode, ...plan }: GamePlan, cause: Cause): Change {
  const gameId = newId()
  const secret = plan.settings.dice === 'SERVER' ? drawSecret() : null
  const events = create({ gameId, ...plan, commitment: secret && commitmentTo(secret) }, occupants)
  const createdAt = timeOf(gameId).toISOString()
  const empty = {
    state: replay(events.slice(0, 1)),
    version: EMPTY_CHAIN.seq,
    lastHash: EMPTY_CHAIN.hash,
  }
  return changeOf(
    { ...empty, joinCode, secret, createdAt, updatedAt: createdAt, finishedAt: null },
    events,
    cause,
  )
}

/** Must run in a transaction, which the caller rolls back on false: a key was taken. */
export async function insertGames(
  transaction: Queries,
  openings: readonly Change[],
): Promise<boolean> {
  const games = openings.map(({ before }) => before)
  await transaction.game.createMany({
    data: games.map(({ state, version, lastHash, joinCode, createdAt, updatedAt }) => ({
      id: state.id,
      kind: state.settings.kind,
      dice: state.settings.dice,
      visibility: state.visibility,
      status: state.status,
      hostId: state.hostId,
      state: state as unknown as Prisma.InputJsonObject,
      ...{ version, lastHash, joinCode, createdAt, updatedAt },
    })),
  })
  const secrets = games.flatMap(({ state, secret }) =>
    secret ? [{ gameId: state.id, secret }] : [],
  )
  if (secrets.length > 0) await transaction.gameSecret.createMany({ data: secrets })
  return (await writeChanges(transaction, openings)).size === openings.length
}
