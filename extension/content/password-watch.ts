/** Tells when the page starts or stops showing a password field. */
export class PasswordWatch {
  readonly #fields = new Set<Element>();
  readonly #sizes: ResizeObserver;
  #showing = false;

  constructor(onChange: () => void) {
    this.#sizes = new ResizeObserver(() => {
      if (this.#showing !== this.check()) onChange();
    });
  }

  search(root: ParentNode): void {
    const selector = "input[type=password]";
    for (const field of root instanceof Element && root.matches(selector) ? [root] : root.querySelectorAll(selector)) {
      this.#fields.add(field);
      this.#sizes.observe(field);
    }
  }

  check(): boolean {
    for (const field of this.#fields) if (!field.isConnected) this.#fields.delete(field);
    this.#showing = this.#fields.values().some((field) => field.checkVisibility({ visibilityProperty: true }));
    return this.#showing;
  }
}
