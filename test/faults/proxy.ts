import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'
import type { Test } from 'tap'

// PostgreSQL's "ready for a query, in no transaction": what came before it is committed.
const READY_AND_IDLE = Buffer.from('Z\0\0\0\x05I')

/** Stands between the service and a PostgreSQL server on loopback, and fails on demand. */
export async function startProxy(t: Test, serverPort: number) {
  const sockets = new Set<Socket>()
  let isStalled = false
  let marker: string | null = null

  const proxy = createServer({ noDelay: true }, (service) => {
    const server = connect({ host: '127.0.0.1', port: serverPort, noDelay: true })
    let isMarked = false
    service.on('data', (bytes) => {
      if (marker !== null && bytes.includes(marker)) [isMarked, marker] = [true, null]
      server.write(bytes)
    })
    server.on('data', (bytes) => {
      if (isMarked && bytes.includes(READY_AND_IDLE)) service.destroy()
      else service.write(bytes)
    })
    for (const socket of [service, server]) {
      sockets.add(socket)
      if (isStalled) socket.pause()
      socket.on('error', () => undefined)
      socket.on('close', () => {
        sockets.delete(socket)
        service.destroy()
        server.destroy()
      })
    }
  }).listen(0, '127.0.0.1')
  await once(proxy, 'listening')
  t.teardown(() => {
    proxy.close()
    for (const socket of sockets) socket.destroy()
  })

  return {
    url: `postgresql://postgres@127.0.0.1:${(proxy.address() as AddressInfo).port}/postgres`,
    /** Lets the next statement that holds this text commit, and hangs up instead of answering. */
    cutAfterCommitOf(text: string): void {
      marker = text
    },
    /** Connections stay open and new ones are taken, but no byte passes. */
    stall(): void {
      isStalled = true
      for (const socket of sockets) socket.pause()
    },
    /** What was held back still arrives, even from a service that has long given up on it. */
    resume(): void {
      isStalled = false
      for (const socket of sockets) socket.resume()
    },
  }
}
