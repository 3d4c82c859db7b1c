// A line over the top of the page. Whatever it is given stays text.

import { element } from "./dom";

const BRIEF_MS = 7000;
let timer = 0;

/** With a `deed`, it stays until that is done or it is closed. */
export function notify(text: string, deed?: { name: string; run(): void }): void {
  const button = element("notice-deed");
  element("notice").classList.toggle("shown", text !== "");
  element("notice-text").textContent = text;
  button.hidden = !deed;
  button.textContent = deed?.name ?? "";
  button.onclick = () => {
    notify("");
    deed?.run();
  };
  clearTimeout(timer);
  if (text && !deed) timer = setTimeout(() => notify(""), BRIEF_MS);
}

element("notice-close").onclick = () => notify("");
