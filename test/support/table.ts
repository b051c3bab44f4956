import type { Client } from './client.js'

/** A lobby that the first player hosts and the others have joined. Gives the game. */
export async function lobbyOf(
  [host, ...others]: Client[],
  settings: object = {},
  input: object = {},
) {
  let { game } = await host!.call('createGame', {
    settings: { kind: 'WUERFELMEISTER', ...settings },
    ...input,
  })
  for (const player of others) ({ game } = await player.call('joinGame', { code: game.joinCode }))
  return game
}

/** The same, started with seat 0 on turn. */
export async function gameOf(players: Client[], settings: object = {}, input: object = {}) {
  const { id } = await lobbyOf(players, settings, input)
  return (await players[0]!.call('startGame', { gameId: id, firstSeat: 0 })).game
}

export interface GameView {
  id: string
  status: string
  version: number
  seats: { player: { id: string } | null }[]
  settings: { kind: string; dice: string }
  turn: { seat: number; allowed: string[]; options: { row: string; points: number }[] } | null
}

/** One plain move, chosen from `turn` alone: roll once, then take the best row or the stake. */
export function plainMove(game: GameView): [string, Record<string, unknown>] {
  const { allowed, options } = game.turn!
  const gameId = game.id
  if (allowed.includes('STAKE')) return ['stake', { gameId }]
  if (allowed.includes('SCORE')) {
    return [
      'score',
      {
        gameId,
        row: options.reduce((best, each) => (each.points > best.points ? each : best)).row,
      },
    ]
  }
  if (game.settings.dice === 'SERVER') return ['roll', { gameId }]
  const faces = [3, 5, 7, 11, 13].map((step) => 1 + (Math.floor((game.version * step) / 4) % 6))
  return [
    'roll',
    { gameId, dice: game.settings.kind === 'GLUECKSHAUS' ? faces.slice(0, 2) : faces },
  ]
}

/** Whoever sends the next move. The first player is the host, and moves for guests. */
export function moverOf(players: Client[], game: GameView): Client {
  const { player } = game.seats[game.turn!.seat]!
  return players.find(({ id }) => id === player?.id) ?? players[0]!
}

/** Plays plain moves to the end of the game, or as many as given. Gives the game. */
export async function playOn<Game extends GameView>(
  players: Client[],
  start: Game,
  moves = Infinity,
): Promise<Game> {
  let game = start
  for (let made = 0; game.turn && made < moves; made++) {
    ;({ game } = await moverOf(players, game).call(...plainMove(game)))
  }
  return game
}
