// What is seen of the handheld: its case, its buttons and its glass.

import type { Board, Button } from "./board";
import { element, make } from "./dom";

const NAMES: Record<string, string> = { press: "Stick press", " ": "Space", escape: "Esc" };
const USUAL_BRIGHTNESS = 70;

const handheld = element("handheld");
export const glass = element<HTMLCanvasElement>("glass");
let picture: ImageData;

function named(name: string): string {
  return NAMES[name] ?? name.replace(/^arrow/, "").replace(/^./, (letter) => letter.toUpperCase());
}

function cap({ name, place, at, keys }: Button): HTMLElement {
  const button = make("button", /^(.|start|select|menu)$/.test(name) ? name : "");
  button.dataset.button = name;
  button.setAttribute("aria-label", `${named(name)} button`);
  button.title = `Key: ${keys.map(named).join(", ")}`;
  if (place !== "row") Object.assign(button.style, { left: `${at[0]}%`, top: `${at[1]}%`, width: `${at[2]}%` });
  return button;
}

function keysRow({ name, keys }: Button): HTMLElement {
  const row = make("tr");
  row.append(make("th", named(name)), make("td", keys.map(named).join(", ")));
  return row;
}

export function fit(board: Board): void {
  [glass.width, glass.height] = board.size;
  picture = new ImageData(...board.size);
  const root = document.documentElement;
  root.classList.toggle("ink", board.eink);
  for (const [name, value] of Object.entries({ ...board.colours, ratio: glass.width / glass.height })) {
    root.style.setProperty(`--${name}`, String(value));
  }
  for (const place of ["left", "right", "row"]) {
    element(place).replaceChildren(...board.buttons.filter((button) => button.place === place).map(cap));
  }
  element("keys").replaceChildren(...board.buttons.filter(({ keys }) => !keys[0]?.startsWith("arrow")).map(keysRow));
}

/** Colour is RGB565 with its high byte first. E-ink is a byte a pixel, with 0 for black. */
export function show(memory: Uint8Array, address: number, stride: number, isInk: boolean): void {
  const { width, height, data } = picture;
  for (let y = 0, to = 0; y < height; y++) {
    for (let x = 0, from = address + y * stride * (isInk ? 1 : 2); x < width; x++, to += 4) {
      const high = memory[from++] as number;
      if (isInk) {
        data[to] = data[to + 1] = data[to + 2] = 255 * high;
      } else {
        const low = memory[from++] as number;
        data[to] = high & 248;
        data[to + 1] = ((high << 5) | (low >> 3)) & 252;
        data[to + 2] = (low << 3) & 248;
      }
      data[to + 3] = 255;
    }
  }
  glass.getContext("2d")?.putImageData(picture, 0, 0);
}

export function light(brightness: number, isLedLit: boolean, isInkBusy: boolean): void {
  glass.style.filter = brightness < USUAL_BRIGHTNESS ? `brightness(${(brightness / USUAL_BRIGHTNESS) ** 0.2})` : "";
  handheld.classList.toggle("lit", isLedLit);
  handheld.classList.toggle("busy", isInkBusy);
}

export function showHeld(name: string, isDown: boolean): void {
  handheld.querySelector(`[data-button="${name}"]`)?.classList.toggle("down", isDown);
}
