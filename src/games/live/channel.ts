import type { StoredGame } from '../store/stored-game.js'
import type { GameEvent } from '../types/events.js'

const RECENT_EVENTS = 16

/** The newest known version of one watched game, shared by all its watchers on this instance. */
export class Channel {
  readonly listeners = new Set<() => void>()
  /** The events that lead up to `game`, as far as they were made here. */
  #recent: readonly GameEvent[] = []

  constructor(public game: StoredGame) {}

  /** Takes a version that has been committed. An older one is ignored. */
  offer(game: StoredGame, events: readonly GameEvent[] = []): void {
    if (game.version <= this.game.version) return
    // An undo changes the `undone` mark of earlier rolls.
    const follows = events[0]?.seq === this.game.version + 1 && events[0].type !== 'UNDONE'
    this.#recent = follows ? [...this.#recent, ...events].slice(-RECENT_EVENTS) : events
    this.game = game
    for (const listener of this.listeners) listener()
  }

  /** Null where they have to be read from the database. */
  eventsAfter(seq: number): readonly GameEvent[] | null {
    const missing = this.game.version - seq
    if (missing <= 0) return []
    return missing <= this.#recent.length ? this.#recent.slice(-missing) : null
  }
}
