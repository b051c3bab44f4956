import type { VNode } from 'preact'
import { useQuery } from '../api/hooks.js'
import { AdminGameDocument } from '../generated/api.js'
import { Proof } from '../table/proof.js'
import { KIND_NAMES, PRESET_NAMES } from '../table/texts.js'
import { Page } from '../ui/page.js'
import { Empty, Loaded } from '../ui/states.js'
import { GameBadges } from './badges.js'
import { GameFacts } from './game-facts.js'
import { Replay } from './replay.js'
import { texts } from './texts.js'

export function GamePage({ id }: { id: string }): VNode {
  const found = useQuery(AdminGameDocument, { id })
  const shown = found.data?.game
  const sheet = shown?.settings.sheet
  const title = sheet ? PRESET_NAMES[sheet.preset] : shown ? KIND_NAMES[shown.kind] : texts.kind
  return (
    <Page title={title} beside={<div role="status">{shown && <GameBadges game={shown} />}</div>}>
      <Loaded from={found}>
        {({ game }) =>
          game ? (
            <Replay game={game}>
              <Proof key={game.version} id={id} />
              <GameFacts game={game} onChange={found.reload} />
            </Replay>
          ) : (
            <Empty>{texts.noSuchGame}</Empty>
          )
        }
      </Loaded>
    </Page>
  )
}
