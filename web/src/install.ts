// The second page: from a boxed board to a game.

import { built, element, fillPicker, fromAddress, make } from "./dom";

// tools/dev/web/zips.py writes these.
interface Build {
  /** The kind of Pico, for a board that is built on one. */
  pico: string;
  bootloader: string;
  caution: string;
  circuitpython: string;
  zip: string;
  kilobytes: number;
  /** What the zip has at its top. A folder ends in a slash. */
  replaces: string[];
  isTight: boolean;
}

interface Board {
  id: string;
  name: string;
  group: string;
  about: string;
  builds: [Build, ...Build[]];
}

const boards = built<Board[]>("boards");
const picker = element<HTMLSelectElement>("picker");
const picos = element<HTMLSelectElement>("picos");
const chosen = () => boards.find(({ id }) => id === picker.value);

function showSteps(): void {
  const board = chosen();
  element("steps").hidden = element("about").hidden = !board;
  element("which-pico").hidden = !board?.builds[0].pico;
  if (!board) return;
  const build = board.builds[picos.selectedIndex] ?? board.builds[0];
  element("facts").textContent = board.about;
  element<HTMLAnchorElement>("try").hash = `board=${board.id}`;
  element("replaced").replaceChildren(...build.replaces.map((name) => make("li", name)));
  element("bootloader").textContent = build.bootloader;
  element("caution").textContent = build.caution;
  element<HTMLAnchorElement>("circuitpython").href = build.circuitpython;
  element("circuitpython").textContent = `Get CircuitPython for the ${build.pico || board.name}`;
  element<HTMLAnchorElement>("zip").href = build.zip;
  element("zip").textContent = `Download Nine for it (${build.kilobytes} KB)`;
  element("tight").hidden = !build.isTight;
}

picker.onchange = () => {
  picos.replaceChildren(...(chosen()?.builds ?? []).map(({ pico }) => new Option(pico)));
  showSteps();
};
picos.onchange = showSteps;
fillPicker(picker, boards);
picker.value = boards.find(({ id }) => id === fromAddress("board"))?.id ?? "";
picker.dispatchEvent(new Event("change"));
