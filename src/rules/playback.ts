import type { GameCreated, GameEvent, Log } from './events.js'
import { evolve, initialState } from './evolve.js'
import { replay } from './replay.js'
import { finishedRounds, type GameState, type Round } from './state.js'

/** Follows a log event by event. It keeps the events only where an undo could need them. */
export class Playback {
  state: GameState
  rounds: Round[] = []
  readonly #log: GameEvent[]

  constructor(first: GameCreated) {
    this.state = initialState(first)
    this.#log = [first]
  }

  /** Whole only with physical dice. */
  get log(): Log {
    return this.#log
  }

  add(event: GameEvent): void {
    if (this.state.settings.dice === 'PHYSICAL') this.#log.push(event)
    if (event.type === 'UNDONE') {
      this.state = replay(this.#log)
      this.rounds = this.rounds.slice(0, finishedRounds(this.state))
      return
    }
    this.state = evolve(this.state, event)
    if (event.type === 'ROUND_FINISHED' && this.state.round) this.rounds.push(this.state.round)
  }
}
