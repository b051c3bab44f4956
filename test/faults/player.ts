import { randomUUID } from 'node:crypto'
import { setTimeout } from 'node:timers/promises'
import { Client, Refused, type Protocol } from '../support/client.js'
import { plainMove, type GameView } from '../support/table.js'
import type { Fleet } from './fleet.js'
import type { Seen } from './watcher.js'

const RETRY_MS = 200
const PATIENCE_MS = 60_000

export const NEW_GAME = {
  settings: { kind: 'WUERFELMEISTER', openEnded: true },
  guests: ['Greta'],
  visibility: 'PUBLIC',
}

/** Hosts a game against a guest, and sends each call again with its key until it is answered. */
export class Player {
  /** The events of every answer. */
  readonly confirmed: Seen[] = []
  /** For each `UNAVAILABLE`, how many milliseconds it took to come. */
  readonly waits: number[] = []
  moves = 0
  /** Calls that got no answer at all. */
  dropped = 0
  game!: GameView
  client!: Client

  constructor(
    private readonly fleet: Fleet,
    private readonly protocol: Protocol,
  ) {}

  async sitDown(): Promise<void> {
    this.client = await this.#insist((url) => new Client(url, this.protocol).signUp('Anna'))
    await this.move('createGame', NEW_GAME)
    await this.move('startGame', { gameId: this.game.id, firstSeat: 0 })
  }

  async play(paceMs: number, signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await this.move(...plainMove(this.game))
      await setTimeout(2 * paceMs * Math.random())
    }
    await this.move('endGame', { gameId: this.game.id })
  }

  async move(name: string, input: object, idempotencyKey: string = randomUUID()): Promise<void> {
    const { game, events } = await this.#insist((url) =>
      this.client.via({ url }).call(name, { ...input, idempotencyKey }),
    )
    this.game = game
    this.confirmed.push(...events)
    this.moves++
  }

  async #insist<Answer>(call: (url: string) => Promise<Answer>): Promise<Answer> {
    const deadline = performance.now() + PATIENCE_MS
    for (;;) {
      const { url } = await this.fleet.next()
      const start = performance.now()
      try {
        return await call(url)
      } catch (error) {
        if (start > deadline) throw error
        if (error instanceof Refused && error.code === 'UNAVAILABLE')
          this.waits.push(performance.now() - start)
        else if (error instanceof TypeError && error.cause) this.dropped++
        else throw error
      }
      await setTimeout(RETRY_MS)
    }
  }
}
