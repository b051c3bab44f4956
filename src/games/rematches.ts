import type { Caller, KnownCaller } from '../http/caller.js'
import { callKey, type CallKey } from '../http/idempotency.js'
import type { Directory } from '../players/directory.js'
import type { GameState } from '../rules/state.js'
import {
  maySee,
  requireOwnSeating,
  requirePart,
  takesPart,
  type Part,
  type Parts,
} from './access.js'
import { requireVersion, type Desk } from './desk.js'
import { gameView } from './game-view.js'
import { playerSeat, type Lobbies } from './lobbies.js'
import type { Outcome, Referee } from './referee.js'
import { changeBy } from './store/change.js'
import type { GameReader } from './store/game-reader.js'
import type { StoredGame } from './store/stored-game.js'
import type { GamePayload, MoveInput } from './types/calls.js'
import type { Game } from './types/game.js'

export class Rematches {
  constructor(
    private readonly desk: Desk,
    private readonly referee: Referee,
    private readonly reader: GameReader,
    private readonly lobbies: Lobbies,
    private readonly parts: Parts,
    private readonly directory: Directory,
  ) {}

  /** Of several who ask at once, one opens the lobby. The others fail the version check, and then join it. */
  async ask(caller: KnownCaller, input: MoveInput): Promise<GamePayload> {
    const key = callKey('rematch', caller, input)
    const outcome = await this.referee.persist(key, async () => {
      const game = await this.reader.require(input.gameId)
      const part = await this.parts.of(game, caller.player)
      requirePart(part)
      requireOwnSeating(game.state)
      const { rematchId } = game.state
      if (rematchId !== null) return this.#join(caller, part, rematchId, key)
      requireVersion(game.version, input.expectedVersion)
      return this.#open(caller, part, game, key)
    })
    return this.desk.answer(caller, outcome)
  }

  /** Those who played may look into a private rematch for as long as they could join it. */
  async of({ player }: Caller, { rematchId, viewer }: Game): Promise<Game | null> {
    if (rematchId === null) return null
    const game = await this.reader.require(rematchId)
    const part = await this.parts.of(game, player)
    const isInvited = game.state.status === 'LOBBY' && takesPart({ ...viewer, player })
    return isInvited || maySee(game.state, part)
      ? gameView(game, part, this.directory.current)
      : null
  }

  async #open(
    { player }: KnownCaller,
    part: Part,
    game: StoredGame,
    key: CallKey | null,
  ): Promise<Outcome | null> {
    const { settings, maxSeats, visibility, seats } = game.state
    // Guests go with their host.
    const keepsHost =
      needsItsHost(game.state) && !(await this.directory.current.player(game.state.hostId)).erased
    const occupants = [
      ...(part.seat === null ? [] : [playerSeat(player.id)]),
      ...seats.filter(({ kind }) => (kind === 'GUEST' ? keepsHost : kind === 'BOT')),
    ]
    const hostId = keepsHost ? game.state.hostId : player.id
    const opening = this.lobbies.opening(
      { hostId, settings, maxSeats, visibility, occupants },
      { by: player.id, key },
    )
    const pointer = changeBy(
      game,
      { type: 'openRematch', rematchId: opening.after.state.id },
      { by: player.id, key: null },
    )
    return this.referee.commitTogether([opening, pointer])
  }

  #join(
    { player }: KnownCaller,
    part: Part,
    gameId: string,
    key: CallKey | null,
  ): Promise<Outcome> {
    return this.referee.play({
      gameId,
      by: player.id,
      key,
      choose: () => (part.seat === null ? null : { type: 'join', occupant: playerSeat(player.id) }),
    })
  }
}

/** Whoever asks first hosts a rematch, unless the host brought guests or only ran the table. */
function needsItsHost({ seats, hostId }: GameState): boolean {
  return (
    seats.some(({ kind }) => kind === 'GUEST') || !seats.some(({ playerId }) => playerId === hostId)
  )
}
