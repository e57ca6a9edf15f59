export function table(title, header, rows) {
  console.log(`\n### ${title}\n`);
  for (const row of [header, header.map(() => "---"), ...rows]) console.log(`| ${row.join(" | ")} |`);
}

export function median(values) {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)];
}

export async function medianOf(runs, measure) {
  const values = [];
  for (let run = 0; run < runs; run++) values.push(await measure(run));
  return median(values);
}

export function milliseconds(runs, work) {
  return medianOf(runs, async (run) => {
    const start = performance.now();
    await work(run);
    return performance.now() - start;
  });
}

export const ms = (value) => `${value.toFixed(1)} ms`;
