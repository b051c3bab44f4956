import type { Queries } from '../../database/database.js'
import type { Prisma } from '../../database/generated/client.js'
import { firstIdAt } from '../../database/ids.js'
import { needsToken, type Identity } from '../../http/caller.js'
import { checkTimeRange } from '../../http/paging.js'
import type { GameFilter } from '../types/calls.js'

type Where = Prisma.GameWhereInput

export interface GameSearch {
  readonly viewer: Identity | null
  readonly filter: GameFilter
  readonly beforeId: string | undefined
  readonly count: number
}

/**
 * The ids of the newest games that match and that the viewer may see. Each way of matching walks an
 * index of its own and the results are merged here, since an OR would have the database sort them all.
 */
export async function searchGames(
  queries: Queries,
  { viewer, filter, beforeId, count }: GameSearch,
): Promise<string[]> {
  const ids = idRange(filter, beforeId)
  const matches = matching(filter, viewer)

  const games = async (...where: Where[]): Promise<string[]> => {
    const rows = await queries.game.findMany({
      where: { AND: [matches, { id: ids }, ...where] },
      select: { id: true },
      orderBy: { id: 'desc' },
      take: count,
    })
    return rows.map(({ id }) => id)
  }
  const seated = async (playerId: string, ...where: Where[]): Promise<string[]> => {
    const rows = await queries.seat.findMany({
      where: { playerId, gameId: ids, game: { AND: [matches, ...where] } },
      select: { gameId: true },
      orderBy: { gameId: 'desc' },
      take: count,
    })
    return rows.map(({ gameId }) => gameId)
  }
  const partOf = (playerId: string, ...where: Where[]): Promise<string[]>[] => [
    games({ hostId: playerId }, ...where),
    seated(playerId, ...where),
  ]

  const playerId = filter.playerId ?? (filter.waitingForMe ? viewer?.id : undefined)
  let walks: Promise<string[]>[]
  if (playerId)
    walks =
      viewer?.isAdmin || viewer?.id === playerId
        ? partOf(playerId)
        : partOf(playerId, visibleTo(viewer))
  else if (viewer?.isAdmin || filter.joinable) walks = [games()]
  else walks = [games({ visibility: 'PUBLIC' }), ...(viewer ? partOf(viewer.id) : [])]

  return [...new Set((await Promise.all(walks)).flat())].sort().reverse().slice(0, count)
}

function visibleTo(viewer: Identity | null): Where {
  const own = viewer ? [{ hostId: viewer.id }, { seats: { some: { playerId: viewer.id } } }] : []
  return { OR: [{ visibility: 'PUBLIC' }, ...own] }
}

function matching(filter: GameFilter, viewer: Identity | null): Where {
  const { kind, statuses, visibility, source, waitingForMe, joinable } = filter
  const all: Where[] = [
    { kind, visibility, dice: source, status: statuses && { in: [...statuses] } },
  ]
  // Each names its status as well, which has an index.
  if (joinable) all.push({ status: 'LOBBY', joinable })
  if (waitingForMe) {
    if (!viewer) throw needsToken()
    all.push({ status: 'ACTIVE', moverId: viewer.id })
  }
  return { AND: all }
}

function idRange(
  { createdAfter, createdBefore }: GameFilter,
  beforeId: string | undefined,
): { gte?: string; lt?: string } {
  checkTimeRange(createdAfter, createdBefore, 'filter.createdBefore')
  const [lt] = [beforeId, createdBefore && firstIdAt(createdBefore)]
    .filter((id) => id !== undefined)
    .sort()
  return { gte: createdAfter && firstIdAt(createdAfter), lt }
}
