import { setTimeout } from 'node:timers/promises'
import { EventSource } from 'eventsource'
import { createClient, type Client as Socket } from 'graphql-ws'
import type { Test } from 'tap'
import WebSocket from 'ws'
import type { Client } from './client.js'

const PATIENCE_MS = 25_000

/** Waits until `look` gives something truthy, and gives that. */
export async function until<Found>(look: () => Found | Promise<Found>) {
  const deadline = Date.now() + PATIENCE_MS
  for (let pause = 5; Date.now() < deadline; pause = Math.min(2 * pause, 200)) {
    const found = await look()
    if (found) return found
    await setTimeout(pause)
  }
  throw new Error(`Waited in vain for ${String(look)}`)
}

/** What a subscription has brought so far. */
export class Watch<Item> {
  readonly items: Item[] = []
  /** `complete`, or the code of a refusal. Null while it is open. */
  ending: string | null = null
  stop = (): void => undefined

  /** The first item that passes the test, once it has come. */
  sees(test: (item: Item) => boolean = () => true): Promise<Item> {
    return until(() => {
      const found = this.items.find(test)
      if (!found && this.ending) throw new Error(`The subscription ended: ${this.ending}.`)
      return found
    })
  }

  ended(): Promise<string> {
    return until(() => this.ending)
  }
}

export function socketUrl({ url }: Client): string {
  return `${url.replace('http', 'ws')}/graphql`
}

/** The stock graphql-ws client with the caller's token. It does not reconnect, and ends with the test. */
export function socketOf(t: Test, caller: Client): Socket {
  const socket = createClient({
    url: socketUrl(caller),
    webSocketImpl: WebSocket,
    connectionParams: caller.token ? { authorization: `Bearer ${caller.token}` } : {},
    retryAttempts: 0,
  })
  t.teardown(() => socket.terminate())
  return socket
}

/** Subscribes to one field, such as `gameUpdated(gameId: "…") { version }`. */
export function watch<Item>(socket: Socket, field: string): Watch<Item> {
  const seen = new Watch<Item>()
  seen.stop = socket.subscribe<Record<string, Item>>(
    { query: `subscription { ${field} }` },
    {
      next: ({ data }) => seen.items.push(...Object.values(data ?? {})),
      complete: () => (seen.ending ??= 'complete'),
      error(error) {
        seen.ending = Array.isArray(error)
          ? error[0].extensions.code
          : `closed ${(error as { code?: number }).code}`
      },
    },
  )
  return seen
}

/** Opens a path as a browser would: with an `EventSource`, and a ticket where the caller has a token. */
export async function watchStream<Item>(t: Test, caller: Client, path: string) {
  const { url } = caller.token ? await caller.call('createTicket', { path }) : { url: path }
  const source = new EventSource(caller.url + url)
  const seen = new Watch<Item>()
  source.addEventListener('message', ({ data }) => seen.items.push(JSON.parse(data)))
  source.addEventListener('refusal', ({ data }) => (seen.ending ??= JSON.parse(data).code))
  source.addEventListener('error', ({ code }) => {
    if (source.readyState === source.CLOSED)
      seen.ending ??= code === 204 ? 'complete' : `status ${code}`
  })
  seen.stop = () => source.close()
  t.teardown(seen.stop)
  return seen
}
