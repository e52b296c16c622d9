"""The parts of the `taps` benchmark."""
