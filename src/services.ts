import { Adviser } from './advice/adviser.js'
import { Reviews } from './advice/reviews.js'
import { TableFiles } from './advice/table-files.js'
import { Tables } from './advice/tables.js'
import type { Config } from './config.js'
import type { Database } from './database/database.js'
import { housekeeping } from './database/housekeeping.js'
import type { Chore } from './database/polling.js'
import { Parts } from './games/access.js'
import { Departures } from './games/departures.js'
import { Desk } from './games/desk.js'
import { Timekeeper } from './games/due/timekeeper.js'
import { Games } from './games/games.js'
import { Followers } from './games/live/followers.js'
import { GameFeeds } from './games/live/game-feeds.js'
import { Hub } from './games/live/hub.js'
import { Lobbies } from './games/lobbies.js'
import { Moves } from './games/moves.js'
import { Referee } from './games/referee.js'
import { Rematches } from './games/rematches.js'
import { GameReader } from './games/store/game-reader.js'
import { Dossiers } from './history/dossiers.js'
import { Erasure } from './history/erasure.js'
import { Exports } from './history/exports.js'
import { Oversight } from './history/oversight.js'
import { Verifier } from './history/proof/verifier.js'
import { RollSearch } from './history/roll-search.js'
import { Snapshots } from './history/snapshots.js'
import { Statistics } from './history/statistics/statistics.js'
import type { KnownCaller } from './http/caller.js'
import { Door } from './http/door.js'
import { RateLimits } from './http/rate-limits.js'
import { Watchers } from './http/watchers.js'
import { Accounts } from './players/accounts/accounts.js'
import { AdminLog } from './players/accounts/admin-log.js'
import { Directory } from './players/directory.js'
import { Identities } from './players/logins/identities.js'
import { Keyring } from './players/logins/keyring.js'
import { Provider } from './players/logins/provider.js'
import { Players } from './players/players.js'
import { Clerk } from './tournaments/clerk.js'
import { Draws } from './tournaments/draws.js'
import { Imports } from './tournaments/lists/imports.js'
import { TournamentFeeds } from './tournaments/live.js'
import { Organizing } from './tournaments/organizing.js'
import { Registry } from './tournaments/registry.js'
import { Scorebook } from './tournaments/scorebook.js'
import { SignUps } from './tournaments/sign-ups.js'
import { TournamentReader } from './tournaments/store/tournament-reader.js'
import { TableGames } from './tournaments/table-games.js'
import { Tournaments } from './tournaments/tournaments.js'

/** Wires the features to each other. This is the one place that knows them all. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- `Services` is read from it
export function createServices(config: Config, database: Database) {
  const { prisma, notices } = database
  const reader = new GameReader(prisma)
  const tournamentReader = new TournamentReader(prisma)

  const limits = new RateLimits(config.rateLimit)
  const identities = new Identities(prisma, config.oidc && new Provider(config.oidc))
  const watchers = new Watchers(identities, config.rateLimit > 0)
  const directory = new Directory(prisma, tournamentReader.findEntrant)
  const accounts = new Accounts(database, identities, directory)
  const adminLog = new AdminLog(prisma, directory)

  const parts = new Parts(tournamentReader.organizedBy)
  const hub = new Hub(database, reader)
  const tournamentFeeds = new TournamentFeeds(tournamentReader, notices, directory.current)
  const referee = new Referee(database, reader, (change) => {
    hub.publish(change)
    tournamentFeeds.publishGame(change)
  })
  const desk = new Desk(referee, reader, parts, directory)
  const games = new Games(prisma, reader, parts, directory)
  const lobbies = new Lobbies(desk, referee, reader, limits, config.lobbySeconds)
  const followers = new Followers(database, { hub, reader, parts, names: directory.recent })
  const departures = new Departures(prisma, referee)

  const clerk = new Clerk(prisma, tournamentReader, referee, (id) => tournamentFeeds.publish(id))
  const tableGames = new TableGames(reader)
  const tournaments = new Tournaments(prisma, tournamentReader, directory)
  const registry = new Registry(prisma, clerk, tableGames)

  const rollSearch = new RollSearch(prisma)
  const statistics = new Statistics(prisma, directory)
  const tournamentsOf = (playerId: string): AsyncIterable<object[]> => tournaments.heldOn(playerId)
  const depart = async (caller: KnownCaller, playerId: string): Promise<void> => {
    await registry.forget(caller, playerId)
    await departures.leaveAll(playerId, caller.player.id)
  }

  const tables = new Tables(new TableFiles(config.dataDir))
  const adviser = new Adviser(tables)

  const chores: Chore[] = [
    watchers,
    hub,
    followers,
    tournamentFeeds,
    new Timekeeper(prisma, referee, (state) => adviser.botMove(state)),
    housekeeping(prisma),
  ]
  return {
    chores,
    door: new Door(identities, limits),
    watchers,

    players: new Players(prisma, directory, limits),
    keyring: new Keyring(prisma, identities, directory),
    accounts,
    adminLog,

    reader,
    games,
    lobbies,
    moves: new Moves(desk, reader),
    rematches: new Rematches(desk, referee, reader, lobbies, parts, directory),
    gameFeeds: new GameFeeds(hub, games, directory),
    followers,

    tournaments,
    tournamentFeeds,
    organizing: new Organizing(prisma, clerk, tableGames),
    registry,
    signUps: new SignUps(prisma, clerk, tableGames, directory, limits),
    draws: new Draws(prisma, clerk, tableGames),
    scorebook: new Scorebook(clerk),
    imports: new Imports(clerk, tournamentReader, tournaments),

    tables,
    adviser,
    reviews: new Reviews(prisma, reader, tables),

    rollSearch,
    statistics,
    exports: new Exports(rollSearch, games, directory),
    snapshots: new Snapshots(reader, directory),
    verifier: new Verifier(database, reader),
    oversight: new Oversight(desk, referee, reader),
    erasure: new Erasure(database, depart, identities, directory),
    dossiers: new Dossiers(prisma, {
      accounts,
      adminLog,
      games,
      rollSearch,
      statistics,
      tournamentsOf,
    }),
  }
}

export type Services = Readonly<ReturnType<typeof createServices>>
