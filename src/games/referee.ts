import { LRUCache } from 'lru-cache'
import type { Database } from '../database/database.js'
import { isUniqueViolation } from '../database/failures.js'
import { allOrNothing } from '../database/transactions.js'
import { cupFor } from '../fairness/server-dice.js'
import { earlierCall, type CallKey, type EarlierCall } from '../http/idempotency.js'
import { unavailable } from '../http/problems.js'
import type { Command } from '../rules/commands.js'
import { decide } from '../rules/decide.js'
import { Refusal } from '../rules/refusal.js'
import { isOver } from '../rules/state.js'
import { Lanes } from './lanes.js'
import { changeOf, type Change } from './store/change.js'
import { CommitQueue } from './store/commit-queue.js'
import { shownEvents, type GameReader } from './store/game-reader.js'
import { insertGames, openingOf, type GamePlan } from './store/new-game.js'
import type { StoredGame } from './store/stored-game.js'
import type { GameEvent } from './types/events.js'

// Each lost attempt means that another instance's move went through, so this is never reached in play.
const MAX_ATTEMPTS = 100
const CACHED_GAMES = 10_000

export interface Move {
  readonly gameId: string
  readonly by: string
  readonly key: CallKey | null
  /** Checks who may do what, and gives the command. It is asked again if the game has moved on. */
  choose(game: StoredGame): Command | Promise<Command>
}

export interface Outcome {
  readonly game: StoredGame
  readonly events: readonly GameEvent[]
  /** Set where the call repeated one with the same key, and so did nothing. */
  readonly repeats: EarlierCall | null
}

/** The one way in which a game changes: decide by the rules, commit under the version check, then tell. */
export class Referee {
  // A copy here may be outdated. That is safe, since a move decided on it fails the version check.
  readonly #cache = new LRUCache<string, StoredGame>({ max: CACHED_GAMES })
  // Spares this instance's moves from racing each other. The version check alone keeps them right.
  readonly #lanes = new Lanes()
  readonly #queue: CommitQueue

  constructor(
    private readonly database: Database,
    private readonly reader: GameReader,
  ) {
    this.#queue = new CommitQueue(database.prisma)
  }

  /** `plan` is asked again in the rare case that its join code is taken. */
  async open(
    plan: () => GamePlan,
    guests: readonly { id: string; name: string }[],
    key: CallKey | null,
  ): Promise<Outcome> {
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const planned = plan()
      const change = openingOf(planned, { by: planned.hostId, key })
      const isStored = await allOrNothing(this.database, async (transaction) => {
        if (guests.length > 0) await transaction.guest.createMany({ data: [...guests] })
        return insertGames(transaction, [change])
      }).catch((error: unknown) => {
        if (isUniqueViolation(error)) return false
        throw error
      })
      const outcome = isStored ? this.#confirm(change) : await this.#repeat(key)
      if (outcome) return outcome
    }
    throw unavailable('The game could not be stored.')
  }

  play(move: Move): Promise<Outcome> {
    return this.#lanes.run(move.gameId, async () => {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const outcome = await this.#attempt(move)
        if (outcome) return outcome
      }
      throw unavailable('The game changes too fast for this move.')
    })
  }

  /** Null where the move must be decided again. The cache then no longer holds the game. */
  async #attempt(move: Move): Promise<Outcome | null> {
    const cached = this.#cache.get(move.gameId)
    this.#cache.delete(move.gameId)
    let change: Change
    try {
      change = await this.#decide(cached ?? (await this.reader.require(move.gameId)), move)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      if (cached) return null
      // The key is read after the game: if the first call is what makes this one wrong, it shows.
      const repeat = await this.#repeat(move.key)
      if (repeat) return repeat
      throw error
    }
    return (await this.#queue.commit(change)) ? this.#confirm(change) : this.#repeat(move.key)
  }

  async #decide(game: StoredGame, move: Move): Promise<Change> {
    const command = await move.choose(game)
    const events = decide(game.state, command, cupFor(game.state.id, game.secret))
    return changeOf(game, events, {
      by: move.by,
      key: move.key,
      log: 'log' in command ? command.log : undefined,
    })
  }

  #confirm({ after: game, events }: Change): Outcome {
    if (!isOver(game.state)) this.#cache.set(game.state.id, game)
    return { game, events: shownEvents(events), repeats: null }
  }

  async #repeat(key: CallKey | null): Promise<Outcome | null> {
    const repeats = await earlierCall(this.database.prisma, key)
    if (!repeats) return null
    const { subjectId: gameId, afterSeq, lastSeq } = repeats
    const [game, events] = await Promise.all([
      this.reader.require(gameId),
      this.reader.events({ gameId, afterSeq, lastSeq }),
    ])
    return { game, events, repeats }
  }
}
