import type { VNode } from 'preact'
import { mayChange, type ViewProps } from '../tournament.js'
import { Exports } from './exports.js'
import { Import } from './import.js'

export function ListsView({ tournament }: ViewProps): VNode {
  return (
    <div class="main-and-side">
      {mayChange(tournament) && <Import tournament={tournament} />}
      <Exports tournament={tournament} />
    </div>
  )
}
