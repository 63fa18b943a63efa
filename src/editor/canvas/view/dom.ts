export type Attributes = Record<string, string | number | boolean | undefined>;
type Child = Node | string | false | undefined;

/** Writes only what differs. True is an empty attribute, and false or undefined is none. */
export function setAttributes(target: Element, attributes: Attributes): void {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === undefined || value === false ? null : value === true ? '' : String(value);
    if (target.getAttribute(name) === text) continue;
    if (text === null) target.removeAttribute(name);
    else target.setAttribute(name, text);
  }
}

export function setText(target: Element, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

function fill<E extends Element>(target: E, attributes: Attributes, children: Child[]): E {
  setAttributes(target, attributes);
  target.append(...children.filter((child) => child !== undefined && child !== false));
  return target;
}

/** Strings become text nodes, so users' text is never read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return fill(document.createElementNS('http://www.w3.org/2000/svg', tag), attributes, children);
}

export function button(
  attributes: Attributes,
  onClick: (event: MouseEvent) => void,
  ...children: Child[]
): HTMLButtonElement {
  const made = element('button', { type: 'button', ...attributes }, ...children);
  made.addEventListener('click', onClick);
  return made;
}

export function closest(target: EventTarget | null, selector: string): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(selector)) || undefined;
}

/** The value of a data attribute on the target or the nearest element around it. */
export function dataOf(target: EventTarget | null, name: string): string | undefined {
  return closest(target, `[data-${name}]`)?.getAttribute(`data-${name}`) ?? undefined;
}

export function isTyping(target: EventTarget | null): boolean {
  return closest(target, 'input:not([type=checkbox]), textarea, select') !== undefined;
}

/** Whether the focus is on nothing that has keys of its own, as on a fresh page or after a click on a panel's tab. */
export function isFocusFree(): boolean {
  const focus = document.activeElement;
  return (focus === document.body || closest(focus, '[role=tab]') !== undefined) && !document.pointerLockElement;
}
