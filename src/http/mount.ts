import type { FastifyInstance, FastifyRequest } from 'fastify'
import type { ApiPart } from './api.js'
import type { Caller } from './caller.js'
import type { Door } from './door.js'

declare module 'fastify' {
  interface FastifyRequest {
    /** Set on the API's routes, before the body is read. */
    caller: Caller
  }
}

/** The declared API with all that it needs in order to run. */
export interface Mount<Services> {
  readonly parts: readonly ApiPart<Services>[]
  readonly services: Services
  readonly door: Door
}

export function admitCallers(scope: FastifyInstance, door: Door): void {
  scope.decorateRequest('caller')
  scope.addHook('onRequest', async (request: FastifyRequest, reply) => {
    reply.header('cache-control', 'no-store')
    request.caller = await door.admit(request.ip, request.headers.authorization)
  })
}
