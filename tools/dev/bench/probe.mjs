// One emulated Pico with its panel, and what is noted about it from outside.
import { GPIOPinState } from '../emulator/node_modules/rp2040js/dist/esm/index.js';
import { Pico } from '../emulator/board.mjs';
import { attachPanel } from '../emulator/panels.mjs';
import { sendInBulk } from './bulk_spi.mjs';
import { speedUp } from './fast_core.mjs';
import { Waits } from './waits.mjs';

const RAM_BASE = 0x20000000;
const fresh = () => ({ console: '', marks: [], changes: [] });

export class Probe {
  news = fresh();
  watches = [];

  constructor(setUp) {
    const pico = new Pico(setUp);
    const { mcu, clock } = pico;
    Object.assign(this, { pico, panel: attachPanel(pico, setUp.glass, setUp.pins), turns: setUp.turns });
    this.waits = new Waits(mcu, clock, setUp.fast);
    if (setUp.fast) speedUp(mcu, clock, [pico.erase, pico.program], this.waits);
    if (setUp.fast) sendInBulk(pico, this.panel);
    pico.nvm.set(Buffer.from(setUp.nvm, 'hex'));
    // Nothing reads the backlight, and following its every pulse is most of the cost of an idle board.
    for (const channel of mcu.pwm.channels) {
      for (const alarm of [channel.alarmA, channel.alarmB, channel.alarmBottom]) alarm.schedule = () => {};
    }
    pico.serial.onSerialData = (bytes) => { this.news.console += Buffer.from(bytes).toString('latin1'); };
    mcu.gpio[setUp.marker].addListener((state) => { if (state === GPIOPinState.High) this.news.marks.push(pico.ms); });
    this.ram = new Int32Array(mcu.sram.buffer, mcu.sram.byteOffset, mcu.sram.length / 4);
    const execute = mcu.core.executeInstruction.bind(mcu.core);
    mcu.core.executeInstruction = () => {
      this.noteChanges();
      return execute();
    };
  }

  get isNapping() {
    return this.pico.mcu.core.waiting || this.waits.isNapping;
  }

  /** Each watch is some addresses. When the word at the first changes, all are noted, with the time of the last pixel. */
  watch(addresses) {
    this.watches = addresses.map((some) => some.map((address) => (address - RAM_BASE) >> 2))
      .map((all) => ({ all, at: all[0], was: this.ram[all[0]] }));
  }

  noteChanges() {
    const { watches, ram } = this;
    for (let number = 0; number < watches.length; number++) {
      const watch = watches[number];
      if (ram[watch.at] === watch.was) continue;
      watch.was = ram[watch.at];
      const values = watch.all.map((at) => ram[at] >>> 0);
      this.news.changes.push([number, this.pico.ms, this.panel.lastPixelMs, values, this.panel.pixels]);
    }
  }

  /** What has happened since the last time. */
  report() {
    const { news, pico, panel: { lastPixelMs, refreshes, spi } } = this;
    this.news = fresh();
    return { ...news, ms: pico.ms, lastPixelMs, refreshes, busHertz: spi.clockFrequency };
  }
}
