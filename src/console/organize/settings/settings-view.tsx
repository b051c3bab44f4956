import type { ComponentChildren, VNode } from 'preact'
import { useState } from 'preact/hooks'
import { request } from '../../api/client.js'
import { useAction } from '../../api/hooks.js'
import { TournamentUpdateDocument, type UpdateTournamentInput } from '../../generated/api.js'
import { Form, type Entered } from '../../ui/form.js'
import { Card } from '../../ui/page.js'
import type { ViewProps } from '../tournament.js'
import { FormatFields, formatIn, titleIn } from './format-fields.js'
import { Organizers } from './organizers.js'
import { RankingFields, rankingIn } from './ranking-fields.js'
import { texts } from './texts.js'

export function SettingsView({ tournament }: ViewProps): VNode {
  const { finishedAt, roundCount, game } = tournament
  return (
    <div class="columns">
      {finishedAt ? (
        <p class="note">{texts.isFinished}</p>
      ) : (
        <>
          <SettingsCard
            tournament={tournament}
            title={texts.format}
            read={(entered) => ({
              ...titleIn(entered),
              ...(roundCount === 0 && formatIn(entered, game)),
            })}
          >
            <FormatFields tournament={tournament} />
          </SettingsCard>
          <SettingsCard tournament={tournament} title={texts.ranking} read={rankingIn}>
            <RankingFields key={game.kind} tournament={tournament} />
          </SettingsCard>
        </>
      )}
      <Organizers tournament={tournament} />
    </div>
  )
}

interface SettingsCardProps extends ViewProps {
  readonly title: string
  readonly read: (entered: Entered) => Partial<UpdateTournamentInput>
  readonly children: ComponentChildren
}

function SettingsCard({ tournament, title, read, children }: SettingsCardProps): VNode {
  const action = useAction()
  const [isSaved, setSaved] = useState(false)
  async function save(entered: Entered, idempotencyKey: string): Promise<void> {
    setSaved(false)
    await request(TournamentUpdateDocument, {
      input: { ...read(entered), tournamentId: tournament.id, idempotencyKey },
    })
    setSaved(true)
  }
  return (
    <Card title={title}>
      <Form action={action} send={save}>
        <div class="stack" onChange={() => setSaved(false)}>
          {children}
        </div>
        <p class="row">
          <button>{texts.save}</button>
          <span role="status">{isSaved && texts.saved}</span>
        </p>
      </Form>
    </Card>
  )
}
