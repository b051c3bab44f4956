import type { FastifyInstance } from 'fastify'
import { admitCallers, type Mount } from '../mount.js'
import { placeInput } from './placement.js'
import { inputOf } from './request-input.js'

export async function serveRest<Services>(
  server: FastifyInstance,
  mount: Mount<Services>,
): Promise<void> {
  await server.register((scope, _options, done) => {
    admitCallers(scope, mount.door)
    for (const { route, input, call } of mount.parts.flatMap((part) => part.operations)) {
      if (!route) continue
      const placed = placeInput(route, input)
      scope.route({
        method: route.method,
        url: route.path.replace(/\{(\w+)\}/g, ':$1'),
        handler: async (request, reply) => {
          const answer = await call(inputOf(request, placed), request.caller, mount.services)
          return reply.code(route.status ?? 200).send(answer)
        },
      })
    }
    done()
  })
}
