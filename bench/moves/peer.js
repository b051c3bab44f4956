import { execFileSync, fork } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { cpSync, existsSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import WebSocket from 'ws'
import { freePort } from '../../scripts/postgres-cluster.js'

const FOLDER = join(tmpdir(), `wuerfelhaus-bench-peer-${process.getuid()}`)

export function installPeer() {
  cpSync(new URL('../peer', import.meta.url), FOLDER, { recursive: true })
  if (existsSync(join(FOLDER, 'node_modules/.package-lock.json'))) return
  console.error(`Installing boardgame.io into ${FOLDER}`)
  execFileSync(
    'npm',
    ['install', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'],
    { cwd: FOLDER, stdio: ['ignore', 2, 2] },
  )
}

/** In memory without `databaseUrl`. */
export async function startPeer(databaseUrl = '') {
  const port = await freePort()
  const child = fork(join(FOLDER, 'server.mjs'), [port, databaseUrl], {
    env: { NODE_ENV: 'production' },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  })
  const ended = once(child, 'exit')
  await Promise.race([
    once(child, 'message'),
    ended.then(() => Promise.reject(new Error('The peer did not start.'))),
  ])
  return { port, pid: child.pid, stop: () => (child.kill('SIGKILL'), ended) }
}

/** Speaks socket.io's framing directly, so that the peer's driver is as light as ours. */
async function connectSeat(port) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`)
  let awaited = null
  const joined = new Promise((resolve, reject) => {
    socket.on('error', reject).on('message', (data) => {
      const text = data.toString()
      if (text === '2') socket.send('3')
      else if (text.startsWith('0')) socket.send('40/dice,')
      else if (text.startsWith('40')) resolve()
      else if (awaited && text.startsWith('42')) awaited(JSON.parse(text.slice('42/dice,'.length)))
    })
  })
  await joined
  /** Sends a message, and gives the first answer of which `pick` makes something. */
  function ask(message, pick) {
    socket.send(`42/dice,${JSON.stringify(message)}`)
    return new Promise((resolve) => {
      awaited = (answer) => {
        const picked = pick(answer)
        if (!picked) return
        awaited = null
        resolve(picked)
      }
    })
  }
  return { ask, close: () => socket.terminate() }
}

/** Two seats that play match after match, as `meter` wants. Both are pushed every state. */
export async function peerTable({ port }) {
  const seats = [await connectSeat(port), await connectSeat(port)]
  async function playMatch(meter) {
    const id = randomUUID()
    let state
    for (const [index, seat] of seats.entries()) {
      state = await seat.ask(
        ['sync', id, String(index), null, 2],
        ([type, , info]) => type === 'sync' && info.state,
      )
    }
    while (meter.isOn && !state.ctx.gameover) {
      const { G, ctx, _stateID: version } = state
      const playerID = ctx.currentPlayer
      const move =
        G.casts < 3
          ? { type: 'roll', args: [G.dice.map((face) => face > 4)] }
          : { type: 'score', args: [G.sheets[playerID].indexOf(null)] }
      const message = [
        'update',
        { type: 'MAKE_MOVE', payload: { ...move, playerID } },
        version,
        id,
        playerID,
      ]
      state = await meter.time(() =>
        seats[playerID].ask(
          message,
          ([type, match, next]) =>
            type === 'update' && match === id && next._stateID > version && next,
        ),
      )
      if (state.G.casts !== (G.casts + 1) % 4) throw new Error('The peer refused a move.')
    }
  }
  return { play: playMatch, close: () => seats.forEach((seat) => seat.close()) }
}
