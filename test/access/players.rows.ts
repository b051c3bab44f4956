import { ANYONE, PLAYERS, type Row } from './table.js'

const isTheCaller: Row['check'] = (t, { role, answer, people }) => {
  if (role === 'noToken') t.equal(answer, null, 'without a token, nobody')
  else if (role === 'admin') t.has(answer, { role: 'ADMIN' })
  else t.has(answer, { id: people[role].id, role: 'PLAYER' })
}

export const rows: Row[] = [
  {
    operation: 'createPlayer',
    arrange: () => ({ name: 'Nora' }),
    allowed: ANYONE,
    check: (t, { role, answer }) => t.equal(answer.player.role, 'PLAYER', `${role} makes no admin`),
  },
  { operation: 'me', only: 'rest', allowed: PLAYERS, check: isTheCaller },
  { operation: 'me', only: 'graphql', allowed: ANYONE, check: isTheCaller },
  {
    operation: 'renameMe',
    arrange: () => ({ name: 'Nora' }),
    allowed: PLAYERS,
    check: (t, call) => isTheCaller(t, { ...call, answer: call.answer.player }),
  },
  {
    operation: 'myTokens',
    allowed: PLAYERS,
    check: (t, { role, answer }) => t.ok(answer[0].current, `${role} sees their own first token`),
  },
  {
    operation: 'createToken',
    allowed: PLAYERS,
    check: (t, call) => isTheCaller(t, { ...call, answer: call.answer.player }),
  },
  {
    operation: 'revokeToken',
    when: "of the host's",
    async arrange({ host }) {
      await host.call('createToken')
      return { tokenId: (await host.call('myTokens')).at(-1).id }
    },
    allowed: ['host'],
    refused: { stranger: 'NOT_FOUND', seated: 'NOT_FOUND', admin: 'NOT_FOUND' },
  },
  { operation: 'createTicket', arrange: () => ({ path: '/v1/me/updates' }), allowed: PLAYERS },
]
