import type { CoreModule } from "#core";
import type { Headline, Verdict } from "./types";

export class CoreError extends Error {
  readonly code: string;

  constructor(code: string, message: string) {
    super(message);
    this.code = code;
  }
}

/** What the worker knows of a headline beyond what the page says. */
export interface Findings {
  logits?: number[];
  /** A doubtful headline that has no logits gets the first stage's verdict. */
  now?: boolean;
  convicted?: boolean;
  thumbnail?: number;
  baitRadar?: number;
}

type ReadWeights = (name: string) => Promise<Uint8Array>;

const detailFields = [
  "kind",
  "site",
  "video",
  "channels",
  "sought",
  "logits",
  "now",
  "convicted",
  "thumbnail",
  "baitRadar",
] as const;

/** Pages cut titles in the middle of an emoji, and half of one is not JSON. */
function toJson(value: object): string {
  return JSON.stringify(value, (_, member: unknown) => (typeof member === "string" ? member.toWellFormed() : member));
}

/** As shared/protocol/engine.h lays it out. */
function verdictOf(score: number, flags: number): Verdict {
  if (flags & 8) return { doubtful: true };
  return {
    score: score < 0 ? null : score,
    clickbait: Boolean(flags & 1),
    clickbaitToAll: Boolean(flags & 2),
    hide: Boolean(flags & 4),
  };
}

/** The C++ engine. It is given each weights file when it first asks for it. */
export class Core {
  readonly #module: CoreModule;
  readonly #readWeights: ReadWeights;
  readonly #loading = new Map<string, Promise<void>>();

  constructor(module: CoreModule, readWeights: ReadWeights) {
    this.#module = module;
    this.#readWeights = readWeights;
  }

  request<Result>(request: object): Promise<Result> {
    return this.#call(toJson(request), () => {
      this.#module._handleRequest();
      return this.#reply() as Result;
    });
  }

  judge(headlines: (Headline & Findings)[]): Promise<Verdict[]> {
    let batch = "";
    let previous: (typeof headlines)[number] | undefined;
    for (const headline of headlines) {
      const repeated = previous && detailFields.every((field) => headline[field] === previous?.[field]);
      batch += `${headline.text.replaceAll("\n", " ")}\n${repeated ? "" : toJson({ ...headline, text: undefined })}\n`;
      previous = headline;
    }
    return this.#call(batch, () => {
      const pointer = this.#module._judgeBatch();
      this.#reply();
      const memory = new DataView(this.#module.HEAPU8.buffer, pointer);
      return headlines.map((_, index) =>
        verdictOf(memory.getFloat32(index * 8, true), memory.getUint32(index * 8 + 4, true)),
      );
    });
  }

  /** The thumbnail model's input. */
  scaleThumbnail({ data, width, height }: ImageData): Float32Array {
    this.#write(new Uint8Array(data.buffer));
    const pointer = this.#module._scaleThumbnail(width, height);
    const { size } = this.#reply() as { size: number };
    return new Float32Array(this.#module.HEAPU8.buffer, pointer, size).slice();
  }

  async #call<Result>(input: string, run: () => Result): Promise<Result> {
    this.#write(new TextEncoder().encode(input));
    try {
      return run();
    } catch (error) {
      if (!(error instanceof CoreError) || error.code !== "needs_weights") throw error;
      await this.#load(error.message);
      return this.#call(input, run);
    }
  }

  #reply(): unknown {
    const reply = JSON.parse(this.#module.UTF8ToString(this.#module._lastReply())) as {
      error?: { code: string; message: string };
    };
    if (reply.error) throw new CoreError(reply.error.code, reply.error.message);
    return reply;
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
