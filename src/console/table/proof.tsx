import type { VNode } from 'preact'
import { download } from '../api/download.js'
import { useAction, useQuery } from '../api/hooks.js'
import { VerificationDocument } from '../generated/api.js'
import { Card } from '../ui/page.js'
import { Loaded, Refused } from '../ui/states.js'
import { texts } from './texts.js'

export function Proof({ id }: { id: string }): VNode {
  const checking = useQuery(VerificationDocument, { id })
  const { run, refusal } = useAction()
  return (
    <Card title={texts.proof}>
      <Loaded from={checking}>
        {({ game }) =>
          game?.verification?.ok ? (
            <p class="good">
              {game.settings.dice === 'SERVER' ? texts.holds : texts.holdsPhysical}
            </p>
          ) : (
            <div class="refused" role="alert">
              <strong>{texts.doesNotHold}</strong>
              <span lang="en">{game?.verification?.problems.join(' ')}</span>
            </div>
          )
        }
      </Loaded>
      <button class="quiet" onClick={() => run(() => download(`/v1/games/${id}/record`))}>
        {texts.record}
      </button>
      <Refused refusal={refusal} />
    </Card>
  )
}
