import { DICE_SCHEME } from '../fairness/server-dice.js'
import type { Names } from '../players/directory.js'
import { prospectOf } from '../rules/prospect.js'
import { rankOf } from '../rules/ranks.js'
import { isOver, type GameState } from '../rules/state.js'
import { movesFor, takesPart, type Part } from './access.js'
import { roundView } from './round-view.js'
import type { StoredGame } from './store/stored-game.js'
import type { Game, Seat } from './types/game.js'

/** A game as one caller is shown it. Whether they may see it at all is settled before. */
export async function gameView(game: StoredGame, part: Part, names: Names): Promise<Game> {
  const { state } = game
  const { settings, status, commitment, round } = state
  const [host, seats] = await Promise.all([names.player(state.hostId), seatViews(state, names)])
  const turn = prospectOf(state)
  return {
    id: state.id,
    kind: settings.kind,
    status,
    version: game.version,
    lastHash: game.lastHash,
    settings,
    visibility: state.visibility,
    maxSeats: state.maxSeats,
    host,
    joinCode: status === 'LOBBY' && takesPart(part) ? game.joinCode : null,
    seats,
    viewer: {
      seat: part.seat,
      isHost: part.isHost,
      isOnTurn: turn !== null && movesFor(state, part, turn.seat),
    },
    turn,
    currentRound: round && roundView(settings, round),
    winners: status === 'FINISHED' ? seats.filter(({ rank }) => rank === 1) : [],
    fairness:
      commitment === null
        ? null
        : {
            scheme: DICE_SCHEME,
            commitment,
            seeds: state.seeds.map(({ seed }) => seed),
            secret: isOver(state) ? game.secret : null,
          },
    createdAt: game.createdAt,
    finishedAt: game.finishedAt,
  }
}

export function seatViews({ seats }: GameState, names: Names): Promise<Seat[]> {
  return Promise.all(
    seats.map(async (seat, index) => {
      const { kind, playerId, guestId, resigned, total } = seat
      const player = playerId === null ? null : await names.player(playerId)
      const name = player?.name ?? (await names.guest(guestId ?? ''))
      return { index, kind, name, player, guestId, resigned, total, rank: rankOf(seat, seats) }
    }),
  )
}
