/** Unlike a spread, this keeps the default where a choice is present but undefined. */
export function withDefaults<Values extends object>(
  defaults: Values,
  choice: Partial<Values> = {},
): Values {
  const chosen = Object.entries(choice).filter(([, value]) => value !== undefined)
  return { ...defaults, ...Object.fromEntries(chosen) }
}
