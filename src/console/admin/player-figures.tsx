import type { VNode } from 'preact'
import { useQuery } from '../api/hooks.js'
import { AdminFiguresDocument } from '../generated/api.js'
import { formatNumber } from '../language.js'
import { KIND_NAMES } from '../table/texts.js'
import { Empty, Loaded } from '../ui/states.js'
import { FIGURE_NAMES } from './names.js'
import { texts } from './texts.js'

const FIGURES = Object.keys(FIGURE_NAMES) as (keyof typeof FIGURE_NAMES)[]

export function PlayerFigures({ playerId }: { playerId: string }): VNode {
  return (
    <Loaded from={useQuery(AdminFiguresDocument, { playerId })}>
      {({ playerStatistics }) => {
        const played = playerStatistics.filter(({ figures }) => figures.games > 0)
        if (played.length === 0) return <Empty>{texts.noFigures}</Empty>
        return played.map(({ kind, figures }) => (
          <>
            <h3>{KIND_NAMES[kind]}</h3>
            <dl class="admin-figures">
              {FIGURES.map((name) => {
                const value = figures[name]
                return (
                  value !== null && (
                    <div>
                      <dt>{FIGURE_NAMES[name]}</dt>
                      <dd>
                        {name === 'bonusRate'
                          ? `${Math.round(value * 100)} %`
                          : formatNumber(value, 1)}
                      </dd>
                    </div>
                  )
                )
              })}
            </dl>
          </>
        ))
      }}
    </Loaded>
  )
}
