import { keepNewest } from "./newest";

/** The latest values by video. That amounts to a watch history, so it lives in session storage only. */
export class SessionCache<Value> {
  readonly #name: string;
  readonly #size: number;
  #loaded?: Promise<Map<string, Value>>;
  #saving?: ReturnType<typeof setTimeout>;

  constructor(name: string, size: number) {
    this.#name = name;
    this.#size = size;
  }

  all(): Promise<Map<string, Value>> {
    this.#loaded ??= chrome.storage.session
      .get<Record<string, [string, Value][] | undefined>>(this.#name)
      .then((stored) => new Map(stored[this.#name]));
    return this.#loaded;
  }

  /** With a delay, a burst of values is stored in one write. */
  async set(video: string, value: Value, saveDelayMs = 0): Promise<void> {
    const values = await this.all();
    values.delete(video);
    values.set(video, value);
    keepNewest(values, this.#size);
    clearTimeout(this.#saving);
    const save = (): Promise<void> => chrome.storage.session.set({ [this.#name]: [...values] });
    if (saveDelayMs === 0) await save();
    else this.#saving = setTimeout(() => void save(), saveDelayMs);
  }

  async erase(): Promise<void> {
    (await this.all()).clear();
    await chrome.storage.session.remove(this.#name);
  }
}
