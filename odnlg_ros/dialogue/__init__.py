"""Turn-taking and conversation state, as plain state machines."""
