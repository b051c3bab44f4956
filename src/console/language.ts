export const language = navigator.languages
  .find((each) => /^(de|en)\b/i.test(each))
  ?.toLowerCase()
  .startsWith('de')
  ? 'de'
  : 'en'

/** The texts in the browser's language. The types hold the German ones to the same keys and arguments. */
export function inLanguage<Texts>(en: Texts, de: NoInfer<Texts>): Texts {
  return language === 'de' ? de : en
}

export function formatNumber(value: number, digits = 2): string {
  return value.toLocaleString(language, { maximumFractionDigits: digits })
}

export function formatSigned(value: number, digits = 1): string {
  return value
    .toLocaleString(language, { maximumFractionDigits: digits, signDisplay: 'exceptZero' })
    .replace('-', '−')
}

export function formatTime(instant: string): string {
  return new Date(instant).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' })
}
