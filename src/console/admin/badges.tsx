import type { VNode } from 'preact'
import type { AdminAccountViewFragment, GameStatus } from '../generated/api.js'
import { STATUS_NAMES } from '../table/texts.js'
import { ROLE_NAMES } from './names.js'
import { texts } from './texts.js'

export function GameBadges({ game }: { game: { status: GameStatus; voided: boolean } }): VNode {
  return (
    <span class="row end admin-badges">
      {game.voided && <span class="badge red">{texts.voided}</span>}
      <span class={game.status === 'ACTIVE' ? 'badge gold' : 'badge'}>
        {STATUS_NAMES[game.status]}
      </span>
    </span>
  )
}

export function AccountBadges({
  account: { player, suspended },
}: {
  account: AdminAccountViewFragment
}): VNode {
  return (
    <span class="row end admin-badges">
      {player.role === 'ADMIN' && <span class="badge gold">{ROLE_NAMES.ADMIN}</span>}
      {player.erased ? (
        <span class="badge">{texts.erased}</span>
      ) : (
        suspended && <span class="badge red">{texts.suspended}</span>
      )}
    </span>
  )
}
