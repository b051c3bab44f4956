import type { VNode } from 'preact'
import { texts } from './texts.js'
import type { Person } from './tournament.js'

export function PersonName({ person: { name, club, withdrawn } }: { person: Person }): VNode {
  const beside = [club, withdrawn && texts.withdrawn].filter(Boolean).join(' · ')
  return (
    <span class="entrant-name">
      <bdi>{name}</bdi>
      {beside && <small>{beside}</small>}
    </span>
  )
}
