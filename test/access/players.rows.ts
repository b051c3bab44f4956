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
]
