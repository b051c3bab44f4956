import type { FastifyInstance } from 'fastify'
import type { Database } from '../database/database.js'

/** For a supervisor, which restarts on `/healthz`, and a load balancer, which routes on `/readyz`. */
export function serveHealth(server: FastifyInstance, { prisma }: Database): void {
  const quiet = { logLevel: 'warn' } as const
  server.get('/healthz', quiet, () => ({ status: 'ok' }))
  server.get('/readyz', quiet, async () => {
    await prisma.$queryRaw`SELECT 1`
    return { status: 'ok' }
  })
}
