/** What a screen's controls set. Only the templates and the library know what the keys are. */

export type Json = string | number | boolean | null | Json[] | Values;

export interface Values {
  [key: string]: Json;
}

function isValues(value: Json | undefined): value is Values {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Mappings are merged, and all else is replaced. */
export function merged(values: Values, patch: Values): Values {
  const changed = Object.entries(patch).map(([key, value]) => {
    const old = values[key];
    return [key, isValues(old) && isValues(value) ? merged(old, value) : value];
  });
  return { ...values, ...Object.fromEntries(changed) };
}

export function nested(path: string[], value: Json): Values {
  return path.reduceRight((inner, key) => ({ [key]: inner }), value) as Values;
}
