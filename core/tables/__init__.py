"""Tables: who sits where, the clocks, and the one queue that every change goes through."""
