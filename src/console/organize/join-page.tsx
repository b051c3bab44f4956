import type { VNode } from 'preact'
import { useLocation } from 'preact-iso'
import { SignedIn } from '../account/signed-in.js'
import { request } from '../api/client.js'
import { useAction } from '../api/hooks.js'
import { TournamentJoinDocument } from '../generated/api.js'
import { Field, Form, type Entered } from '../ui/form.js'
import { Page } from '../ui/page.js'
import { texts } from './texts.js'
import { pathOf } from './tournament.js'

/** Takes the tournament's code and a personal one alike. */
export function JoinPage({ code }: { code: string | undefined }): VNode {
  const { route } = useLocation()
  const action = useAction()
  async function join(entered: Entered, idempotencyKey: string): Promise<void> {
    const { joinTournament } = await request(TournamentJoinDocument, {
      input: {
        code: entered.text('code'),
        name: entered.text('name') || null,
        club: entered.text('club') || null,
        idempotencyKey,
      },
    })
    route(pathOf(joinTournament.tournament), true)
  }
  return (
    <Page title={texts.joinTournament}>
      <SignedIn>
        {(player) => (
          <Form class="card stack narrow" action={action} send={join}>
            <Field label={texts.code} hint={texts.codeHint}>
              <input
                name="code"
                defaultValue={code}
                required
                autocomplete="off"
                autocapitalize="characters"
                spellcheck={false}
              />
            </Field>
            <div class="fields">
              <Field label={texts.name}>
                <input name="name" maxLength={60} placeholder={player.name} />
              </Field>
              <Field label={texts.club}>
                <input name="club" maxLength={60} />
              </Field>
            </div>
            <small>{texts.joinHint}</small>
            <button>{texts.join}</button>
          </Form>
        )}
      </SignedIn>
    </Page>
  )
}
