import type { ComponentChildren, VNode } from 'preact'
import { request } from '../api/client.js'
import { useAction } from '../api/hooks.js'
import { keepToken } from '../api/token.js'
import { SignUpDocument } from '../generated/api.js'
import { Field, Form } from '../ui/form.js'
import { Card } from '../ui/page.js'
import { Loaded } from '../ui/states.js'
import { me, type Me } from './me.js'
import { texts } from './texts.js'

/** Asks for a name first, where this browser has no login yet. */
export function SignedIn({ children }: { children: (player: Me) => ComponentChildren }): VNode {
  return (
    <Loaded from={me.value}>{({ me: player }) => (player ? children(player) : <SignUp />)}</Loaded>
  )
}

function SignUp(): VNode {
  const action = useAction()
  return (
    <div class="narrow">
      <Card title={texts.whoAreYou}>
        <Form
          action={action}
          send={async (entered) =>
            keepToken(
              (await request(SignUpDocument, { name: entered.text('name') })).createPlayer.token,
            )
          }
        >
          <Field label={texts.yourName} hint={texts.noPassword}>
            <input name="name" required maxLength={60} autocomplete="nickname" />
          </Field>
          <div class="row">
            <button>{texts.go}</button>
            <a href="/sign-in">{texts.haveLogin}</a>
          </div>
        </Form>
      </Card>
    </div>
  )
}
