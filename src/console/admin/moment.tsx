import type { VNode } from 'preact'
import type { AdminEventFragment, AdminMomentFragment } from '../generated/api.js'
import { House, Purses } from '../table/house.js'
import { ScoreSheet } from '../table/score-sheet.js'
import { texts as tableTexts } from '../table/texts.js'
import { Totals } from '../table/totals.js'
import { Card } from '../ui/page.js'
import { Empty } from '../ui/states.js'
import { texts } from './texts.js'

/** The table as it stood after an event. */
export function Moment({
  moment: { seats, turn, rounds },
  event,
}: {
  moment: AdminMomentFragment
  event: AdminEventFragment | undefined
}): VNode {
  const round = rounds.at(-1)
  if (!round) return <Empty>{texts.notBegun}</Empty>
  const onTurn = turn?.seat ?? null
  const dice = event?.__typename === 'Rolled' && event.turn > 0 ? event.dice : (turn?.dice ?? [])
  return (
    <>
      {round.sheets && <ScoreSheet sheets={round.sheets} seats={seats} onTurn={onTurn} />}
      {round.board && (
        <>
          <House board={round.board} lit={dice.reduce((sum, face) => sum + face, 0)} />
          <Purses board={round.board} seats={seats} onTurn={onTurn} />
        </>
      )}
      {rounds.some(({ finished }) => finished) && (
        <Card title={tableTexts.totals}>
          <Totals seats={seats} rounds={rounds} />
        </Card>
      )}
    </>
  )
}
