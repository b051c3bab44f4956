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
  return (
    <>
      {round.sheets && <ScoreSheet sheets={round.sheets} seats={seats} onTurn={onTurn} />}
      {round.board && (
        <>
          <House board={round.board} lit={litBy(event)} />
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

function litBy(event: AdminEventFragment | undefined): number | null {
  if (event?.__typename === 'Staked') return event.stake.room
  const isCast = event?.__typename === 'Rolled' && event.turn > 0
  return isCast ? event.dice.reduce((sum, face) => sum + face, 0) : null
}
