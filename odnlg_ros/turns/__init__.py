"""Taking turns: plain state machines with an injected clock."""
