const values = { none: "none", contents: "contents", dim: "0.45", visible: "visible" };

/**
 * A CSS value that lapses with the extension. Firefox ends our script without notice, but does take away our style
 * sheet, so there the value comes from a variable in that.
 */
export function whileInstalled(name: keyof typeof values, afterwards = "revert-layer"): string {
  return import.meta.env.FIREFOX ? `var(--unbait-${name}, ${afterwards})` : values[name];
}

export function variablesSheet(): string {
  const variables = Object.entries(values).map(([name, value]) => `--unbait-${name}: ${value};`);
  return `:root { ${variables.join(" ")} }`;
}
