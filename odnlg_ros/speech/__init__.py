"""Text made fit for a TTS, and the recogniser and synthesiser of the voice demo."""

import odnlg_ros.offline  # noqa: F401
