import { setTimeout } from 'node:timers/promises'
import type { Test } from 'tap'
import type { Protocol } from '../support/client.js'
import { socketOf, watch, watchStream } from '../support/watching.js'
import { isRunning, type Fleet } from './fleet.js'

export interface Seen {
  readonly seq: number
  readonly hash: string
}

/** Follows a public game. Whenever it is cut off, it resumes after the last event that it saw. */
export class Watcher {
  readonly events: Seen[] = []
  resumed = -1
  #isStopped = false

  constructor(
    private readonly gameId: string,
    private readonly protocol: Protocol,
  ) {}

  async follow(t: Test, fleet: Fleet): Promise<void> {
    while (!this.#isStopped) {
      this.resumed++
      const service = await fleet.next()
      const afterSeq = this.events.at(-1)?.seq ?? 0
      const anyone = service.anyone()
      const field = `gameEvents(gameId: "${this.gameId}", afterSeq: ${afterSeq}) { seq hash }`
      const path = `/v1/games/${this.gameId}/events?afterSeq=${afterSeq}`
      const seen =
        this.protocol === 'graphql'
          ? watch<Seen>(socketOf(t, anyone), field)
          : await watchStream<Seen>(t, anyone, path)
      do {
        await setTimeout(100)
        this.events.push(...seen.items.splice(0))
      } while (!seen.ending && isRunning(service) && !this.#isStopped)
      seen.stop()
      if (seen.ending === 'complete') return
    }
  }

  stop(): void {
    this.#isStopped = true
  }
}
