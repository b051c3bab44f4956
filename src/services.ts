import type { Config } from './config.js'
import type { Database } from './database/database.js'
import { Desk } from './games/desk.js'
import { Games } from './games/games.js'
import { Lobbies } from './games/lobbies.js'
import { Moves } from './games/moves.js'
import { Referee } from './games/referee.js'
import { GameReader } from './games/store/game-reader.js'
import { Door } from './http/door.js'
import { RateLimits } from './http/rate-limits.js'
import { Directory } from './players/directory.js'
import { Players } from './players/players.js'
import { Tokens } from './players/tokens.js'

export interface Services {
  readonly door: Door
  readonly players: Players
  readonly games: Games
  readonly lobbies: Lobbies
  readonly moves: Moves
}

/** Wires the features to each other. This is the one place that knows them all. */
export function createServices(config: Config, database: Database): Services {
  const { prisma } = database
  const limits = new RateLimits(config.rateLimit)
  const tokens = new Tokens(prisma)
  const directory = new Directory(prisma)
  const reader = new GameReader(prisma)
  const referee = new Referee(database, reader)
  const desk = new Desk(referee, reader, directory)
  return {
    door: new Door((token) => tokens.ownerOf(token), limits),
    players: new Players(prisma, directory, limits),
    games: new Games(prisma, reader, directory),
    lobbies: new Lobbies(desk, referee, reader, limits),
    moves: new Moves(desk, reader),
  }
}
