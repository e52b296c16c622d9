"""Tables: who sits where, who may do what, and the clocks. Clients use `service`."""
