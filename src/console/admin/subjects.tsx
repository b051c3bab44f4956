import type { VNode } from 'preact'
import { useQuery } from '../api/hooks.js'
import { AdminAccountDocument, AdminGameDocument } from '../generated/api.js'
import { texts } from './texts.js'

export function whoPlays({ seats }: { seats: readonly { name: string }[] }): string {
  return seats.map(({ name }) => name).join(', ') || texts.emptyTable
}

/** Filters and the log hold only ids. These two look up what to call them. */
export function PlayerName({ id }: { id: string }): VNode {
  const { data } = useQuery(AdminAccountDocument, { playerId: id })
  return <bdi>{data?.account.player.name ?? texts.aPlayer}</bdi>
}

export function GameName({ id }: { id: string }): VNode {
  const game = useQuery(AdminGameDocument, { id }).data?.game
  return <bdi>{game ? texts.gameOf(whoPlays(game)) : texts.aGame}</bdi>
}
