import { bearerToken, type Authenticate, type Caller } from './caller.js'
import type { RateLimits } from './rate-limits.js'

/** Where every call comes in, whatever its protocol: finds out who calls, and counts the call. */
export class Door {
  constructor(
    private readonly authenticate: Authenticate,
    private readonly limits: RateLimits,
  ) {}

  /** A wrong token fails the call, even one that needs no token. */
  async identify(address: string, authorization: string | undefined): Promise<Caller> {
    return {
      address,
      player: authorization ? await this.authenticate(bearerToken(authorization)) : null,
    }
  }

  async admit(address: string, authorization: string | undefined): Promise<Caller> {
    let caller: Caller = { address, player: null }
    try {
      caller = await this.identify(address, authorization)
      return caller
    } finally {
      await this.limits.countCall(caller)
    }
  }
}
