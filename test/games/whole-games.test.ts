import t from 'tap'
import { PROTOCOLS } from '../support/client.js'
import { newDatabase, startService } from '../support/service.js'
import { gameOf, playOn } from '../support/table.js'

for (const kind of ['server', 'embedded']) {
  await t.test(kind, async (t) => {
    const service = await startService(t, await newDatabase(kind))
    for (const protocol of PROTOCOLS) {
      const players = [
        await service.signUp('Anna', protocol),
        await service.signUp('Ben', protocol),
      ]
      for (const settings of [
        { rounds: 2, dice: 'PHYSICAL' },
        { kind: 'GLUECKSHAUS', rounds: 2, house: { coins: 2 } },
      ]) {
        const game = await playOn(players, await gameOf(players, settings, { guests: ['Cleo'] }))
        t.equal(game.status, 'FINISHED')
        t.equal((await players[0]!.call('game', { id: game.id })).rounds.length, 2)
        if (settings.dice)
          t.equal((await players[0]!.call('undo', { gameId: game.id })).game.status, 'ACTIVE')
      }
      t.ok((await players[0]!.call('games')).nodes.length == 2)
    }
    t.equal(service.output.stderr, '')
  })
}
