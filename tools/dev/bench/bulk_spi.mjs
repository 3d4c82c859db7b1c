// Sends a DMA transfer to the panel in one piece, when its last byte would have left. rp2040js takes a byte at a time.
import { GPIOPinState } from '../emulator/node_modules/rp2040js/dist/esm/index.js';

const INCREMENTS_READ = 1 << 4;

/** Lets rp2040js end the transfer, as if one byte were left that goes nowhere. */
function finish(channel) {
  Object.assign(channel, { transCount: 1, transferFn: () => {} });
  channel.transfer();
}

export function sendInBulk({ mcu, clock }, panel) {
  const { spi, dc } = panel, { channels } = mcu.dma;
  for (const channel of channels) {
    const byteByByte = channel.scheduleTransfer.bind(channel);
    let isSending = false;
    const sent = clock.createAlarm(() => {
      for (let at = 0; at < channel.transCount; at++) panel.data(mcu.readUint8(channel.readAddr + at));
      channel.readAddr += channel.transCount - 1;
      isSending = false;
      channels.filter((each) => each.active && each.treq === spi.dreq.rx).concat(channel).forEach(finish);
    });
    channel.scheduleTransfer = () => {
      const isData = channel.treq === spi.dreq.tx && channel.ctrl & INCREMENTS_READ && dc.value === GPIOPinState.High;
      if (!isData) return byteByByte();
      if (!isSending) sent.schedule((channel.transCount * 8e9) / spi.clockFrequency);
      isSending = true;
    };
  }
}
