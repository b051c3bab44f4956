import { once } from 'node:events'
import { connect } from 'node:net'

/**
 * One HTTP/1.1 connection that posts JSON, one call at a time. The driver shares its cores with what
 * it measures, and `fetch` would cost more for each move than the service does.
 */
export async function openConnection(url) {
  const { hostname, port } = new URL(url)
  const socket = connect({ host: hostname, port, noDelay: true })
  await once(socket, 'connect')
  let received = null
  let waiting = null

  socket.on('close', () => waiting?.reject(new Error('The service closed the connection.')))
  socket.on('data', (chunk) => {
    received = received ? Buffer.concat([received, chunk]) : chunk
    const bodyAt = received.indexOf('\r\n\r\n') + 4
    if (bodyAt < 4) return
    const head = received.toString('latin1', 0, bodyAt)
    if (received.length < bodyAt + Number(/content-length: (\d+)/i.exec(head)[1])) return
    const body = received.toString('utf8', bodyAt)
    const { resolve, reject } = waiting
    received = waiting = null
    if (head.startsWith('HTTP/1.1 20')) resolve(JSON.parse(body))
    else reject(new Error(body))
  })

  function post(path, token, body, key) {
    const json = JSON.stringify(body)
    const headers =
      (token ? `authorization: Bearer ${token}\r\n` : '') +
      (key ? `idempotency-key: ${key}\r\n` : '')
    socket.write(
      `POST ${path} HTTP/1.1\r\nhost: ${hostname}\r\n${headers}content-type: application/json\r\ncontent-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`,
    )
    return new Promise((resolve, reject) => (waiting = { resolve, reject }))
  }
  return { post, close: () => socket.destroy() }
}
