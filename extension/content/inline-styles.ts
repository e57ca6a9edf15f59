/** Sets one property on elements of the page, and puts back exactly what was there. */
export class InlineStyle {
  readonly #property: string;
  readonly #saved = new Map<HTMLElement, { value: string; priority: string }>();

  constructor(property: string) {
    this.#property = property;
  }

  set(element: HTMLElement, value: string): void {
    const { style } = element;
    if (!this.#saved.has(element)) {
      this.#saved.set(element, {
        value: style.getPropertyValue(this.#property),
        priority: style.getPropertyPriority(this.#property),
      });
    }
    style.setProperty(this.#property, value, "important");
  }

  restore(element: HTMLElement): void {
    const saved = this.#saved.get(element);
    if (!saved) return;
    this.#saved.delete(element);
    element.style.setProperty(this.#property, saved.value, saved.priority);
    if (element.getAttribute("style") === "") element.removeAttribute("style");
  }

  /** Leaves exactly these elements changed. */
  setOnly(values: ReadonlyMap<HTMLElement, string>): void {
    for (const element of this.#saved.keys()) if (!values.has(element)) this.restore(element);
    for (const [element, value] of values)
      if (element.style.getPropertyValue(this.#property) !== value) this.set(element, value);
  }
}
