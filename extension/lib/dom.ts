import type messages from "../public/_locales/en/messages.json";

export type MessageName = keyof typeof messages;
export type Child = Node | string | false | undefined;

export function t(name: MessageName, ...values: (string | number)[]): string {
  return chrome.i18n.getMessage(name, values.map(String));
}

/** Strings among the children always stay text. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), properties), ...children);
}

export function fill<Parent extends ParentNode>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child) => child !== false && child !== undefined));
  return parent;
}

export function svg(
  tag: string,
  attributes: Record<string, string | number>,
  ...children: (Node | string)[]
): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Only a real click or key press runs the action. */
export function button(label: string, action: () => unknown, className = ""): HTMLButtonElement {
  return h("button", { type: "button", className, onclick: (event) => event.isTrusted && void action() }, label);
}

export function logo(size: number): SVGElement {
  return svg(
    "svg",
    { viewBox: "0 0 20 20", width: size, height: size, "aria-hidden": "true" },
    svg("circle", { cx: 10, cy: 10, r: 9.4, fill: "#ffb224", stroke: "#8a5200", "stroke-width": 0.8 }),
    svg("path", {
      d: "M12.6 6.7V12.4a3 3 0 0 1-6 0V9.9l1.9 1.7M12.59 6.6a1.4 1.4 0 1 1 .02 0",
      fill: "none",
      stroke: "#2b1a00",
      "stroke-width": 1.5,
      "stroke-linecap": "round",
      "stroke-linejoin": "round",
    }),
  );
}
