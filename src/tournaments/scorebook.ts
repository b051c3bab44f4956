import type { KnownCaller } from '../http/caller.js'
import { invalid } from '../rules/refusal.js'
import type { Clerk, Edit } from './clerk.js'
import { ResultDesk } from './entries.js'
import type { Tournament } from './model.js'
import { describePerson, requireEntrant } from './roster.js'
import type { AdjustPointsInput, RecordResultsInput } from './types/calls.js'

/** What organizers write beside the games: results, corrections, penalties and bonuses. */
export class Scorebook {
  constructor(private readonly clerk: Clerk) {}

  record(caller: KnownCaller, input: RecordResultsInput): Promise<Tournament> {
    const { tournamentId } = input
    return this.clerk.submit(caller, {
      operation: 'recordResults',
      input,
      tournamentId,
      decide: (tournament) => withResults(tournament, input),
    })
  }

  adjust(caller: KnownCaller, input: AdjustPointsInput): Promise<Tournament> {
    const { tournamentId, entrantId, points, reason } = input
    return this.clerk.submit(caller, {
      operation: 'adjustPoints',
      input,
      tournamentId,
      decide(tournament): Edit {
        requireEntrant(tournament, entrantId)
        return { tournament, notes: [{ action: 'POINTS_ADJUSTED', entrantId, points, reason }] }
      },
    })
  }
}

function withResults(tournament: Tournament, { round, results, reason }: RecordResultsInput): Edit {
  const desk = new ResultDesk(tournament)
  const { rounds } = tournament.format.game
  if (round > tournament.roundCount + 1)
    throw invalid('round', `Round ${round - 1} must come before round ${round}.`)
  const seen = new Set<string>()
  const revisions = results.flatMap(({ entrantId, points }, index) => {
    const field = `results[${index}]`
    const who = describePerson(requireEntrant(tournament, entrantId, `${field}.entrantId`))
    if (seen.has(entrantId)) throw invalid(`${field}.entrantId`, `${who} is named twice.`)
    seen.add(entrantId)
    if (points.length !== rounds) {
      throw invalid(
        `${field}.points`,
        `points needs ${rounds} entries, one for each round of the game, not ${points.length}.`,
      )
    }
    const revision = desk.revision({ round, entrantId, points })
    if (!revision) return []
    const objection = revision.after && desk.objection(round, entrantId)
    if (objection) throw invalid(`${field}.entrantId`, `${who} can have no result: ${objection}.`)
    if (revision.isCorrection && reason === undefined)
      throw invalid('reason', `Changing the result of ${who} in round ${round} needs a reason.`)
    return [revision]
  })
  return desk.apply(revisions, reason)
}
