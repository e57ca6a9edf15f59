import createCore from "#core";
import { Core } from "../lib/core";
import { Store } from "./store";

export interface Services {
  core: Core;
  store: Store;
}

async function readWeights(name: string): Promise<Uint8Array> {
  return (await fetch(chrome.runtime.getURL(`models/${name}.weights`))).bytes();
}

async function start(): Promise<Services> {
  const core = new Core(await createCore(), readWeights);
  return { core, store: await Store.open(core) };
}

let started: Promise<Services> | undefined;

/** Every listener waits on this, since the worker may have only just woken. */
export function services(): Promise<Services> {
  started ??= start().catch((error: unknown) => {
    started = undefined;
    throw error;
  });
  return started;
}
