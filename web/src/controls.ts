// Fingers, the mouse, the keyboard and gamepads, as presses of the board's buttons and touches of its glass.

import type { Board } from "./board";
import { element } from "./dom";
import { glass, showHeld } from "./handheld";
import type { Machine, Stroke } from "./machine";

const DIRECTIONS = ["left", "right", "up", "down"];
// A stick must come well back before it lets go, or it would chatter.
const PUSHED = 0.6;
const LET_GO = 0.37;

function buttonOf(target: EventTarget | null): string | undefined {
  return target instanceof HTMLElement ? target.dataset.button : undefined;
}

export class Controls {
  /** The button that each finger, key or part of a gamepad holds. */
  private readonly holders = new Map<string, string>();
  /** Those on the glass, with the small number that the firmware knows each by. */
  private readonly fingers = new Map<number, number>();
  private touches = 0;
  private isPolling = false;

  constructor(
    private readonly machine: Machine,
    private readonly board: () => Board,
  ) {
    const handheld = element("handheld");
    handheld.addEventListener("pointerdown", (event) => this.press(event));
    addEventListener("pointermove", (event) => this.slide(event));
    addEventListener("pointerup", (event) => this.lift(event, "release"));
    addEventListener("pointercancel", (event) => this.lift(event, "cancel"));
    // Safari zooms on a double tap, and magnifies on a long one, whatever the style sheet says.
    for (const kind of ["touchstart", "contextmenu"]) {
      handheld.addEventListener(kind, (event) => event.target instanceof HTMLSelectElement || event.preventDefault());
    }
    // A screen reader clicks with no pointer and no key.
    handheld.addEventListener("click", (event) => {
      if (event.detail || (event as PointerEvent).pointerType) return;
      this.hold("click", buttonOf(event.target));
      this.hold("click");
    });
    addEventListener("keydown", (event) => this.type(event));
    addEventListener("keyup", (event) => this.holders.has(event.code) && this.hold(event.code));
    addEventListener("blur", () => this.letGo());
    addEventListener("gamepadconnected", () => this.isPolling || this.poll());
  }

  /** Their releases may never come. */
  letGo(): void {
    for (const holder of [...this.holders.keys()]) this.hold(holder);
    for (const finger of this.fingers.values()) {
      this.machine.tell((driver, now) => driver.finger(now, "cancel", finger, 0, 0));
    }
    this.fingers.clear();
  }

  private hold(holder: string, button?: string): void {
    if (this.holders.get(holder) === button) return;
    const before = new Set(this.holders.values());
    if (button) this.holders.set(holder, button);
    else this.holders.delete(holder);
    const after = new Set(this.holders.values());
    for (const name of new Set([...before, ...after])) {
      if (before.has(name) === after.has(name)) continue;
      showHeld(name, after.has(name));
      this.machine.tell((driver, now) => driver.key(now, name, after.has(name)));
    }
  }

  private stroke(what: Stroke, finger: number, event: PointerEvent): string | undefined {
    const { left, top, width, height } = glass.getBoundingClientRect();
    const x = Math.floor(((event.clientX - left) * glass.width) / width);
    const y = Math.floor(((event.clientY - top) * glass.height) / height);
    return this.machine.tell((driver, now) => driver.finger(now, what, finger, x, y));
  }

  private press(event: PointerEvent): void {
    let button = buttonOf(event.target);
    if (event.button || !(button || event.target === glass)) return;
    event.preventDefault();
    (document.activeElement as HTMLElement | null)?.blur();
    button ||= this.stroke("press", ++this.touches, event);
    if (button) this.hold(`pointer ${event.pointerId}`, button);
    else this.fingers.set(event.pointerId, this.touches);
  }

  private slide(event: PointerEvent): void {
    const [finger, holder] = [this.fingers.get(event.pointerId), `pointer ${event.pointerId}`];
    if (finger) this.stroke("slide", finger, event);
    if (this.board().eink || !DIRECTIONS.includes(this.holders.get(holder) ?? "")) return;
    // A thumb rolls from one direction to the next without lifting.
    const under = buttonOf(document.elementFromPoint(event.clientX, event.clientY)) ?? "";
    if (DIRECTIONS.includes(under)) this.hold(holder, under);
  }

  private lift(event: PointerEvent, what: Stroke): void {
    const finger = this.fingers.get(event.pointerId);
    if (finger) this.stroke(what, finger, event);
    this.fingers.delete(event.pointerId);
    this.hold(`pointer ${event.pointerId}`);
  }

  private type(event: KeyboardEvent): void {
    const [key, target] = [event.key.toLowerCase(), event.target as HTMLElement];
    if (event.ctrlKey || event.metaKey || event.altKey || document.querySelector("dialog[open]")) return;
    if (target instanceof HTMLSelectElement) return;
    // Space and Enter work whichever control has been tabbed to.
    const isForControl = (key === " " || key === "enter") && target.matches("button, a");
    const button = isForControl ? buttonOf(target) : this.board().buttons.find(({ keys }) => keys.includes(key))?.name;
    if (!button) return;
    event.preventDefault();
    if (!event.repeat) this.hold(event.code, button);
  }

  private poll(): void {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const isCovered = document.querySelector("dialog[open]");
    for (const { name, gamepad } of this.board().buttons) {
      const [holder, way] = [`gamepad ${name}`, DIRECTIONS.indexOf(name)];
      const isPushed = (pad: Gamepad) =>
        way >= 0 && (pad.axes[way >> 1] ?? 0) * (way & 1 ? 1 : -1) > (this.holders.has(holder) ? LET_GO : PUSHED);
      const isDown = pads.some((pad) => isPushed(pad) || gamepad.some((number) => pad.buttons[number]?.pressed));
      this.hold(holder, isDown && !isCovered ? name : undefined);
    }
    this.isPolling = pads.length > 0;
    if (this.isPolling) requestAnimationFrame(() => this.poll());
  }
}
