"""USB set-up. The drive and the console are left alone, so the owner can always get back in."""

import usb_hid
import usb_midi

# A card game is no keyboard or instrument, and some computers ask questions when one is plugged in.
usb_hid.disable()
usb_midi.disable()
