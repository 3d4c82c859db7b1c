// tools/dev/web/boards.py writes these, from what the simulator knows of each board.

export interface Button {
  name: string;
  /** Which thumb it lies under, or the row beneath an e-ink panel. */
  place: "left" | "right" | "row";
  /** Its centre and its width, in per cent of that thumb's square. */
  at: [number, number, number];
  /** As KeyboardEvent.key, in lower case. */
  keys: string[];
  /** In the standard mapping. */
  gamepad: number[];
}

export interface Board {
  id: string;
  name: string;
  group: string;
  size: [number, number];
  eink: boolean;
  sound: boolean;
  colours: { body: string; caps: string; lettering: string };
  buttons: Button[];
}
