import type { VNode } from 'preact'
import type { RoundViewFragment, SeatViewFragment } from '../generated/api.js'
import { Scroller } from '../ui/page.js'
import { texts } from './texts.js'
import './totals.css'

export function Totals({
  seats,
  rounds,
}: {
  seats: readonly SeatViewFragment[]
  rounds: readonly RoundViewFragment[]
}): VNode {
  const finished = rounds.filter((round) => round.finished)
  return (
    <Scroller label={texts.totals}>
      <table class="totals">
        <thead>
          <tr>
            <th scope="col" class="figure-cell">
              {texts.rank}
            </th>
            <th scope="col">{texts.name}</th>
            {finished.map(({ number }) => (
              <th scope="col" class="figure-cell">
                {texts.round(number)}
              </th>
            ))}
            <th scope="col" class="figure-cell">
              {texts.total}
            </th>
          </tr>
        </thead>
        <tbody>
          {seats
            .toSorted((a, b) => a.rank - b.rank)
            .map(({ index, rank, name, total, resigned }) => (
              <tr key={index}>
                <td class="figure-cell">{rank}</td>
                <th scope="row">
                  <bdi>{name}</bdi>
                  {resigned && <small>{texts.resigned}</small>}
                </th>
                {finished.map(({ sheets, board }) => (
                  <td class="figure-cell">
                    {sheets?.[index]?.total ?? board?.purses[index]?.coins}
                  </td>
                ))}
                <td class="figure-cell">
                  <strong>{total}</strong>
                </td>
              </tr>
            ))}
        </tbody>
      </table>
    </Scroller>
  )
}
