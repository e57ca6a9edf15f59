import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";

env.wasm.numThreads = 1;
const session = InferenceSession.create("/models/second-stage.onnx");
let lastRun: Promise<unknown> = Promise.resolve();

// One at a time: in a batch, each headline's int8 rounding would depend on its neighbours.
async function run(rows: number[][]): Promise<number[][]> {
  const results = [];
  for (const row of rows) {
    const input = new Tensor("int64", BigInt64Array.from(row, BigInt), [1, row.length]);
    const { output } = await (await session).run({ input });
    results.push(Array.from(output?.data as Float32Array));
  }
  return results;
}

onmessage = ({ data, ports: [port] }: MessageEvent<number[][]>) => {
  lastRun = lastRun
    .then(() => run(data))
    .catch((error: unknown) => new Error(String(error)))
    .then((result) => port?.postMessage(result));
};
