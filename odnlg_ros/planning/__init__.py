"""A question to a plan: topic mixture, evidence and confidence."""
