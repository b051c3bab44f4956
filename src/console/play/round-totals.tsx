import type { VNode } from 'preact'
import { useQuery } from '../api/hooks.js'
import { RoundsDocument, type GameViewFragment } from '../generated/api.js'
import { Totals } from '../table/totals.js'
import { Loaded } from '../ui/states.js'

export function RoundTotals({
  game: { id, seats, currentRound },
}: {
  game: GameViewFragment
}): VNode {
  const rounds = useQuery(RoundsDocument, { id }, currentRound?.number)
  return (
    <Loaded from={rounds}>
      {({ game }) => <Totals seats={seats} rounds={game?.rounds ?? []} />}
    </Loaded>
  )
}
