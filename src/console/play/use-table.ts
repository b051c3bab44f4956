import type { TypedDocumentNode } from '@graphql-typed-document-node/core'
import { useState } from 'preact/hooks'
import { request } from '../api/client.js'
import { useAction, useLive, type Action, type Loading } from '../api/hooks.js'
import { LiveGameDocument, type GameViewFragment } from '../generated/api.js'

type Move<Input> = TypedDocumentNode<{ moved: { game: GameViewFragment } }, { input: Input }>
type Choice<Input> = Omit<NoInfer<Input>, 'gameId'>

/** A game as it stands, and the ways to move in it. */
export interface Table {
  readonly game: GameViewFragment
  readonly action: Action
  /** For a dialog, which has its own key and shows its own refusal. */
  readonly send: <Input>(
    move: Move<Input>,
    choice: Choice<Input>,
    idempotencyKey: string,
  ) => Promise<void>
  readonly make: <Input>(move: Move<Input>, choice: Choice<Input>) => void
}

/** Shows whichever is newer: what the subscription last brought, or the answer to the viewer's own move. */
export function useTable(id: string): Loading<Table> {
  const { data, refusal } = useLive(LiveGameDocument, { id })
  const [answered, setAnswered] = useState<GameViewFragment | null>(null)
  const action = useAction()
  if (!data) return { data: null, refusal }

  const send: Table['send'] = async (move, choice, idempotencyKey) => {
    const input = { ...choice, gameId: id, idempotencyKey } as never
    setAnswered((await request(move, { input })).moved.game)
  }
  const game = answered && answered.version > data.gameUpdated.version ? answered : data.gameUpdated
  return {
    data: {
      game: withNamesApart(game),
      action,
      send,
      make: (move, choice) => action.run((key) => send(move, choice, key)),
    },
    refusal,
  }
}

/** Bots of one level share a name, and so may people. */
function withNamesApart(game: GameViewFragment): GameViewFragment {
  const seats = game.seats.map((seat) => {
    const namesakes = game.seats.filter(({ name }) => name === seat.name)
    return namesakes.length > 1
      ? { ...seat, name: `${seat.name} ${namesakes.indexOf(seat) + 1}` }
      : seat
  })
  return { ...game, seats }
}
