import type { Test } from 'tap'
import type { Client, Protocol } from '../support/client.js'

export const ROLES = ['noToken', 'wrongToken', 'stranger', 'seated', 'host', 'admin'] as const
export type Role = (typeof ROLES)[number]

/** A caller for each role. A row's `arrange` makes `host` and `seated` what their names say. */
export type People = Record<Role, Client>

export const PLAYERS: Role[] = ['stranger', 'seated', 'host', 'admin']
export const ANYONE: Role[] = ['noToken', ...PLAYERS]

type Input = Record<string, unknown>
type Answer = Awaited<ReturnType<Client['call']>>

/** One line of the table. Each `*.rows.ts` in this folder exports a list of them as `rows`. */
export interface Row {
  operation: string
  /** Completes the test's name, such as "in a private game". */
  when?: string
  /** Where the two APIs differ. */
  only?: Protocol
  /** A subscription, over server-sent events or WebSocket. Its first item counts as the answer. */
  live?: true
  /** Sets the scene and gives the call's input. It runs anew after each change that is allowed. */
  arrange?: (people: People) => Promise<Input> | Input
  allowed: Role[]
  /** All others get UNAUTHENTICATED without a valid token and FORBIDDEN with one, unless named here. */
  refused?: Partial<Record<Role, string>>
  /** For an answer that depends on who asks. */
  check?: (t: Test, call: { role: Role; answer: Answer; input: Input; people: People }) => void
}
