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

export interface Services {
  readonly chores: readonly Chore[]
  readonly door: Door
  readonly watchers: Watchers
  readonly players: Players
  readonly keyring: Keyring
  readonly games: Games
  readonly lobbies: Lobbies
  readonly moves: Moves
  readonly rematches: Rematches
  readonly gameFeeds: GameFeeds
  readonly followers: Followers
  readonly reader: GameReader
  readonly accounts: Accounts
  readonly adminLog: AdminLog
  readonly rollSearch: RollSearch
  readonly exports: Exports
  readonly snapshots: Snapshots
  readonly verifier: Verifier
  readonly statistics: Statistics
  readonly oversight: Oversight
  readonly erasure: Erasure
  readonly dossiers: Dossiers
}

/** Wires the features to each other. This is the one place that knows them all. */
export function createServices(config: Config, database: Database): Services {
  const { prisma } = database
  const limits = new RateLimits(config.rateLimit)
  const identities = new Identities(prisma, config.oidc && new Provider(config.oidc))
  const watchers = new Watchers(identities, config.rateLimit > 0)
  const directory = new Directory(prisma)

  const reader = new GameReader(prisma)
  const parts = new Parts()
  const hub = new Hub(database, reader)
  const referee = new Referee(database, reader, (change) => hub.publish(change))
  const desk = new Desk(referee, reader, parts, directory)
  const games = new Games(prisma, reader, parts, directory)
  const lobbies = new Lobbies(desk, referee, reader, limits, config.lobbySeconds)
  const followers = new Followers(database, { hub, reader, parts, names: directory.recent })

  const accounts = new Accounts(database, identities, directory)
  const adminLog = new AdminLog(prisma, directory)
  const rollSearch = new RollSearch(prisma)
  const statistics = new Statistics(prisma, directory)

  return {
    chores: [watchers, hub, followers, new Timekeeper(prisma, referee), housekeeping(prisma)],
    door: new Door(identities, limits),
    watchers,
    players: new Players(prisma, directory, limits),
    keyring: new Keyring(prisma, identities, directory),
    games,
    lobbies,
    moves: new Moves(desk, reader),
    rematches: new Rematches(desk, referee, reader, lobbies, parts, directory),
    gameFeeds: new GameFeeds(hub, games, directory),
    followers,
    reader,
    accounts,
    adminLog,
    rollSearch,
    statistics,
    exports: new Exports(rollSearch, games, directory),
    snapshots: new Snapshots(reader, directory),
    verifier: new Verifier(database, reader),
    oversight: new Oversight(desk, referee, reader),
    erasure: new Erasure(database, new Departures(prisma, referee), identities, directory),
    dossiers: new Dossiers(prisma, { accounts, adminLog, games, rollSearch, statistics }),
  }
}
