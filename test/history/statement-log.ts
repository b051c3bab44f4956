import { once } from 'node:events'
import { connect, createServer, type AddressInfo } from 'node:net'
import type { Test } from 'tap'

/** Stands between a service and the tests' PostgreSQL server, and notes the text of each statement. */
export async function logStatements(t: Test, databaseUrl: string) {
  const target = new URL(databaseUrl)
  const statements: string[] = []
  const proxy = createServer({ noDelay: true }, (service) => {
    const server = connect({ host: target.hostname, port: +target.port || 5432, noDelay: true })
    service.on('error', () => server.destroy()).pipe(server)
    server.on('error', () => service.destroy()).pipe(service)
    let unread = Buffer.alloc(0)
    // Each message but the first starts with a letter. Its length follows.
    let start = 0
    service.on('data', (chunk: Buffer) => {
      unread = Buffer.concat([unread, chunk])
      while (unread.length >= start + 4 && unread.length >= start + unread.readInt32BE(start)) {
        const end = start + unread.readInt32BE(start)
        const isStatement = ['P', 'Q'].includes(unread.toString('latin1', 0, start))
        if (isStatement) statements.push(unread.toString('utf8', start + 4, end))
        unread = unread.subarray(end)
        start = 1
      }
    })
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  t.teardown(() => void proxy.close())
  const url = new URL(target)
  url.host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`
  return { url: url.href, statements }
}
