import { inLanguage } from '../language.js'

export const texts = inLanguage(
  {
    menu: 'Main menu',
    play: 'Play',
    tournaments: 'Tournaments',
    admin: 'Administer',
    signIn: 'Sign in',
    skip: 'Skip to the content',
    offline: 'You are offline. Reconnecting…',
    lost: 'Off the table',
    noSuchPage: 'There is no page at this address.',
  },
  {
    menu: 'Hauptmenü',
    play: 'Spielen',
    tournaments: 'Turniere',
    admin: 'Verwaltung',
    signIn: 'Anmelden',
    skip: 'Zum Inhalt',
    offline: 'Du bist offline. Die Verbindung wird neu aufgebaut…',
    lost: 'Vom Tisch gerollt',
    noSuchPage: 'Unter dieser Adresse gibt es keine Seite.',
  },
)
