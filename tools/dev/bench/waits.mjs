// Notices loops that only wait, by how often they read the timer or a DMA channel's state.
const NANOS_PER_CYCLE = 8;
const [SPIN_NANOS, SPIN_READINGS] = [3000, 4];
// The peripheral, which of its registers, and how many cycles each reading skips when hurried.
const TIMER = [0x40054000, (offset) => offset === 0x28, 5000];
const DMA = [0x50000000, (offset) => offset % 0x40 === 0x0c, 500];

export class Waits {
  skip = 0; // cycles by which the last instruction may be lengthened

  constructor(mcu, clock, isHurried) {
    this.clock = clock;
    [this.timer] = [TIMER, DMA].map(([base, isWaitedOn, cycles]) => {
      const peripheral = mcu.findPeripheral(base), read = peripheral.readUint32.bind(peripheral);
      const spin = { last: 0, readings: 0 };
      peripheral.readUint32 = (offset) => {
        if (isWaitedOn(offset)) {
          spin.readings = clock.nanos - spin.last < SPIN_NANOS ? spin.readings + 1 : 0;
          this.skip = isHurried && spin.readings >= SPIN_READINGS ? cycles : 0;
          spin.last = clock.nanos + this.skip * NANOS_PER_CYCLE;
        }
        return read(offset);
      };
      return spin;
    });
  }

  get isWaitingForTime() {
    return this.timer.readings > SPIN_READINGS && this.clock.nanos - this.timer.last < SPIN_NANOS;
  }
}
