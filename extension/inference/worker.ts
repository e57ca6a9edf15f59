import { env, InferenceSession, Tensor } from "onnxruntime-web/wasm";
import { takingTurns } from "../lib/turns";
import type { ModelJob, Models } from "./models";
import { thumbnailInput } from "./thumbnail-input";

env.wasm.numThreads = 1;
const sessions = new Map<string, Promise<InferenceSession>>();

const inTurn = takingTurns();
// Pictures take their turns one by one, so that a headline never waits for more than one.
const pictureInTurn = takingTurns();

async function run(model: string, input: Tensor): Promise<number[]> {
  const session = sessions.get(model) ?? InferenceSession.create(`/models/${model}.onnx`);
  sessions.set(model, session);
  const { output } = await (await session).run({ input });
  return Array.from(output?.data as Float32Array);
}

// One at a time: in a batch, each headline's int8 rounding would depend on its neighbours.
async function judgeHeadlines(rows: number[][]): Promise<number[][]> {
  const results = [];
  for (const row of rows)
    results.push(await run("second-stage", new Tensor("int64", BigInt64Array.from(row, BigInt), [1, row.length])));
  return results;
}

async function judgePicture(address: string): Promise<ReturnType<Models["thumbnail"]>> {
  const row = await thumbnailInput(address);
  if (typeof row === "string") return row;
  return pictureInTurn(async () => {
    // A run never yields, so this is the only chance for a headline's message to arrive.
    await scheduler.postTask(() => undefined, { priority: "background" });
    const [logit] = await inTurn(() => run("thumbnail", new Tensor("float32", row, [1, row.length])));
    return logit ?? "broken";
  });
}

onmessage = ({ data, ports: [port] }: MessageEvent<ModelJob>) => {
  void (data.model === "secondStage" ? inTurn(() => judgeHeadlines(data.input)) : judgePicture(data.input))
    .catch((error: unknown) => new Error(String(error)))
    .then((result) => port?.postMessage(result));
};
