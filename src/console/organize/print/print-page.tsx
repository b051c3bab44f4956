import type { VNode } from 'preact'
import { Page } from '../../ui/page.js'
import { texts as words } from '../texts.js'
import { pathOf, type ViewProps } from '../tournament.js'
import { BlankSheets } from './blank-sheets.js'
import './print.css'
import { SeatingList } from './seating-list.js'
import { texts } from './texts.js'

export function PrintPage({
  tournament,
  what,
  round = Math.max(1, tournament.roundCount),
}: ViewProps & { what: 'seating' | 'sheets'; round: number | undefined }): VNode {
  const tables = tournament.rounds[round - 1]?.tables ?? []
  const heading = `${tournament.name} · ${words.round(round)}`
  return (
    <div class="printable">
      <Page
        title={texts.titles[what]}
        beside={
          <p class="row">
            <a href={pathOf(tournament, 'rounds', round)}>{texts.back}</a>
            <button class="gold" onClick={() => print()}>
              {texts.print}
            </button>
          </p>
        }
      >
        {what === 'seating' ? (
          <SeatingList heading={heading} tables={tables} />
        ) : (
          <BlankSheets tournament={tournament} heading={heading} tables={tables} />
        )}
      </Page>
    </div>
  )
}
