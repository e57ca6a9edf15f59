import type { CoreModule } from "#core";

export class CoreError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

type ReadWeights = (name: string) => Promise<Uint8Array>;

/** The C++ engine behind its JSON interface. It is given each weights file when it first asks for it. */
export class Core {
  readonly #module: CoreModule;
  readonly #readWeights: ReadWeights;
  readonly #loading = new Map<string, Promise<void>>();

  constructor(module: CoreModule, readWeights: ReadWeights) {
    this.#module = module;
    this.#readWeights = readWeights;
  }

  async request<Result>(request: object): Promise<Result> {
    // Pages cut titles in the middle of an emoji, and half of one is not JSON.
    const json = JSON.stringify(request, (_, value: unknown) =>
      typeof value === "string" ? value.toWellFormed() : value,
    );
    this.#write(new TextEncoder().encode(json));
    const reply = JSON.parse(this.#module.UTF8ToString(this.#module._handleRequest())) as {
      error?: { code: string; message: string };
    };
    if (!reply.error) return reply as Result;
    if (reply.error.code !== "needs_weights") throw new CoreError(reply.error.code, reply.error.message);
    await this.#load(reply.error.message);
    return this.request(request);
  }

  #load(name: string): Promise<void> {
    const loading =
      this.#loading.get(name) ??
      this.#readWeights(name)
        .then((bytes) => {
          this.#write(new TextEncoder().encode(`${name}\0`), bytes);
          this.#module._addWeights();
        })
        .finally(() => this.#loading.delete(name));
    this.#loading.set(name, loading);
    return loading;
  }

  #write(first: Uint8Array, second: Uint8Array = new Uint8Array()): void {
    const pointer = this.#module._reserveInput(first.length + second.length);
    this.#module.HEAPU8.set(first, pointer);
    this.#module.HEAPU8.set(second, pointer + first.length);
  }
}
