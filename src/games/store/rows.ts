import type { LoggedEvent } from '../../fairness/chain.js'
import type { Rolled } from '../../rules/events.js'
import { kindOf } from '../../rules/kinds.js'
import { rankOf } from '../../rules/ranks.js'
import type { GameState, Round } from '../../rules/state.js'
import { layoutOf } from '../../rules/wuerfelmeister/layouts.js'
import { sumsOf } from '../../rules/wuerfelmeister/sheet.js'

// The plain columns that are kept beside the log, for searches, statistics and people with psql.

export interface RollRow {
  readonly game_id: string
  readonly seq: number
  readonly kind: string
  readonly round: number
  readonly turn: number
  readonly seat: number
  readonly player_id: string | null
  readonly sent_by: string
  readonly cast_number: number
  readonly dice: readonly number[]
  readonly held: readonly boolean[] | null
  readonly source: string
  readonly rolled_at: string
  readonly hash: string
  readonly undone: boolean
}

export function rollRow(state: GameState, roll: Rolled & LoggedEvent): RollRow {
  return {
    game_id: state.id,
    seq: roll.seq,
    kind: state.settings.kind,
    round: roll.round,
    turn: roll.turn,
    seat: roll.seat,
    player_id: state.seats[roll.seat]?.playerId ?? null,
    sent_by: roll.by,
    cast_number: roll.cast,
    dice: roll.dice,
    held: roll.held,
    source: roll.source,
    rolled_at: roll.at,
    hash: roll.hash,
    undone: false,
  }
}

export function seatRows({ id, seats }: GameState): object[] {
  return seats.map((seat, index) => ({
    game_id: id,
    index,
    kind: seat.kind,
    player_id: seat.playerId,
    guest_id: seat.guestId,
    entrant_id: seat.entrantId,
    resigned: seat.resigned,
    total: seat.total,
    rank: rankOf(seat, seats),
  }))
}

export function resultRows(state: GameState, { number, play }: Round): object[] {
  const { house } = state.settings
  const layout = state.settings.sheet && layoutOf(state.settings.sheet)
  return (kindOf(state.settings).results(play) ?? []).map((points, seat) => {
    const sheet = 'sheets' in play ? play.sheets[seat] : undefined
    const satOut = number > (state.seats[seat]?.lastRound ?? number)
    const masterThrows = [sheet?.filled.MASTER_THROW, sheet?.filled.SECOND_MASTER_THROW]
    return {
      game_id: state.id,
      round: number,
      seat,
      player_id: state.seats[seat]?.playerId ?? null,
      points,
      out_after: 'purses' in play ? (play.purses[seat]?.outAfter ?? null) : null,
      sat_out: satOut,
      coins_won: house && (satOut ? 0 : points - house.coins),
      got_bonus: sheet && layout ? sumsOf(layout, sheet).bonus > 0 : null,
      master_throws: sheet ? masterThrows.filter(Boolean).length : null,
    }
  })
}
