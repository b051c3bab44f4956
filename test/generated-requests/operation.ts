import type { Client } from '../support/client.js'
import type { Input, Inputs, Schema } from './inputs.js'

/** An operation of either API, as its contract describes it. */
export interface Operation {
  name: string
  /** Its REST route, which says what it is about. */
  path: string
  changes: boolean
  input: Schema
  send(
    caller: Client,
    input: Input,
    inputs: Inputs,
  ): Promise<{ succeeded: boolean; fault?: string }>
}
