/** The element with this id, which the page is known to have. */
export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** What the build put in a script element. */
export function built<T>(id: string): T {
  return JSON.parse(element(id).textContent ?? "");
}

export function make<K extends keyof HTMLElementTagNameMap>(tag: K, text = ""): HTMLElementTagNameMap[K] {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** A value from the part of the address after the #, which no server sees. */
export function fromAddress(name: string): string | null {
  return new URLSearchParams(location.hash.slice(1)).get(name);
}

export function fillPicker(picker: HTMLSelectElement, boards: { id: string; name: string; group: string }[]): void {
  for (const label of new Set(boards.map((board) => board.group))) {
    const group = picker.appendChild(Object.assign(make("optgroup"), { label }));
    group.append(...boards.filter((board) => board.group === label).map((board) => new Option(board.name, board.id)));
  }
}
