import type { Queries } from '../database/database.js'
import { requireVersion } from '../games/desk.js'
import { Lanes } from '../games/lanes.js'
import type { Referee } from '../games/referee.js'
import type { Change } from '../games/store/change.js'
import type { KnownCaller } from '../http/caller.js'
import { callKey, persist, type CallKey, type Keyed } from '../http/idempotency.js'
import { partIn, requireOrganizer, requireUnfinished, type Part } from './access.js'
import type { Note, Tournament } from './model.js'
import { saveNotes, saveTournament } from './store/save.js'
import type { TournamentReader } from './store/tournament-reader.js'

/** All that follows from one call. It is stored whole or not at all. */
export interface Edit {
  readonly tournament: Tournament
  readonly notes?: readonly Note[]
  readonly games?: readonly Change[]
  readonly alsoWrite?: (transaction: Queries) => Promise<void>
}

export interface Request {
  readonly operation: string
  readonly input: Keyed & { readonly expectedVersion?: number }
  readonly tournamentId: string
  /** Unless given, an organizer alone may ask, and only while the tournament is not finished. */
  readonly admit?: (part: Part, tournament: Tournament) => void
  /** It is asked again if the tournament, or a game that it changes, has moved on. */
  decide(tournament: Tournament, part: Part): Edit | Promise<Edit>
}

/** The one way in which a tournament changes: decide, commit under its version check, then tell. */
export class Clerk {
  readonly #lanes = new Lanes()

  constructor(
    private readonly queries: Queries,
    private readonly reader: TournamentReader,
    private readonly referee: Referee,
    private readonly tell: (tournamentId: string) => void,
  ) {}

  async create(caller: KnownCaller, input: Keyed, plan: () => Tournament): Promise<Tournament> {
    const key = callKey('createTournament', caller, input)
    return this.reader.require(
      await this.#persist(key, () => this.#commit(null, { tournament: plan() }, caller, key)),
    )
  }

  /** Gives the tournament as it stands afterwards. */
  async submit(caller: KnownCaller, request: Request): Promise<Tournament> {
    const { operation, input, tournamentId, admit = admitOrganizer } = request
    const key = callKey(operation, caller, input)
    await this.#lanes.run(tournamentId, () =>
      this.#persist(key, async () => {
        const before = await this.reader.require(tournamentId)
        const part = partIn(before, caller.player)
        admit(part, before)
        requireVersion(before.version, input.expectedVersion)
        return this.#commit(before, await request.decide(before, part), caller, key)
      }),
    )
    return this.reader.require(tournamentId)
  }

  #persist(key: CallKey | null, attempt: () => Promise<string | null>): Promise<string> {
    return persist(this.queries, key, attempt, ({ subjectId }) => Promise.resolve(subjectId))
  }

  async #commit(
    before: Tournament | null,
    edit: Edit,
    { player }: KnownCaller,
    key: CallKey | null,
  ): Promise<string | null> {
    const { tournament, notes = [], games = [], alsoWrite } = edit
    const { id } = tournament
    const changes = tournament !== before || notes.length > 0
    const [afterSeq, lastSeq] = [before?.version ?? 0, tournament.version + Number(changes)]
    const isStored = await this.referee.commitAll(games, async (transaction) => {
      await saveTournament(transaction, before, { ...tournament, version: lastSeq })
      await saveNotes(transaction, id, player.id, notes)
      if (key)
        await transaction.idempotencyKey.createMany({
          data: { ...key, subjectId: id, afterSeq, lastSeq },
        })
      await alsoWrite?.(transaction)
    })
    if (isStored && changes) this.tell(id)
    return isStored ? id : null
  }
}

function admitOrganizer(part: Part, tournament: Tournament): void {
  requireOrganizer(part)
  requireUnfinished(tournament)
}
