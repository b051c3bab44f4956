import { once } from 'node:events'
import t from 'tap'
import WebSocket from 'ws'
import { Client } from '../support/client.js'
import { needsPostgres } from '../support/databases.js'
import { startService } from '../support/service.js'
import { gameOf, lobbyOf, moverOf, plainMove, playOn, type GameView } from '../support/table.js'
import { socketOf, socketUrl, until, watch, watchStream, type Watch } from '../support/watching.js'
import { logOf, sqlOn } from './audit.js'

interface Seen {
  seq: number
  hash: string
}
interface News {
  news: string
  game: { id: string }
}

const events = (id: string, afterSeq = 0, more = '') =>
  `gameEvents(gameId: "${id}", afterSeq: ${afterSeq}) { seq hash ${more} }`
const updates = (id: string) => `gameUpdated(gameId: "${id}") { version }`
const hashes = (log: Seen[]) => log.map(({ seq, hash }) => `${seq} ${hash}`)
const reaches = (watcher: Watch<Seen>, { version }: GameView) =>
  watcher.sees(({ seq }) => seq === version)

t.test('live games on two instances', needsPostgres(), async (t) => {
  const first = await startService(t)
  const second = await startService(t, first.settings)
  const sql = await sqlOn(t, first.settings.DATABASE_URL!)
  const anna = await first.signUp('Anna')
  const ben = await second.signUp('Ben', 'graphql')
  const stranger = await first.signUp('Clara')
  const pair = [anna, ben]

  /** Plain moves, each at the other instance than the one before. */
  async function alternate(start: GameView, moves = Infinity): Promise<GameView> {
    let game = start
    for (let made = 0; game.turn && made < moves; made++) {
      const mover = moverOf(pair, game).via({
        url: (made % 2 ? first : second).url,
        protocol: 'rest',
      })
      ;({ game } = await mover.call(...plainMove(game)))
    }
    return game
  }

  await t.test('a watcher drops out and resumes while moves alternate', async (t) => {
    let game = await gameOf(pair)
    const browser = await watchStream<Seen>(t, ben, `/v1/games/${game.id}/events`)
    const socket = socketOf(t, anna)
    const early = watch<Seen>(socket, events(game.id))
    game = await alternate(game, 10)
    await reaches(early, game)
    socket.terminate()
    game = await alternate(game, 10)
    const resumed = watch<Seen>(socketOf(t, anna.via(second)), events(game.id, early.items.length))
    game = await alternate(game)

    t.same(await Promise.all([resumed.ended(), browser.ended()]), ['complete', 'complete'])
    const log = hashes(await logOf(anna, game.id))
    t.same(hashes([...early.items, ...resumed.items]), log)
    t.same(hashes(browser.items), log)

    const again = socketOf(t, ben)
    for (const seq of [0, 1, game.version - 17, game.version - 1, game.version]) {
      const watcher = watch<Seen>(again, events(game.id, seq))
      await watcher.ended()
      t.same(hashes(watcher.items), log.slice(seq), `resumed after ${seq}`)
    }
    const response = await ben.fetch(`/v1/games/${game.id}/events?afterSeq=1`, {
      headers: { accept: 'text/event-stream', 'last-event-id': String(game.version - 1) },
    })
    t.same((await response.text()).match(/^id: .*/gm), [`id: ${game.version}`])
  })

  await t.test('nothing is lost when the listening connections are cut', async (t) => {
    const listeners = `FROM pg_stat_activity
      WHERE datname = current_database() AND application_name = 'wuerfelhaus listener'`
    let game = await gameOf(pair)
    const watcher = watch<Seen>(socketOf(t, ben), events(game.id))
    await reaches(watcher, game)
    t.equal((await sql(`SELECT pg_terminate_backend(pid, 10000) ${listeners}`)).length, 2)
    game = await playOn([anna, ben.via(first)], game, 4)
    await reaches(watcher, game)
    await until(async () => (await sql(`SELECT pid ${listeners}`)).length === 2)
    game = await alternate(game, 4)
    await reaches(watcher, game)
    t.same(hashes(watcher.items), hashes(await logOf(anna, game.id)))
  })

  await t.test('a stalled reader holds nobody up, and later gets everything', async (t) => {
    let game = await gameOf([anna], { rounds: 3 })
    const socket = socketOf(t, anna)
    const connected = new Promise((resolve) => socket.on('connected', resolve))
    // A long alias makes the events outgrow the network's buffers.
    const bulky = events(game.id, 0, `${'x'.repeat(15_000)}: seq`)
    const stalled = Array.from({ length: 12 }, () => watch<Seen>(socket, bulky))
    const states = watch<{ version: number }>(socket, updates(game.id))
    await Promise.all([states.sees(), ...stalled.map((each) => reaches(each, game))])
    const wire = (await connected) as WebSocket
    wire.pause()

    const brisk = watch<Seen>(socketOf(t, anna), events(game.id))
    game = await playOn([anna], game)
    await reaches(brisk, game)
    wire.resume()
    for (const watcher of stalled) {
      await watcher.ended()
      t.same(hashes(watcher.items), hashes(brisk.items))
    }
    await states.sees(({ version }) => version === game.version)
    t.ok(states.items.length < 90, 'the states of some of the 90 moves were skipped')
  })

  await t.test('gameUpdated shows the game now, after a change, and after its end', async (t) => {
    const { id, version } = await gameOf(pair)
    const watchers = [
      watch<{ version: number }>(socketOf(t, ben), updates(id)),
      await watchStream<{ version: number }>(t, ben, `/v1/games/${id}/updates`),
    ]
    for (const [step, move] of ['roll', 'endGame', 'rematch', null].entries()) {
      for (const each of watchers) await each.sees((game) => game.version === version + step)
      if (move) await anna.call(move, { gameId: id })
    }
    for (const { items } of watchers) t.equal(items.length, 4)
  })

  await t.test('a player follows all their games, and lists those that wait', async (t) => {
    const dora = await second.signUp('Dora')
    const waiting = async () =>
      (await dora.call('games', { filter: { waitingForMe: true } })).nodes.map(
        ({ id }: GameView) => id,
      )
    const own = await gameOf([dora])
    const watchers = [
      watch<News>(socketOf(t, dora), 'myGamesUpdated { news game { id } }'),
      await watchStream<News>(t, dora, '/v1/me/updates'),
    ]
    const told = (id: string, news: string) =>
      Promise.all(watchers.map((each) => each.sees((it) => it.game.id === id && it.news === news)))
    await told(own.id, 'MY_TURN')
    const { id } = await lobbyOf([anna, dora.via(first)])
    await told(id, 'IN_LOBBY')
    const { game } = await anna.call('startGame', { gameId: id, firstSeat: 0 })
    await told(id, 'STARTED')
    t.same(await waiting(), [own.id])
    await playOn([anna], game, 2)
    await told(id, 'MY_TURN')
    t.same(await waiting(), [id, own.id])
    await anna.call('endGame', { gameId: id })
    await told(id, 'OVER')
    t.same(await waiting(), [own.id])
    for (const { items } of watchers) {
      t.same(
        items.slice(0, 6).map(({ news }) => news),
        ['STARTED', 'MY_TURN', 'IN_LOBBY', 'STARTED', 'MY_TURN', 'OVER'],
      )
    }
    const refusal = await first.anyone().refusal('games', { filter: { waitingForMe: true } })
    t.equal(refusal.code, 'UNAUTHENTICATED')
  })

  await t.test('only public lobbies with a free seat are joinable', async (t) => {
    const table = { visibility: 'PUBLIC', maxSeats: 2 }
    const joinable = async () =>
      (await anna.call('games', { filter: { joinable: true } })).nodes.map(({ id }: GameView) => id)
    const open = await lobbyOf([anna], {}, table)
    const full = await lobbyOf(pair, {}, table)
    await Promise.all([lobbyOf([anna]), gameOf([anna], {}, table)])
    t.same(await joinable(), [open.id])
    await ben.call('leaveGame', { gameId: full.id })
    t.same(await joinable(), [full.id, open.id])
  })

  await t.test('a subscription is refused as a query would be', async (t) => {
    const { id } = await lobbyOf(pair)
    const anyone = first.anyone()
    const aliases = Array.from({ length: 3_000 }, (_, index) => `a${index}: seq`).join(' ')
    const cases: [Client, string, string][] = [
      [anyone, events(id), 'UNAUTHENTICATED'],
      [anyone, 'myGamesUpdated { news }', 'UNAUTHENTICATED'],
      [new Client(first.url, 'rest', 'no-such-token'), updates(id), 'UNAUTHENTICATED'],
      [stranger, events(id), 'FORBIDDEN'],
      [stranger, updates(id), 'FORBIDDEN'],
      [anna, events(anna.id), 'NOT_FOUND'],
      [anna, events(id, -1), 'INVALID_INPUT'],
      [anna, events(id, 0, 'colour'), 'INVALID_INPUT'],
      [anna, events(id, 0, aliases), 'LIMIT_EXCEEDED'],
    ]
    for (const [caller, field, code] of cases)
      t.equal(await watch(socketOf(t, caller), field).ended(), code, field.slice(0, 90))
    t.equal(await (await watchStream(t, stranger, `/v1/games/${id}/events`)).ended(), 'status 403')

    const leaver = watch(socketOf(t, ben), updates(id))
    await leaver.sees()
    await anna.call('leaveGame', { gameId: id, seat: 1 })
    t.equal(await leaver.ended(), 'FORBIDDEN', 'whoever leaves a private game loses sight of it')
  })

  await t.test('of a burst on one socket, just those beyond the limit are refused', async (t) => {
    const { id } = await lobbyOf([anna])
    const socket = socketOf(t, anna)
    const burst = Array.from({ length: 110 }, () => watch(socket, updates(id)))
    await until(() => burst.every(({ items, ending }) => items.length > 0 || ending))
    t.same(
      burst.map(({ ending }) => ending),
      burst.map((_, index) => (index < 100 ? null : 'LIMIT_EXCEEDED')),
    )
  })

  await t.test('subscriptions end when their token is revoked at the other instance', async (t) => {
    const { id } = await gameOf(pair)
    const created = await anna.call('createToken', { label: 'Phone' })
    const phone = new Client(second.url, 'rest', created.token)
    const kept = watch<Seen>(socketOf(t, anna.via(second)), events(id))
    const lost = [
      watch(socketOf(t, phone), events(id)),
      await watchStream(t, phone, `/v1/games/${id}/events`),
    ]
    await Promise.all(lost.map((each) => each.sees()))
    await anna.call('revokeToken', { tokenId: (await phone.call('myTokens')).at(-1).id })
    for (const each of lost) t.equal(await each.ended(), 'UNAUTHENTICATED')
    await reaches(kept, (await anna.call('roll', { gameId: id })).game)
  })

  await t.test('two who ask for a rematch at once meet in one lobby', async (t) => {
    const { id: gameId, settings } = await gameOf(pair, { rounds: 2, turnSeconds: 600 })
    t.has(await anna.refusal('rematch', { gameId }), { code: 'INVALID_INPUT' })
    await anna.call('endGame', { gameId })
    t.has(await stranger.refusal('rematch', { gameId }), { code: 'FORBIDDEN' })
    const [hers, his] = await Promise.all(pair.map((each) => each.call('rematch', { gameId })))
    t.equal(hers.game.id, his.game.id)
    const again = await ben.call('rematch', { gameId })
    t.has(again.game, { id: his.game.id, status: 'LOBBY', settings })
    t.same([again.events, again.game.seats.length], [[], 2])
    const { data } = await ben.graphql(`{ game(id: "${gameId}") { rematch { id } } }`)
    t.equal(data.game.rematch.id, his.game.id)
  })

  await t.test('a rematch keeps the guests with their host, and ends undo', async (t) => {
    const house = { maxTurns: 1 }
    const settings = { kind: 'GLUECKSHAUS', dice: 'PHYSICAL', house }
    const { id: gameId } = await playOn(pair, await gameOf(pair, settings, { guests: ['Oma'] }))
    const watcher = watch<Seen & { __typename: string }>(
      socketOf(t, anna),
      events(gameId, 0, '__typename'),
    )
    await watcher.sees(({ __typename }) => __typename === 'GameFinished')
    const asking = { gameId, idempotencyKey: 'again' }
    const opened = await ben.call('rematch', asking)
    t.has(opened.game, { host: { id: anna.id }, seats: [{ name: 'Ben' }, { name: 'Oma' }] })
    t.same(await ben.via(first).call('rematch', asking), opened)
    t.has(await anna.refusal('undo', { gameId }), { code: 'GAME_NOT_ACTIVE' })
    t.equal(await watcher.ended(), 'complete')
    t.has(watcher.items.at(-1), { __typename: 'RematchOpened' })
  })

  await t.test('a token holds 200 subscriptions, and gets back those it has left', async (t) => {
    const limited = await startService(t, { ...first.settings, RATE_LIMIT: '100000' })
    const caller = anna.via(limited)
    const { id } = await lobbyOf([anna])

    // A handwritten client that subscribes, changes its mind, and uses the same id again.
    const wire = new WebSocket(socketUrl(caller), 'graphql-transport-ws')
    const send = (message: object) => wire.send(JSON.stringify(message))
    await once(wire, 'open')
    send({ type: 'connection_init', payload: { authorization: `Bearer ${anna.token}` } })
    await once(wire, 'message')
    const payload = { query: `subscription { ${updates(id)} }` }
    for (let time = 0; time < 5; time++) {
      send({ id: '1', type: 'complete' })
      send({ id: '1', type: 'subscribe', payload })
    }
    await once(wire, 'message')
    wire.close()
    await once(wire, 'close')
    const browser = await watchStream(t, caller, `/v1/games/${id}/updates`)
    await browser.sees()
    browser.stop()

    for (const socket of [socketOf(t, caller), socketOf(t, caller)]) {
      const hundred = Array.from({ length: 100 }, () => watch(socket, updates(id)))
      await Promise.all(hundred.map((each) => each.sees()))
    }
    t.equal(await watch(socketOf(t, caller), updates(id)).ended(), 'LIMIT_EXCEEDED')
  })

  await t.test('watchers sit out a restart: a browser resumes by itself', async (t) => {
    let game = await gameOf(pair)
    const browser = await watchStream<Seen>(t, ben, `/v1/games/${game.id}/events`)
    const overSocket = watch<Seen>(socketOf(t, ben), events(game.id))
    await Promise.all([reaches(browser, game), reaches(overSocket, game)])
    t.has(await second.stop(), { status: 0, stderr: '' })
    t.equal(await overSocket.ended(), 'closed 1001')
    game = await playOn([anna, ben.via(first)], game, 4)
    await startService(t, { ...second.settings, PORT: new URL(second.url).port })
    await reaches(browser, game)
    t.same(hashes(browser.items), hashes(await logOf(anna, game.id)))
  })

  t.notMatch(first.output.stdout + second.output.stdout, /"level":(50|"error")/)
})
