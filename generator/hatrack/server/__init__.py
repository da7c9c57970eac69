"""The live preview behind `hatrack serve`."""
