import { once } from 'node:events'
import { EventSource } from 'eventsource'
import type { GraphQLFormattedError } from 'graphql'
import { createClient } from 'graphql-ws'
import WebSocket from 'ws'
import { Refused, type Client } from '../support/client.js'
import { graphQLSchema, routes, selectionFor } from '../support/contract.js'

type Input = Record<string, unknown>

/** Subscribes with a stock client, and leaves after one item. Throws `Refused`. */
export function firstItem(caller: Client, name: string, input: Input) {
  return (caller.protocol === 'rest' ? overEventSource : overWebSocket)(caller, name, input)
}

async function overEventSource(caller: Client, name: string, input: Input) {
  const path = routes[name].path.replace('{id}', Object.values(input)[0])
  const response = await caller.fetch(path, { headers: { accept: 'text/event-stream' } })
  if (!response.ok) {
    const problem = JSON.parse(await response.text())
    throw new Refused(problem.detail, problem)
  }
  await response.body?.cancel()
  // Whoever got in with the header must get in with a ticket too.
  const { url } = caller.token ? await caller.call('createTicket', { path }) : { url: path }
  const source = new EventSource(caller.url + url)
  try {
    const [{ data }] = await once(source, 'message', { signal: AbortSignal.timeout(30_000) })
    return JSON.parse(data)
  } finally {
    source.close()
  }
}

async function overWebSocket({ url, token }: Client, name: string, variables: Input) {
  const field = graphQLSchema.getSubscriptionType()!.getFields()[name]!
  const args = field.args.filter((arg) => arg.name in variables)
  const list = (items: string[]) => (items.length > 0 ? `(${items.join(', ')})` : '')
  const declared = list(args.map((arg) => `$${arg.name}: ${arg.type}`))
  const passed = list(args.map((arg) => `${arg.name}: $${arg.name}`))
  const selection = selectionFor(routes[name].responses[200].content['text/event-stream'].schema)
  const client = createClient({
    url: `${url.replace('http', 'ws')}/graphql`,
    webSocketImpl: WebSocket,
    connectionParams: token ? { authorization: `Bearer ${token}` } : {},
  })
  try {
    const query = `subscription ${declared} { ${name}${passed} ${selection} }`
    return (await client.iterate({ query, variables }).next()).value.data[name]
  } catch (error) {
    if (!Array.isArray(error)) throw error
    const [{ message, extensions = {} }] = error as [GraphQLFormattedError]
    throw new Refused(message, extensions)
  } finally {
    await client.dispose()
  }
}
