"""Puts Nine on a board's drive and takes it off again, without losing anything of the owner's."""
