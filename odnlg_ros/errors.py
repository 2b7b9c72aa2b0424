"""The one error that shells show to users."""


class OdnlgError(Exception):
    """A fault the user can put right. The message is one line naming the path or value."""
