import { needsToken, type Identity } from '../http/caller.js'
import { Refusal } from '../rules/refusal.js'
import type { Entrant, Tournament } from './model.js'

/** What someone is to a tournament. */
export interface Part {
  readonly player: Identity | null
  readonly isOrganizer: boolean
  readonly entrant: Entrant | null
}

export function partIn({ organizerIds, entrants }: Tournament, player: Identity | null): Part {
  if (!player) return { player, isOrganizer: false, entrant: null }
  return {
    player,
    isOrganizer: organizerIds.includes(player.id),
    entrant: entrants.find(({ playerId }) => playerId === player.id) ?? null,
  }
}

/** Those who may read the log and its reasons, even of a public tournament. */
export function isInsider({ isOrganizer, entrant, player }: Part): boolean {
  return isOrganizer || entrant !== null || player?.isAdmin === true
}

export function maySee({ visibility }: Tournament, part: Part): boolean {
  return visibility === 'PUBLIC' || isInsider(part)
}

export function requireInsider(part: Part): void {
  if (isInsider(part)) return
  throw part.player
    ? new Refusal('FORBIDDEN', "This is for the tournament's organizers and entrants.")
    : needsToken()
}

export function requireSight(tournament: Tournament, player: Identity | null): Part {
  const part = partIn(tournament, player)
  if (!maySee(tournament, part)) requireInsider(part)
  return part
}

export function requireOrganizer({ isOrganizer }: Part): void {
  if (!isOrganizer)
    throw new Refusal('FORBIDDEN', 'Only an organizer of the tournament may do this.')
}

export function requireOrganizerOrAdmin(part: Part): void {
  if (!part.player?.isAdmin) requireOrganizer(part)
}

export function requireUnfinished({ finishedAt }: Tournament): void {
  if (finishedAt !== null)
    throw new Refusal('TOURNAMENT_FINISHED', 'The tournament is finished. Reopen it first.')
}
