// How options bear on each other. The service lists the rules; a condition is [option, ...values].

/** The schema of one value, for a list too. */
export const single = (schema) => schema.items ?? schema;

const listOf = (value) => (value === undefined ? [] : [value].flat());

function matches([name, ...wanted], values) {
  return listOf(values[name]).filter((value) => !wanted.length || wanted.includes(value));
}

const holds = (condition, values) => matches(condition, values).length > 0;

export const applies = (form, name, values) => !form.needs[name] || holds(form.needs[name], values);

/** Makes way for the option just chosen, and gives the names of those that had to yield. */
export function resolve(form, chosen, values) {
  const yielded = new Set();
  for (const [mine, other] of form.clashes.flatMap((pair) => [pair, [pair[1], pair[0]]])) {
    if (mine[0] !== chosen || !holds(mine, values) || !holds(other, values)) continue;
    const [name] = other;
    // A list that the whole work is made from is worth more than one choice, so the service explains the clash.
    if (form.tables[name]?.stays) continue;
    const clashing = matches(other, values);
    const rest = listOf(values[name]).filter((value) => !clashing.includes(value));
    if (rest.length) values[name] = rest;
    else delete values[name];
    yielded.add(name);
  }
  for (const [condition, needed] of form.brings) {
    if (condition[0] !== chosen || !holds(condition, values)) continue;
    for (const [name, value] of Object.entries(needed)) {
      if (!clashesWithAny(form, name, values)) values[name] ??= String(value);
    }
  }
  return [...yielded];
}

function clashesWithAny(form, name, values) {
  return form.clashes.some(([first, second]) => {
    return (first[0] === name && holds(second, values)) || (second[0] === name && holds(first, values));
  });
}
