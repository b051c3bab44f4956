import type { Queries } from '../database/database.js'
import { readJoinCode } from '../games/join-codes.js'
import type { KnownCaller } from '../http/caller.js'
import type { RateLimits } from '../http/rate-limits.js'
import { requirePlayer } from '../players/accounts/accounts.js'
import type { Directory } from '../players/directory.js'
import { mentions } from '../players/folding.js'
import { invalid, Refusal } from '../rules/refusal.js'
import { requireOrganizer, requireOrganizerOrAdmin, requireUnfinished } from './access.js'
import type { Clerk, Edit, Request } from './clerk.js'
import type { Entrant, Table, Tournament } from './model.js'
import {
  CLAIM_CODE_LENGTH,
  describePerson,
  erased,
  newEntrant,
  requireEntrant,
  withChanged,
  withNewEntrants,
  withRenamed,
} from './roster.js'
import { scorecardsIn } from './standings/tally.js'
import type { TableGames } from './table-games.js'
import type {
  AddEntrantsInput,
  EntrantCall,
  JoinTournamentInput,
  UpdateEntrantInput,
} from './types/calls.js'

/** Who is in a tournament: entering, claiming, renaming, withdrawing and erasing. */
export class Registry {
  constructor(
    private readonly queries: Queries,
    private readonly clerk: Clerk,
    private readonly tableGames: TableGames,
    private readonly directory: Directory,
    private readonly limits: RateLimits,
  ) {}

  add(caller: KnownCaller, input: AddEntrantsInput): Promise<Tournament> {
    return this.clerk.submit(caller, {
      operation: 'addEntrants',
      input,
      tournamentId: input.tournamentId,
      decide: (tournament) => ({
        tournament: withNewEntrants(
          tournament,
          input.entrants.map((person) => newEntrant(person)),
          (index) => `entrants[${index}].name`,
        ),
      }),
    })
  }

  async join(caller: KnownCaller, input: JoinTournamentInput): Promise<Tournament> {
    const code = readJoinCode(input.code)
    const tournamentId = await this.limits.guessCode(caller, () => this.#tournamentWith(code))
    const unknown = new Refusal('NOT_FOUND', 'No tournament or entrant has this code.', {
      field: 'code',
    })
    if (tournamentId === null) throw unknown
    const player = await this.directory.current.player(caller.player.id)
    return this.clerk.submit(caller, {
      operation: 'joinTournament',
      input,
      tournamentId,
      admit: () => undefined,
      decide: async (tournament, { entrant: own }) => {
        const claimed = tournament.entrants.find(({ claimCode }) => claimCode === code)
        if (own && (!claimed || claimed === own)) return { tournament }
        if (own) throw invalid('code', `You are already entered, as ${describePerson(own)}.`)
        if (claimed) return this.#claim(tournament, claimed, player.id)
        if (code !== tournament.joinCode) throw unknown
        requireUnfinished(tournament)
        const entrant = newEntrant({ name: input.name ?? player.name, club: input.club }, player.id)
        return { tournament: withNewEntrants(tournament, [entrant], () => 'name') }
      },
    })
  }

  update(caller: KnownCaller, input: UpdateEntrantInput): Promise<Tournament> {
    return this.#about(caller, 'updateEntrant', input, requireOrganizer, (tournament, entrant) => {
      if (entrant.erased) throw invalid('entrantId', 'This entrant has been erased.')
      const { name = entrant.name, club = entrant.club } = input
      return { tournament: withRenamed(tournament, { ...entrant, name, club }) }
    })
  }

  withdraw(caller: KnownCaller, input: EntrantCall): Promise<Tournament> {
    const admit: Request['admit'] = (part, tournament) => {
      if (part.entrant?.id !== input.entrantId) requireOrganizer(part)
      requireUnfinished(tournament)
    }
    return this.#about(caller, 'withdrawEntrant', input, admit, (tournament, entrant) =>
      this.#withdrawn(tournament, entrant, caller),
    )
  }

  /** Tables that they missed stay placed without them. On paper, they keep their seat in the latest round. */
  reinstate(caller: KnownCaller, input: EntrantCall): Promise<Tournament> {
    return this.#about(caller, 'reinstateEntrant', input, undefined, (tournament, entrant) => {
      if (!entrant.withdrawn) return { tournament }
      const card = scorecardsIn(tournament).get(entrant.id) ?? []
      const wasMissed = ({ round, gameId }: Table): boolean =>
        gameId === null && round < tournament.roundCount && !card[round - 1]
      return {
        tournament: unseated(
          withChanged(tournament, [{ ...entrant, withdrawn: false }]),
          entrant,
          wasMissed,
        ),
      }
    })
  }

  delete(caller: KnownCaller, input: EntrantCall): Promise<Tournament> {
    return this.#about(caller, 'deleteEntrant', input, undefined, (tournament, entrant) => {
      const { tables, entries, adjustments, entrants } = tournament
      const hasPlayed =
        tables.some(({ entrantIds }) => entrantIds.includes(entrant.id)) ||
        [...entries, ...adjustments].some(({ entrantId }) => entrantId === entrant.id)
      if (hasPlayed)
        throw invalid(
          'entrantId',
          `${describePerson(entrant)} has a table or a result. Withdraw or erase them instead.`,
        )
      return {
        tournament: { ...tournament, entrants: entrants.filter((other) => other !== entrant) },
        alsoWrite: (transaction) => blankReasons(transaction, tournament, entrant),
      }
    })
  }

  erase(caller: KnownCaller, input: EntrantCall): Promise<Tournament> {
    return this.#about(
      caller,
      'eraseEntrant',
      input,
      requireOrganizerOrAdmin,
      (tournament, entrant) => withErased({ tournament }, entrant),
    )
  }

  /** For a player who is being erased: withdraws and erases their entrants, and ends their organizing. */
  async forget(caller: KnownCaller, playerId: string): Promise<void> {
    const own = { some: { playerId } }
    const { name } = await requirePlayer(this.queries, playerId)
    const names = name === null ? [] : [name]
    for (const { id } of await this.queries.tournament.findMany({
      where: { OR: [{ entrants: own }, { organizers: own }] },
      select: { id: true },
    })) {
      await this.clerk.submit(caller, {
        operation: 'erasePlayer',
        input: {},
        tournamentId: id,
        admit: () => undefined,
        decide: async (before) => {
          const tournament = {
            ...before,
            organizerIds: before.organizerIds.filter((organizer) => organizer !== playerId),
          }
          const entrant = tournament.entrants.find((each) => each.playerId === playerId)
          const edit =
            entrant && tournament.finishedAt === null
              ? await this.#withdrawn(tournament, entrant, caller)
              : { tournament }
          return {
            ...(entrant ? withErased(edit, requireEntrant(edit.tournament, entrant.id)) : edit),
            alsoWrite: (transaction): Promise<void> =>
              blankReasons(transaction, tournament, entrant, names),
          }
        },
      })
    }
  }

  #about(
    caller: KnownCaller,
    operation: string,
    input: EntrantCall,
    admit: Request['admit'],
    decide: (tournament: Tournament, entrant: Entrant) => Edit | Promise<Edit>,
  ): Promise<Tournament> {
    const { tournamentId, entrantId } = input
    return this.clerk.submit(caller, {
      operation,
      input,
      tournamentId,
      admit,
      decide: (tournament) => decide(tournament, requireEntrant(tournament, entrantId)),
    })
  }

  async #tournamentWith(code: string): Promise<string | null> {
    if (code.length === CLAIM_CODE_LENGTH)
      return (
        (await this.queries.entrant.findUnique({ where: { claimCode: code } }))?.tournamentId ??
        null
      )
    return (
      (
        await this.queries.tournament.findUnique({
          where: { joinCode: code },
          select: { id: true },
        })
      )?.id ?? null
    )
  }

  async #claim(tournament: Tournament, entrant: Entrant, playerId: string): Promise<Edit> {
    if (entrant.playerId !== null)
      throw new Refusal('FORBIDDEN', 'Another player has already used this code.', {
        field: 'code',
      })
    return {
      tournament: withChanged(tournament, [{ ...entrant, playerId }]),
      games: await this.tableGames.claim(tournament, entrant.id, playerId),
    }
  }

  async #withdrawn(
    tournament: Tournament,
    entrant: Entrant,
    { player }: KnownCaller,
  ): Promise<Edit> {
    if (entrant.withdrawn) return { tournament }
    const { games, left } = await this.tableGames.withdraw(tournament, entrant.id, player.id)
    return {
      tournament: unseated(
        withChanged(tournament, [{ ...entrant, withdrawn: true }]),
        entrant,
        (table) => table === left,
      ),
      games,
    }
  }
}

function unseated(
  tournament: Tournament,
  { id }: Entrant,
  leaves: (table: Table) => boolean,
): Tournament {
  const tables = tournament.tables.map((table) =>
    table.entrantIds.includes(id) && leaves(table)
      ? { ...table, entrantIds: table.entrantIds.filter((other) => other !== id) }
      : table,
  )
  return { ...tournament, tables }
}

function withErased(edit: Edit, entrant: Entrant): Edit {
  if (entrant.erased) return edit
  return {
    ...edit,
    tournament: withChanged(edit.tournament, [erased(entrant)]),
    alsoWrite: (transaction) => blankReasons(transaction, edit.tournament, entrant),
  }
}

/** Those given about the entrant, and any other that holds their name or one of `otherNames`. */
async function blankReasons(
  transaction: Queries,
  { id: tournamentId }: Tournament,
  entrant: Entrant | undefined,
  otherNames: readonly string[] = [],
): Promise<void> {
  const names = entrant ? [entrant.name, ...otherNames] : otherNames
  const about = entrant ? [{ entrantId: entrant.id }] : []
  const given = await transaction.tournamentNote.groupBy({ by: 'reason', where: { tournamentId } })
  const naming = given.flatMap(({ reason }) =>
    reason !== null && names.some((name) => mentions(reason, name)) ? [reason] : [],
  )
  await transaction.tournamentNote.updateMany({
    where: { tournamentId, OR: [...about, { reason: { in: naming } }] },
    data: { reason: null },
  })
}
