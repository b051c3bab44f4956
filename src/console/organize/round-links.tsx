import type { VNode } from 'preact'
import { texts } from './texts.js'
import { pathOf, upTo, type ViewProps } from './tournament.js'

export function RoundLinks({
  tournament,
  view,
  shown,
  last,
}: ViewProps & { view: string; shown: number; last: number }): VNode | null {
  if (last < 2) return null
  return (
    <nav class="round-links no-print" aria-label={texts.rounds}>
      <span class="muted">{texts.rounds}</span>
      {upTo(last).map((number) => (
        <a
          href={pathOf(tournament, view, number)}
          aria-label={texts.round(number)}
          aria-current={number === shown ? 'page' : undefined}
        >
          {number}
        </a>
      ))}
    </nav>
  )
}
